"""The crafts workshop, which takes one lot at a time and needs room to hand it back."""

from entrepot.core.ids import GoodId, Seat, SettlementId
from entrepot.kernel import Command, Refusal, Settlement, World, add_tons
from entrepot.kernel.refusals import NoChange
from entrepot.systems.cities.homelands import in_homeland
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.warehouses.events import CraftFinished, WorkshopBlocked
from entrepot.systems.warehouses.rules import WarehouseEffect, WarehouseRules
from entrepot.systems.warehouses.sites import (
    check_colonial_warehouse,
    check_lot,
    check_ware,
    open_warehouse,
    warehouse_of,
)
from entrepot.systems.warehouses.state import Batch


class NoWorkshop(Refusal, frozen=True):
    settlement: SettlementId


class NoCraft(Refusal, frozen=True):
    good: GoodId


class WorkshopBusy(Refusal, frozen=True):
    craft: GoodId


def has_workshop(world: World, site: Settlement) -> bool:
    return world.effects_at(site).has(WarehouseEffect.WORKSHOP) and not in_homeland(world, site)


def craft_turns(world: World, site: Settlement) -> int:
    return max(
        1,
        world.effects_at(site).apply(
            WarehouseEffect.CRAFT_TURNS, world.of(WarehouseRules).craft_turns
        ),
    )


def resource_of(world: World, craft: GoodId) -> GoodId:
    """Empty if the good is no craft."""
    return next((good for good, ware in world.rules.wares.items() if ware.craft == craft), "")


def tend_workshop(world: World, site: Settlement) -> None:
    warehouse = warehouse_of(world, site)
    if warehouse.batch and warehouse.batch.ready <= world.turn:
        _hand_back(world, site, warehouse.batch)
    is_free = warehouse.batch is None and warehouse.repeat and has_workshop(world, site)
    if is_free and not check_lot(world, site, warehouse.repeat):
        _begin(world, site, warehouse.repeat)


def _begin(world: World, site: Settlement, good: GoodId) -> None:
    add_tons(site.stock, good, -world.of(WarehouseRules).lot)
    ready = world.turn + craft_turns(world, site)
    open_warehouse(world, site).batch = Batch(world.rules.wares[good].craft, ready)


def _hand_back(world: World, site: Settlement, batch: Batch) -> None:
    lot = world.of(WarehouseRules).lot
    if free_storage(world, site, batch.craft) >= lot:
        add_tons(site.stock, batch.craft, lot)
        open_warehouse(world, site).batch = None
        world.emit(CraftFinished(site.seat, site.id, batch.craft, lot))
    elif not batch.waiting:
        batch.waiting = True
        world.emit(WorkshopBlocked(site.seat, site.id, batch.craft))


def _check_craft(world: World, seat: Seat, site_id: SettlementId, good: GoodId) -> Refusal | None:
    if refusal := check_colonial_warehouse(world, seat, site_id) or check_ware(world, good):
        return refusal
    if not world.rules.wares[good].craft:
        return NoCraft(good)
    return None if has_workshop(world, world.state.settlements[site_id]) else NoWorkshop(site_id)


class SendToWorkshop(Command, frozen=True):
    """Have one lot of a resource made into its craft."""

    settlement: SettlementId
    good: GoodId

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if refusal := _check_craft(world, seat, self.settlement, self.good):
            return refusal
        site = world.state.settlements[self.settlement]
        if batch := warehouse_of(world, site).batch:
            return WorkshopBusy(batch.craft)
        return check_lot(world, site, self.good)

    def apply(self, world: World, seat: Seat) -> None:
        _begin(world, world.state.settlements[self.settlement], self.good)


class RepeatCraft(Command, frozen=True):
    """Have the workshop take a lot of this resource whenever it is free. Empty stops it."""

    settlement: SettlementId
    good: GoodId

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if self.good:
            refusal = _check_craft(world, seat, self.settlement, self.good)
        else:
            refusal = check_colonial_warehouse(world, seat, self.settlement)
        if refusal:
            return refusal
        repeat = warehouse_of(world, world.state.settlements[self.settlement]).repeat
        return NoChange() if repeat == self.good else None

    def apply(self, world: World, seat: Seat) -> None:
        site = world.state.settlements[self.settlement]
        open_warehouse(world, site).repeat = self.good
        tend_workshop(world, site)
