"""The news of the colonial war."""

from entrepot.kernel import Event, Question, Rank, Seat, SettlementId


class _News(Event, frozen=True):
    topic = "independence"


class SideAwaited(Question):
    """The colonial war has broken out."""


class ColonialWarBegan(_News, frozen=True):
    other: Seat

    rank = Rank.URGENT
    public = True


class RoyalForceMustered(_News, frozen=True):
    settlement: SettlementId
    units: int

    rank = Rank.NOTABLE


class ColonialWarDrawn(_News, frozen=True):
    other: Seat

    rank = Rank.NOTABLE
    public = True
