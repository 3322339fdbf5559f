"""A lot in a colonial warehouse can be slotted for a lasting bonus, or consumed for a reward."""

from entrepot.core.ids import GoodId, Seat, SettlementId
from entrepot.kernel import HAMMERS, Command, Refusal, Settlement, World, add_tons
from entrepot.kernel.effects import LockEffect
from entrepot.kernel.goods import CIVIC_YIELDS
from entrepot.kernel.refusals import NoChange
from entrepot.systems.cities.homelands import in_homeland
from entrepot.systems.land.nations import gain
from entrepot.systems.settlements.checks import (
    check_own_settlement,
)
from entrepot.systems.warehouses.events import GoodConsumed, GoodSlotted, SlotExpired
from entrepot.systems.warehouses.rules import WarehouseEffect, WarehouseRules
from entrepot.systems.warehouses.sites import (
    ColonialWarehouse,
    check_lot,
    check_ware,
    open_warehouse,
    warehouse_of,
)
from entrepot.systems.warehouses.state import Slot


class NoFreeSlot(Refusal, frozen=True): ...


class AlreadySlotted(Refusal, frozen=True):
    good: GoodId


class NotSlotted(Refusal, frozen=True):
    good: GoodId


def slot_count(world: World, site: Settlement) -> int:
    if in_homeland(world, site):
        return 0
    if site.kind == "outpost":
        return world.of(WarehouseRules).outpost_slots
    return world.effects_at(site).total(WarehouseEffect.SLOTS)


def served_by(world: World, site: Settlement) -> Settlement:
    """Nobody lives in an outpost, so its goods serve the owner's nearest settlement."""
    if site.kind == "colony":
        return site
    towns = world.colonies_of(site.seat)
    return min(towns, key=lambda town: world.grid.distance(town.tile, site.tile), default=site)


def _slot_of(world: World, site: Settlement, good: GoodId) -> Slot | None:
    return next((slot for slot in warehouse_of(world, site).slots if slot.good == good), None)


def tend_slots(world: World, site: Settlement) -> None:
    """Renew or empty the slots whose time is up."""
    warehouse = warehouse_of(world, site)
    for slot in [slot for slot in warehouse.slots if slot.until <= world.turn]:
        warehouse.slots.remove(slot)
        has_room = len(warehouse.slots) < slot_count(world, site)
        if slot.renew and has_room and not check_lot(world, site, slot.good):
            _fill_slot(world, site, slot.good, renew=True)
        else:
            world.emit(SlotExpired(site.seat, site.id, slot.good))


def grant_slot_bonuses(world: World, seat: Seat) -> None:
    """Make the settlements' grants agree with the slots, and with beliefs that enrich them."""
    slotted: dict[SettlementId, list[GoodId]] = {}
    for site in world.settlements_of(seat):
        if slots := warehouse_of(world, site).slots:
            slotted.setdefault(served_by(world, site).id, []).extend(slot.good for slot in slots)
    for site in world.settlements_of(seat):
        goods = slotted.get(site.id, [])
        enriched = [
            id
            for id, bonus in world.of(WarehouseRules).slot_bonuses.items()
            if bonus.ware in goods and world.effects_at(site).has(LockEffect.UNLOCK, id)
        ]
        world.regrant(site, "wares", goods)
        world.regrant(site, "warehouses.slot_bonuses", enriched)


def _fill_slot(world: World, site: Settlement, good: GoodId, renew: bool) -> None:
    rules = world.of(WarehouseRules)
    add_tons(site.stock, good, -rules.lot)
    open_warehouse(world, site).slots.append(Slot(good, world.turn + rules.slot_turns, renew))
    world.emit(GoodSlotted(site.seat, site.id, good))


class SlotGood(Command, frozen=True):
    """Put a lot to use in a colony or outpost for some turns, renewed from stock if `renew`."""

    settlement: ColonialWarehouse
    good: GoodId
    renew: bool = False

    def check(self, world: World, seat: Seat) -> Refusal | None:
        site = world.state.settlements[self.settlement]
        if _slot_of(world, site, self.good):
            return AlreadySlotted(self.good)
        if len(warehouse_of(world, site).slots) >= slot_count(world, site):
            return NoFreeSlot()
        return check_lot(world, site, self.good)

    def apply(self, world: World, seat: Seat) -> None:
        site = world.state.settlements[self.settlement]
        _fill_slot(world, site, self.good, self.renew)
        grant_slot_bonuses(world, seat)


def _check_slotted(world: World, seat: Seat, site_id: SettlementId, good: GoodId) -> Refusal | None:
    if refusal := check_own_settlement(world, seat, site_id) or check_ware(world, good):
        return refusal
    return None if _slot_of(world, world.state.settlements[site_id], good) else NotSlotted(good)


class RenewSlot(Command, frozen=True):
    """Choose whether a slot takes a new lot from stock when its time is up."""

    settlement: SettlementId
    good: GoodId
    renew: bool

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := _check_slotted(world, seat, self.settlement, self.good):
            return refusal
        slot = _slot_of(world, world.state.settlements[self.settlement], self.good)
        return NoChange() if slot and slot.renew == self.renew else None

    def apply(self, world: World, seat: Seat) -> None:
        if slot := _slot_of(world, world.state.settlements[self.settlement], self.good):
            slot.renew = self.renew


class EmptySlot(Command, frozen=True):
    """Give up what is left of a slotted lot."""

    settlement: SettlementId
    good: GoodId

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return _check_slotted(world, seat, self.settlement, self.good)

    def apply(self, world: World, seat: Seat) -> None:
        site = world.state.settlements[self.settlement]
        warehouse = open_warehouse(world, site)
        warehouse.slots = [slot for slot in warehouse.slots if slot.good != self.good]
        grant_slot_bonuses(world, seat)


class ConsumeGood(Command, frozen=True):
    """Use up a lot for its reward."""

    settlement: ColonialWarehouse
    good: GoodId

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return check_lot(world, world.state.settlements[self.settlement], self.good)

    def apply(self, world: World, seat: Seat) -> None:
        site = world.state.settlements[self.settlement]
        add_tons(site.stock, self.good, -world.of(WarehouseRules).lot)
        for kind, amount in world.rules.wares[self.good].reward.items():
            if kind in CIVIC_YIELDS:
                gain(world, seat, kind, amount)
            elif kind == HAMMERS:
                served_by(world, site).hammers += amount
            else:
                add_tons(served_by(world, site).stock, kind, amount)
        world.emit(GoodConsumed(seat, site.id, self.good))
