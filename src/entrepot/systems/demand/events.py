"""The news of demand and monopolies."""

from entrepot.kernel import Event, GoodId, Hitch, Rank


class _News(Event, frozen=True):
    topic = "trade"


class LineHeldUp(_News, frozen=True):
    land: str
    good: GoodId
    hitch: Hitch

    rank = Rank.NOTABLE


class GoodsTurnedIn(_News, frozen=True):
    """The summary of a turn's trade."""

    tons: int
    markets: int
    gold: int
    tax: int


class MonopolyGranted(_News, frozen=True):
    land: str
    good: GoodId

    rank = Rank.NOTABLE
    public = True


class MonopolyLost(_News, frozen=True):
    land: str
    good: GoodId
    cause: str

    rank = Rank.URGENT


class EconomicVictoryNears(_News, frozen=True):
    monopolies: int
    turns: int

    rank = Rank.URGENT
    public = concerns_all = True
