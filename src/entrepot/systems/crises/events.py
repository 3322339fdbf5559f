"""The news of the crises."""

from entrepot.core.ids import SettlementId
from entrepot.kernel import Event, Notable, Urgent


class _News(Event, frozen=True):
    topic = "crisis"


class CrisisBegan(Urgent, _News, frozen=True):
    crisis: str

    public = concerns_all = True


class CrisisPassed(Notable, _News, frozen=True):
    crisis: str

    public = True


class ConcessionAdopted(Notable, _News, frozen=True):
    concession: str


class RevolutionNear(Urgent, _News, frozen=True):
    settlement: SettlementId
    turns: int


class SettlementWentOver(Urgent, _News, frozen=True):
    settlement: SettlementId


class DarkAgeChosen(Notable, _News, frozen=True):
    public = True


class BulbsTraded(_News, frozen=True):
    deal: str
    contracts: int
    price: int


class BulbsCrashed(Urgent, _News, frozen=True):
    contracts: int
    loss: int
