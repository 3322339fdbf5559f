"""The news of independence."""

from entrepot.core.ids import Seat, SettlementId, Tile
from entrepot.kernel import Event, Notable, Urgent


class _News(Event, frozen=True):
    topic = "independence"


class IndependenceDeclared(Urgent, _News, frozen=True):
    public = True


class IndependenceGranted(Notable, _News, frozen=True):
    public = True


class Succession(Notable, _News, frozen=True):
    other: Seat

    public = True


class Mobilised(Notable, _News, frozen=True):
    settlement: SettlementId
    units: int


class RoyalForceLanded(Urgent, _News, frozen=True):
    other: Seat
    settlement: SettlementId
    units: int


class UnitsOverrun(Urgent, _News, frozen=True):
    tile: Tile
    units: int


class ToryUprising(Urgent, _News, frozen=True):
    other: Seat
    settlement: SettlementId
    units: int


class Intervention(Urgent, _News, frozen=True):
    ally: Seat

    public = True


class AllyLanded(Notable, _News, frozen=True):
    settlement: SettlementId
    units: int


class DefeatLooms(Urgent, _News, frozen=True):
    percent: int
    ports: int


class IndependenceWon(Urgent, _News, frozen=True):
    other: Seat

    public = True


class RevolutionCrushed(Urgent, _News, frozen=True):
    other: Seat

    public = True


class Dismissed(Urgent, _News, frozen=True):
    public = True


class Retired(Urgent, _News, frozen=True):
    public = True


class RetirementNears(Urgent, _News, frozen=True):
    year: int
