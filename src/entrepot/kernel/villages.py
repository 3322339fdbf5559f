"""The settlements of native nations."""

from entrepot.core.ids import NOBODY, GoodId, Seat, Tile
from entrepot.kernel.base import SavedState


class Village(SavedState):
    id: int
    seat: Seat
    tile: Tile
    size: int
    capital: bool = False
    growth: int = 0
    grudges: dict[Seat, int] = {}
    mission: Seat = NOBODY
    expert_mission: bool = False
    skill: str = ""
    """The profession that it teaches."""
    has_taught: bool = False
    has_given: bool = False
    """Its chief makes one gift, to whoever earns it first."""
    has_paid_tribute: bool = False
    known_to: list[Seat] = []
    """Those who have learned what it teaches and wants."""
    last_sold: GoodId = ""
    """By a visitor, as is the next."""
    last_bought: GoodId = ""
    spurned: GoodId = ""
    """Haggled over once too often."""
    next_visit: int = 0
    """The turn from which its people will call on their neighbours again."""
