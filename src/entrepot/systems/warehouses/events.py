"""The news of warehouses and convoys."""

from entrepot.core.ids import GoodId, SettlementId, UnitId
from entrepot.kernel import Event, Hitch, Notable


class FleetLaunched(Event, frozen=True):
    settlement: SettlementId
    unit: UnitId
    tons: int


class WagonLaunched(Event, frozen=True):
    settlement: SettlementId
    unit: UnitId
    tons: int


class ConvoyDelivered(Event, frozen=True):
    settlement: SettlementId
    type: str


class ConvoyDiverted(Notable, Event, frozen=True):
    unit: UnitId
    haven: SettlementId


class LaunchHeldUp(Notable, Event, frozen=True):
    settlement: SettlementId
    hitch: Hitch


class SuppliesHeldUp(Notable, Event, frozen=True):
    hitch: Hitch


class GoodSlotted(Event, frozen=True):
    settlement: SettlementId
    good: GoodId


class SlotExpired(Event, frozen=True):
    settlement: SettlementId
    good: GoodId


class GoodConsumed(Event, frozen=True):
    settlement: SettlementId
    good: GoodId


class CraftFinished(Event, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int


class WorkshopBlocked(Notable, Event, frozen=True):
    settlement: SettlementId
    good: GoodId


class SupplyShipLaunched(Notable, Event, frozen=True):
    settlement: SettlementId
    unit: UnitId
    good: GoodId
