"""Why a warehouse's goods do not leave it by themselves."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.model.hitches import (
    AnyHitch,
    AwaitsLoad,
    NoQuay,
    NoQuayAtOutpost,
    StopFull,
    Uncharted,
)
from entrepot.model.settlements import Settlement
from entrepot.model.warehouses import FLEET, LaunchHeldUp
from entrepot.model.world import World
from entrepot.systems.warehouses import launching, ways
from entrepot.systems.warehouses.sites import convoy_types, warehouse_of, warehouses_of


def cut_off(world: World, site: Settlement, goals: list[SettlementId]) -> AnyHitch:
    """Why a warehouse has no way to any of the goals."""
    leg = ways.ways_to(world, site.seat, goals, packets=True).get(site.id)
    if leg is None:
        return Uncharted(site.id)
    port = site if leg.by != "wagon" else world.state.settlements[leg.to]
    if FLEET in convoy_types(world, port):
        port = world.state.settlements[leg.to]
    return NoQuayAtOutpost(port.id) if port.kind == "outpost" else NoQuay(port.id)


def launch_hitches(world: World, site: Settlement) -> list[AnyHitch]:
    """What its switch for launching waits for, besides its turn."""
    warehouse, least = warehouse_of(world, site), world.rules.warehouses.least_cargo
    if not warehouse.auto_launch:
        return []
    leg = launching.automatic_leg(world, site)
    if warehouse.auto_sail and leg is None:
        return [cut_off(world, site, launching.automatic_goals(world, site))]
    if sum(launching.automatic_load(world, site).values()) < least:
        return [AwaitsLoad(site.id, least)]
    if warehouse.auto_sail and leg and sum(launching.load_for(world, site, leg).values()) < least:
        return [StopFull(leg.to)]
    return []


def review_launches(world: World, seat: Seat) -> None:
    """To wait for a load is what the switch is for, and no news."""
    for site in warehouses_of(world, seat):
        warehouse = warehouse_of(world, site)
        found = launch_hitches(world, site)
        for hitch in found:
            if hitch not in warehouse.hitches and not isinstance(hitch, AwaitsLoad):
                world.emit(LaunchHeldUp(seat, site.id, hitch))
        warehouse.hitches = found
