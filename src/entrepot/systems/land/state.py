"""What is known of a map besides its layers."""

from entrepot.core.ids import NOBODY, GoodId, Seat, Tile
from entrepot.kernel import SavedState


class LateDeposit(SavedState):
    turn: int
    tile: Tile
    good: GoodId


class WonderSite(SavedState):
    id: str
    tile: Tile
    found_by: list[Seat] = []


class Geography(SavedState):
    plague_land: str = ""
    invasion_land: str = ""
    invaded: Seat = NOBODY
    city_states: list[Seat] = []
    threatened: dict[Seat, Tile] = {}
    """The city-state that each enemy of theirs last attacked."""
    wonders: list[WonderSite] = []
    late_deposits: list[LateDeposit] = []
    """Those still to appear, soonest first."""
