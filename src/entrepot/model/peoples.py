"""Native nations and their villages. An independent power is a nation of one village."""

from entrepot.core.ids import NOBODY, GoodId, Seat, Tile, UnitId
from entrepot.model.base import Record
from entrepot.model.goods import Stock


class Village(Record):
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


class Regard(Record):
    """What a native nation thinks of one player."""

    alarm: int = 0
    calm: int = 0
    treaty: bool = False
    razed: int = 0
    """Its villages that the player has destroyed."""


class People(Record):
    level: str
    lots: int = 0
    """Of muskets."""
    herds: int = 0
    horses: int = 0
    deals: int = 0
    """Tiles that it has sold."""
    glut: Stock = {}
    """Tons sold to it lately, less tons bought; it may be below 0."""
    regards: dict[Seat, Regard] = {}
    sides_with_crown: bool = False


class Peoples(Record):
    nations: dict[Seat, People] = {}
    ceded: dict[Tile, Seat] = {}
    """Land that no village claims any more, and who came by it."""
    strays: dict[UnitId, int] = {}
    """Turns that each convert has spent alone in the wild."""
    rumours_entered: int = 0
    golden_cities: int = 0
    warned: list[Seat] = []
    """Those whose first lost expedition was turned into burial mounds."""
