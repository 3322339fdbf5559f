"""The news of warehouses and convoys."""

from entrepot.kernel import Event, GoodId, Hitch, Rank, SettlementId, UnitId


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


class ConvoyDiverted(Event, frozen=True):
    unit: UnitId
    haven: SettlementId

    rank = Rank.NOTABLE


class LaunchHeldUp(Event, frozen=True):
    settlement: SettlementId
    hitch: Hitch

    rank = Rank.NOTABLE


class SuppliesHeldUp(Event, frozen=True):
    hitch: Hitch

    rank = Rank.NOTABLE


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


class WorkshopBlocked(Event, frozen=True):
    settlement: SettlementId
    good: GoodId

    rank = Rank.NOTABLE


class SupplyShipLaunched(Event, frozen=True):
    settlement: SettlementId
    unit: UnitId
    good: GoodId

    rank = Rank.NOTABLE
