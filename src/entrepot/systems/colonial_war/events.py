"""The news of the colonial war."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Event, Notable, Question, Urgent


class _News(Event, frozen=True):
    topic = "independence"


class SideAwaited(Question):
    """The colonial war has broken out."""


class ColonialWarBegan(Urgent, _News, frozen=True):
    other: Seat

    public = True


class RoyalForceMustered(Notable, _News, frozen=True):
    settlement: SettlementId
    units: int


class ColonialWarDrawn(Notable, _News, frozen=True):
    other: Seat

    public = True
