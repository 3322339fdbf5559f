"""What a save holds of explorers and outposts."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import SavedState


class CharterAccount(SavedState):
    points: int = 0
    tons: int = 0
    """Shipped from outposts, and not yet worth a point."""
    conquered: list[int] = []
    """The settlements and powers whose conquest has been paid for."""
    earned: dict[str, int] = {}
    """All the points so far, by cause."""


class Rally(SavedState):
    """Visitors who help in any fight near an outpost."""

    seat: Seat
    tile: Tile
    percent: int
    until: int


class Outposts(SavedState):
    charters: dict[Seat, CharterAccount] = {}
    rallies: list[Rally] = []
