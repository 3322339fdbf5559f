"""The news of revolt and plague."""

from entrepot.core.ids import SettlementId, Tile, UnitId
from entrepot.kernel import Event, Notable, Urgent


class Trouble(Urgent, Event, frozen=True):
    settlement: SettlementId

    abstract = True


class TroubleBrewing(Trouble, frozen=True):
    happiness: int
    percent: int


class MigrantLeft(Notable, Trouble, frozen=True):
    unit: UnitId


class PeasantRevolt(Trouble, frozen=True):
    rabble: int


class Ravaged(Notable, Trouble, frozen=True):
    tile: Tile
    what: str
    cause: str


class RabbleHoldsSettlement(Trouble, frozen=True):
    turns: int


class RevoltEnded(Notable, Trouble, frozen=True): ...


class PlagueStarted(Trouble, frozen=True):
    source: str


class PlagueDeath(Notable, Trouble, frozen=True):
    profession: str


class PlagueEnded(Notable, Trouble, frozen=True):
    immune_turns: int
