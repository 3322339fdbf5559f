"""The news of the modern age."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Breakdown, Event, Silent, Stock, Urgent


class _News(Event, frozen=True):
    topic = "industry"


class ModernAgeBegan(Urgent, _News, frozen=True):
    public = concerns_all = True


class FactoryBuilt(Silent, _News, frozen=True):
    settlement: SettlementId


class RailwayBuilt(Silent, _News, frozen=True):
    settlement: SettlementId


class FactoryRan(Silent, _News, frozen=True):
    settlement: SettlementId
    shifts: int
    industry: Breakdown
    used: Stock
    lack: str
    """What kept it from working every shift: `fuel`, `material` or nothing."""


class MigrantsSailed(_News, frozen=True):
    other: Seat
    origin: SettlementId
    settlement: SettlementId
