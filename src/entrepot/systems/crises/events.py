"""The news of the crises."""

from entrepot.kernel import Event, Rank, SettlementId


class _News(Event, frozen=True):
    topic = "crisis"


class CrisisBegan(_News, frozen=True):
    crisis: str

    rank = Rank.URGENT
    public = concerns_all = True


class CrisisPassed(_News, frozen=True):
    crisis: str

    rank = Rank.NOTABLE
    public = True


class ConcessionAdopted(_News, frozen=True):
    concession: str

    rank = Rank.NOTABLE


class RevolutionNear(_News, frozen=True):
    settlement: SettlementId
    turns: int

    rank = Rank.URGENT


class SettlementWentOver(_News, frozen=True):
    settlement: SettlementId

    rank = Rank.URGENT


class DarkAgeChosen(_News, frozen=True):
    rank = Rank.NOTABLE
    public = True


class BulbsTraded(_News, frozen=True):
    deal: str
    contracts: int
    price: int


class BulbsCrashed(_News, frozen=True):
    contracts: int
    loss: int

    rank = Rank.URGENT
