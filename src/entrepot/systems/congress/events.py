"""The news of the Congress."""

from entrepot.kernel import Event, GoodId, Rank, Seat, SettlementId


class _News(Event, frozen=True):
    topic = "congress"


class FatherJoined(_News, frozen=True):
    father: str

    rank = Rank.NOTABLE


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
