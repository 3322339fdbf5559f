"""The news of units."""

from entrepot.core.ids import SettlementId, Tile, UnitId
from entrepot.kernel import Event, Hitch, Notable, Silent, Stock, Urgent


class UnitMoved(Silent, Event, frozen=True):
    unit: UnitId
    origin: Tile
    tile: Tile


class SetOut(Silent, Event, frozen=True):
    unit: UnitId


class Arrived(Silent, Event, frozen=True):
    """A unit came to the end of its journey."""

    unit: UnitId
    tile: Tile


class WayBarred(Silent, Event, frozen=True):
    """A unit found no way on to the tile that it was bound for, and has dropped its path."""

    unit: UnitId
    goal: Tile


class JourneyBlocked(Event, frozen=True):
    unit: UnitId
    tile: Tile
    hitch: Hitch


class HeldUp(Notable, Event, frozen=True):
    """A unit that runs by itself has met a hitch. It keeps its task, and tries again."""

    unit: UnitId
    tile: Tile
    hitch: Hitch


class SentryRoused(Urgent, HeldUp, frozen=True): ...


class Hampered(Notable, Event, frozen=True):
    """It has met a hitch that does not stop it."""

    unit: UnitId
    tile: Tile
    hitch: Hitch


class TaskFinished(Event, frozen=True):
    unit: UnitId
    task: str


class UnitLost(Silent, Event, frozen=True):
    """A unit left the game, with whatever it still carried. Each passenger has its own event."""

    unit: UnitId
    type: str
    tile: Tile
    cargo: Stock
    cause: str


class GoodsLost(Silent, Event, frozen=True):
    """Tons left the game other than by use or sale."""

    goods: Stock
    cause: str
    settlement: SettlementId = 0


class WorkFinished(Silent, Event, frozen=True):
    unit: UnitId
    job: str
    tile: Tile


class ToolsWornOut(Event, frozen=True):
    unit: UnitId
    tile: Tile


class ForestCleared(Silent, Event, frozen=True):
    tile: Tile
    lumber: int
    """The forest's raw yield."""
    by_expert: bool


class CargoLoaded(Silent, Event, frozen=True):
    unit: UnitId
    settlement: SettlementId
    good: str
    tons: int


class CargoUnloaded(Silent, Event, frozen=True):
    unit: UnitId
    settlement: SettlementId
    good: str
    tons: int
