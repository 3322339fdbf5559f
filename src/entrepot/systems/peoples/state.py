"""What a save holds of native nations and rumours."""

from entrepot.core.ids import GoodId, Seat, SettlementId, Tile, UnitId
from entrepot.kernel import Question, SavedState, Stock
from entrepot.kernel.units import PioneerJob


class Regard(SavedState):
    """What a native nation thinks of one player."""

    alarm: int = 0
    calm: int = 0
    treaty: bool = False
    razed: int = 0
    """Its villages that the player has destroyed."""


class People(SavedState):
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


class Peoples(SavedState):
    nations: dict[Seat, People] = {}
    ceded: dict[Tile, Seat] = {}
    """Land that no village claims any more, and who came by it."""
    strays: dict[UnitId, int] = {}
    """Turns that each convert has spent alone in the wild."""
    rumours_entered: int = 0
    golden_cities: int = 0
    warned: list[Seat] = []
    """Those whose first lost expedition was turned into burial mounds."""


class TreatyOffer(Question):
    people: Seat
    tile: Tile


class LandClaim(Question):
    """Work is to be done on a village's land, by a settlement or else by a pioneer."""

    tile: Tile
    settlement: SettlementId = 0
    unit: UnitId = 0
    job: PioneerJob = "road"


class SaleOffer(Question):
    village: int
    unit: UnitId
    good: GoodId
    tons: int
    gold: int
    patience: int
    """Never shown to the seller."""
    haggled: bool = False
    from_purse: int = 0


class WaresOffer(Question):
    village: int
    unit: UnitId
    tons: int
    prices: dict[GoodId, int]


class VisitorsRequest(Question):
    """Visitors ask for food, or demand goods, of a settlement or else of a wagon."""

    village: int
    visitor: UnitId
    tile: Tile
    good: GoodId
    tons: int
    friendly: bool
    begging: bool = False
    worth: int = 0
    settlement: SettlementId = 0
    wagon: UnitId = 0


class BurialMounds(Question):
    unit: UnitId
    tile: Tile
    luck: int
    skill: int
