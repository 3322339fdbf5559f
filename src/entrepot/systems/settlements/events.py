"""The news of settlements."""

from typing import Literal

from entrepot.core.ids import GoodId, Seat, SettlementId, Tile, UnitId
from entrepot.kernel import Event, Notable, Silent, Urgent

Displacement = Literal["moved", "retrained", "idle"]
"""To the same work on another tile, to other work, or to none."""


class WorkCompleted(Silent, Event, frozen=True):
    settlement: SettlementId
    work: str


class ProjectAbandoned(Notable, Event, frozen=True):
    settlement: SettlementId
    project: str


class CitizenBorn(Event, frozen=True):
    settlement: SettlementId
    population: int


class SettlementFounded(Notable, Event, frozen=True):
    settlement: SettlementId


class SettlementRemoved(Urgent, Event, frozen=True):
    settlement: SettlementId
    tile: Tile
    cause: str


class SettlementChangedHands(Silent, Event, frozen=True):
    settlement: SettlementId
    other: Seat
    """Its former owner."""
    inherited: bool = False
    """It passed within one civilization, so its orders stand."""


class TileWorked(Silent, Event, frozen=True):
    """A colonist began to work a tile."""

    settlement: SettlementId
    tile: Tile


class WorkerDisplaced(Notable, Event, frozen=True):
    settlement: SettlementId
    profession: str
    post: str
    cause: str
    new_post: str
    fate: Displacement


class WorkerReturned(Event, frozen=True):
    settlement: SettlementId
    profession: str
    post: str


class BuildingCompleted(Notable, Event, frozen=True):
    settlement: SettlementId
    building: str


class UnitBuilt(Notable, Event, frozen=True):
    settlement: SettlementId
    unit: UnitId


class ProjectLacksTools(Event, frozen=True):
    settlement: SettlementId
    project: str
    missing: int


class ColonistBorn(Notable, Event, frozen=True):
    settlement: SettlementId


class FoodLow(Urgent, Event, frozen=True):
    settlement: SettlementId
    food: int


class ColonistStarved(Urgent, Event, frozen=True):
    settlement: SettlementId
    profession: str


class StockSpoiled(Event, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int


class ColonistEducated(Notable, Event, frozen=True):
    settlement: SettlementId
    profession: str


class LessonWasted(Event, frozen=True):
    settlement: SettlementId


class ColonistLearned(Notable, Event, frozen=True):
    settlement: SettlementId
    profession: str


class LibertyChanged(Notable, Event, frozen=True):
    settlement: SettlementId
    percent: int
    bonus: int
