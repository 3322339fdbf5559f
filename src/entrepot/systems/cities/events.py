"""The news of cities, the three lands and the age."""

from entrepot.core.ids import GoodId, SettlementId, Tile
from entrepot.kernel import Event, Notable, Silent, Urgent


class DistrictBuilt(Notable, Event, frozen=True):
    settlement: SettlementId
    tile: Tile


class TileImproved(Silent, Event, frozen=True):
    """A wild tile became rural."""

    settlement: SettlementId
    tile: Tile


class RuinBuiltOver(Notable, Event, frozen=True):
    settlement: SettlementId
    tile: Tile


class Overpopulation(Urgent, Event, frozen=True):
    settlement: SettlementId
    unhappiness: int


class DepositFound(Notable, Event, frozen=True):
    good: GoodId
    tile: Tile
    settlement: int


class ReducedToOutpost(Notable, Event, frozen=True):
    settlement: int


class WonderFound(Notable, Event, frozen=True):
    wonder: str
    tile: Tile
    culture: int


class LegacyCompleted(Notable, Event, frozen=True):
    legacy: str

    public = True


class NationFell(Urgent, Event, frozen=True):
    public = True


class DominionNears(Urgent, Event, frozen=True):
    turns: int

    topic = "victory"
    public = concerns_all = True
