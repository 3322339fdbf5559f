"""What a save holds of explorers and outposts."""

from entrepot.core.ids import Seat, SettlementId, Tile, UnitId
from entrepot.kernel import Question, SavedState


class CharterAccount(SavedState):
    points: int = 0
    tons: int = 0
    """Shipped from outposts, and not yet worth a point."""
    conquered: list[int] = []
    """The settlements and powers whose conquest has been paid for."""
    surveys: list[Tile] = []
    """The mountains that its explorers have surveyed from."""
    earned: dict[str, int] = {}
    """All the points so far, by cause."""


class Rally(SavedState):
    """Visitors who help in any fight near an outpost."""

    seat: Seat
    tile: Tile
    percent: int
    until: int


class Visit(SavedState):
    """Visitors on their way."""

    unit: UnitId
    village: int
    outpost: SettlementId
    since: int


class PowerBeaten(Question):
    """An explorer may make a settlement of it."""

    tile: Tile


class Outposts(SavedState):
    visits: list[Visit] = []
    charters: dict[Seat, CharterAccount] = {}
    rallies: list[Rally] = []
