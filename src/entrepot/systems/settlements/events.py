"""The news of settlements."""

from entrepot.kernel import Event, GoodId, Rank, Seat, SettlementId, Tile, UnitId


class WorkCompleted(Event, frozen=True):
    settlement: SettlementId
    work: str

    rank = Rank.SILENT


class ProjectAbandoned(Event, frozen=True):
    settlement: SettlementId
    project: str

    rank = Rank.NOTABLE


class CitizenBorn(Event, frozen=True):
    settlement: SettlementId
    population: int


class SettlementFounded(Event, frozen=True):
    settlement: SettlementId

    rank = Rank.NOTABLE


class SettlementRemoved(Event, frozen=True):
    settlement: SettlementId
    tile: Tile
    cause: str

    rank = Rank.URGENT


class SettlementChangedHands(Event, frozen=True):
    settlement: SettlementId
    other: Seat
    """Its former owner."""
    inherited: bool = False
    """It passed within one civilization, so its orders stand."""

    rank = Rank.SILENT


class TileWorked(Event, frozen=True):
    """A colonist began to work a tile."""

    settlement: SettlementId
    tile: Tile

    rank = Rank.SILENT


class WorkerDisplaced(Event, frozen=True):
    settlement: SettlementId
    profession: str
    post: str
    cause: str
    new_post: str

    rank = Rank.NOTABLE


class WorkerReturned(Event, frozen=True):
    settlement: SettlementId
    profession: str
    post: str


class BuildingCompleted(Event, frozen=True):
    settlement: SettlementId
    building: str

    rank = Rank.NOTABLE


class UnitBuilt(Event, frozen=True):
    settlement: SettlementId
    unit: UnitId

    rank = Rank.NOTABLE


class ProjectLacksTools(Event, frozen=True):
    settlement: SettlementId
    project: str
    missing: int


class ColonistBorn(Event, frozen=True):
    settlement: SettlementId

    rank = Rank.NOTABLE


class FoodLow(Event, frozen=True):
    settlement: SettlementId
    food: int

    rank = Rank.URGENT


class ColonistStarved(Event, frozen=True):
    settlement: SettlementId
    profession: str

    rank = Rank.URGENT


class StockSpoiled(Event, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int


class ColonistEducated(Event, frozen=True):
    settlement: SettlementId
    profession: str

    rank = Rank.NOTABLE


class LessonWasted(Event, frozen=True):
    settlement: SettlementId


class ColonistLearned(Event, frozen=True):
    settlement: SettlementId
    profession: str

    rank = Rank.NOTABLE


class LibertyChanged(Event, frozen=True):
    settlement: SettlementId
    percent: int
    bonus: int

    rank = Rank.NOTABLE
