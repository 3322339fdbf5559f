"""The news of faith and relics."""

from entrepot.kernel import Event, Rank, Seat, SettlementId, Tile
from entrepot.systems.faith.rules import CreedId


class _News(Event, frozen=True):
    topic = "faith"


class RelicEarned(_News, frozen=True):
    relic: str

    rank = Rank.NOTABLE


class RelicSlotted(_News, frozen=True):
    relic: str


class RelicTransferred(_News, frozen=True):
    other: Seat
    """Its former owner."""
    relic: str
    cause: str

    rank = Rank.NOTABLE


class ReligionFounded(_News, frozen=True):
    creed: CreedId

    rank = Rank.NOTABLE
    public = True


class ReligionJoined(_News, frozen=True):
    other: Seat
    creed: CreedId

    rank = Rank.NOTABLE
    public = True


class AffinityDue(_News, frozen=True):
    creed: CreedId

    rank = Rank.URGENT


class AffinityChosen(_News, frozen=True):
    creed: CreedId
    affinity: str


class GiftDue(_News, frozen=True):
    rank = Rank.URGENT


class BeliefSlotted(_News, frozen=True):
    belief: str


class CentreBuilt(_News, frozen=True):
    other: Seat
    settlement: SettlementId
    creed: CreedId


class SettlementConverted(_News, frozen=True):
    """The townspeople changed their religion. `other` is the new one's founder, if it has one."""

    other: Seat
    settlement: SettlementId
    creed: CreedId

    rank = Rank.NOTABLE


class PowerConverted(_News, frozen=True):
    other: Seat
    tile: Tile
    creed: CreedId

    rank = Rank.NOTABLE


class DefenderOfFaith(_News, frozen=True):
    sphere: str
    against: str

    rank = Rank.NOTABLE
    public = True


class ReligiousVictoryNears(_News, frozen=True):
    creed: CreedId
    turns: int

    rank = Rank.URGENT
    public = concerns_all = True
