"""What a settlement or outpost can do as a warehouse."""

from typing import Annotated

from entrepot.core.ids import GoodId, Seat, SettlementId
from entrepot.kernel import Must, Refusal, Settlement, Stock, World
from entrepot.kernel.refusals import NotEnoughGoods, Unknown
from entrepot.systems.cities.homelands import in_homeland
from entrepot.systems.land.regions import is_port
from entrepot.systems.settlements.checks import check_own_settlement
from entrepot.systems.settlements.rules import SettlementEffect
from entrepot.systems.units.cargo import takes_convoys
from entrepot.systems.warehouses.rules import (
    FLEET,
    WAGON,
    ConvoyType,
    WarehouseEffect,
    WarehouseRules,
)
from entrepot.systems.warehouses.state import Shipping, Warehouse


class NoWarehouse(Refusal, frozen=True):
    settlement: SettlementId


class OnlyInColonies(Refusal, frozen=True): ...


def warehouse_of(world: World, site: Settlement) -> Warehouse:
    """For reading only: one that has never been used is not in the state."""
    return world.of(Shipping).warehouses.get(site.id) or Warehouse()


def open_warehouse(world: World, site: Settlement) -> Warehouse:
    """For changing it."""
    warehouses = world.of(Shipping).warehouses
    if site.id not in warehouses:
        warehouses[site.id] = Warehouse()
    return warehouses[site.id]


def is_warehouse(world: World, site: Settlement) -> bool:
    return world.uses("warehouses") and takes_convoys(world, site)


def warehouses_of(world: World, seat: Seat) -> list[Settlement]:
    return [site for site in world.settlements_of(seat) if is_warehouse(world, site)]


def has_wharf(world: World, site: Settlement) -> bool:
    return in_homeland(world, site) and world.effects_at(site).has(WarehouseEffect.WHARF)


def convoy_types(world: World, site: Settlement) -> list[ConvoyType]:
    """What a warehouse launches: a colony's either fleets or wagons, a wharf's city both."""
    if in_homeland(world, site):
        return [FLEET, WAGON] if has_wharf(world, site) else [WAGON]
    has_quay = is_port(world, site.tile) and world.effects_at(site).has(SettlementEffect.FISHING)
    return [FLEET] if has_quay and site.kind == "colony" else [WAGON]


def capacity(world: World, site: Settlement, convoy: str) -> int:
    return world.effects_at(site).apply(
        WarehouseEffect.TONS, world.rules.unit_types[convoy].tons, convoy
    )


def wares_in(world: World, stock: Stock) -> Stock:
    """In the ruleset's order."""
    return {good: stock[good] for good in world.rules.wares if good in stock}


def check_ware(world: World, good: GoodId) -> Refusal | None:
    return None if good in world.rules.wares else Unknown("ware", good)


def check_warehouse(world: World, seat: Seat, site_id: SettlementId) -> Refusal | None:
    if refusal := check_own_settlement(world, seat, site_id):
        return refusal
    return None if is_warehouse(world, world.state.settlements[site_id]) else NoWarehouse(site_id)


OwnWarehouse = Annotated[SettlementId, Must(check_warehouse)]


def check_colonial_warehouse(world: World, seat: Seat, site_id: SettlementId) -> Refusal | None:
    if refusal := check_warehouse(world, seat, site_id):
        return refusal
    return OnlyInColonies() if in_homeland(world, world.state.settlements[site_id]) else None


ColonialWarehouse = Annotated[SettlementId, Must(check_colonial_warehouse)]


def check_lot(world: World, site: Settlement, good: GoodId) -> Refusal | None:
    lot, held = world.of(WarehouseRules).lot, site.stock.get(good, 0)
    return check_ware(world, good) or (NotEnoughGoods(good, lot, held) if held < lot else None)


def homeland_storage(world: World, site: Settlement) -> int | None:
    if not world.is_home(site.seat, site.tile):
        return None
    tons = world.of(WarehouseRules).homeland_storage
    return world.effects_at(site).apply(WarehouseEffect.HOMELAND_STORAGE, tons)
