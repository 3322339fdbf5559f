"""The news of faith and relics."""

from entrepot.core.ids import Seat, SettlementId, Tile
from entrepot.kernel import Event, Notable, Urgent
from entrepot.systems.faith.rules import CreedId


class _News(Event, frozen=True):
    topic = "faith"


class RelicEarned(Notable, _News, frozen=True):
    relic: str


class RelicSlotted(_News, frozen=True):
    relic: str


class RelicTransferred(Notable, _News, frozen=True):
    other: Seat
    """Its former owner."""
    relic: str
    cause: str


class ReligionFounded(Notable, _News, frozen=True):
    creed: CreedId

    public = True


class ReligionJoined(Notable, _News, frozen=True):
    other: Seat
    creed: CreedId

    public = True


class AffinityDue(Urgent, _News, frozen=True):
    creed: CreedId


class AffinityChosen(_News, frozen=True):
    creed: CreedId
    affinity: str


class GiftDue(Urgent, _News, frozen=True): ...


class BeliefSlotted(_News, frozen=True):
    belief: str


class CentreBuilt(_News, frozen=True):
    other: Seat
    settlement: SettlementId
    creed: CreedId


class SettlementConverted(Notable, _News, frozen=True):
    """The townspeople changed their religion. `other` is the new one's founder, if it has one."""

    other: Seat
    settlement: SettlementId
    creed: CreedId


class PowerConverted(Notable, _News, frozen=True):
    other: Seat
    tile: Tile
    creed: CreedId


class DefenderOfFaith(Notable, _News, frozen=True):
    sphere: str
    against: str

    public = True


class ReligiousVictoryNears(Urgent, _News, frozen=True):
    creed: CreedId
    turns: int

    public = concerns_all = True
