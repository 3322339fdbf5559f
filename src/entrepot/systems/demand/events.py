"""The news of demand and monopolies."""

from entrepot.core.ids import GoodId
from entrepot.kernel import Event, Hitch, Notable, Urgent


class _News(Event, frozen=True):
    topic = "trade"


class LineHeldUp(Notable, _News, frozen=True):
    land: str
    good: GoodId
    hitch: Hitch


class GoodsTurnedIn(_News, frozen=True):
    """The summary of a turn's trade."""

    tons: int
    markets: int
    gold: int
    tax: int


class MonopolyGranted(Notable, _News, frozen=True):
    land: str
    good: GoodId

    public = True


class MonopolyLost(Urgent, _News, frozen=True):
    land: str
    good: GoodId
    cause: str


class EconomicVictoryNears(Urgent, _News, frozen=True):
    monopolies: int
    turns: int

    public = concerns_all = True
