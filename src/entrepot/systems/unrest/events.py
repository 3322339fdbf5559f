"""The news of revolt and plague."""

from entrepot.kernel import Event, Rank, SettlementId, Tile, UnitId


class Trouble(Event, frozen=True):
    settlement: SettlementId

    abstract = True
    rank = Rank.URGENT


class TroubleBrewing(Trouble, frozen=True):
    happiness: int
    percent: int


class MigrantLeft(Trouble, frozen=True):
    unit: UnitId

    rank = Rank.NOTABLE


class PeasantRevolt(Trouble, frozen=True):
    rabble: int


class Ravaged(Trouble, frozen=True):
    tile: Tile
    what: str
    cause: str

    rank = Rank.NOTABLE


class RabbleHoldsSettlement(Trouble, frozen=True):
    turns: int


class RevoltEnded(Trouble, frozen=True):
    rank = Rank.NOTABLE


class PlagueStarted(Trouble, frozen=True):
    source: str


class PlagueDeath(Trouble, frozen=True):
    profession: str

    rank = Rank.NOTABLE


class PlagueEnded(Trouble, frozen=True):
    immune_turns: int

    rank = Rank.NOTABLE
