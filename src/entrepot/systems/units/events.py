"""The news of units."""

from entrepot.kernel import Event, Hitch, Rank, SettlementId, Stock, Tile, UnitId


class UnitMoved(Event, frozen=True):
    unit: UnitId
    origin: Tile
    tile: Tile

    rank = Rank.SILENT


class SetOut(Event, frozen=True):
    unit: UnitId

    rank = Rank.SILENT


class Arrived(Event, frozen=True):
    """A unit came to the end of its journey."""

    unit: UnitId
    tile: Tile

    rank = Rank.SILENT


class WayBarred(Event, frozen=True):
    """A unit found no way on to the tile that it was bound for, and has dropped its path."""

    unit: UnitId
    goal: Tile

    rank = Rank.SILENT


class JourneyBlocked(Event, frozen=True):
    unit: UnitId
    tile: Tile
    hitch: Hitch


class HeldUp(Event, frozen=True):
    """A unit that runs by itself has met a hitch. It keeps its task, and tries again."""

    unit: UnitId
    tile: Tile
    hitch: Hitch

    rank = Rank.NOTABLE


class SentryRoused(HeldUp, frozen=True):
    rank = Rank.URGENT


class Hampered(Event, frozen=True):
    """It has met a hitch that does not stop it."""

    unit: UnitId
    tile: Tile
    hitch: Hitch

    rank = Rank.NOTABLE


class TaskFinished(Event, frozen=True):
    unit: UnitId
    task: str


class UnitLost(Event, frozen=True):
    """A unit left the game, with whatever it still carried. Each passenger has its own event."""

    unit: UnitId
    type: str
    tile: Tile
    cargo: Stock
    cause: str

    rank = Rank.SILENT


class GoodsLost(Event, frozen=True):
    """Tons left the game other than by use or sale."""

    goods: Stock
    cause: str
    settlement: SettlementId = 0

    rank = Rank.SILENT


class WorkFinished(Event, frozen=True):
    unit: UnitId
    job: str
    tile: Tile

    rank = Rank.SILENT


class ToolsWornOut(Event, frozen=True):
    unit: UnitId
    tile: Tile


class ForestCleared(Event, frozen=True):
    tile: Tile
    lumber: int
    """The forest's raw yield."""
    by_expert: bool

    rank = Rank.SILENT


class CargoLoaded(Event, frozen=True):
    unit: UnitId
    settlement: SettlementId
    good: str
    tons: int

    rank = Rank.SILENT


class CargoUnloaded(Event, frozen=True):
    unit: UnitId
    settlement: SettlementId
    good: str
    tons: int

    rank = Rank.SILENT
