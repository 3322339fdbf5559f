"""The news of the Congress."""

from entrepot.core.ids import GoodId, Seat, SettlementId
from entrepot.kernel import Event, Notable


class _News(Event, frozen=True):
    topic = "congress"


class FatherJoined(Notable, _News, frozen=True):
    father: str


class SoldAbroad(_News, frozen=True):
    other: Seat
    settlement: SettlementId
    good: GoodId
    tons: int
    gold: int


class BoughtAbroad(_News, frozen=True):
    other: Seat
    settlement: SettlementId
    good: GoodId
    tons: int
    gold: int
