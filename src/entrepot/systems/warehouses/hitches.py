"""Why a warehouse's goods do not leave it by themselves."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Hitch, Settlement, World
from entrepot.systems.warehouses import launching, ways
from entrepot.systems.warehouses.events import LaunchHeldUp
from entrepot.systems.warehouses.rules import FLEET, WarehouseRules
from entrepot.systems.warehouses.sites import convoy_types, warehouse_of, warehouses_of


def cut_off(world: World, site: Settlement, goals: list[SettlementId]) -> Hitch:
    """Why a warehouse has no way to any of the goals."""
    leg = ways.ways_to(world, site.seat, goals, packets=True).get(site.id)
    if leg is None:
        return Hitch("uncharted", settlement=site.id)
    port = site if leg.by != "wagon" else world.state.settlements[leg.to]
    if FLEET in convoy_types(world, port):
        port = world.state.settlements[leg.to]
    return (
        Hitch("no_quay_at_outpost", settlement=port.id)
        if port.kind == "outpost"
        else Hitch("no_quay", settlement=port.id)
    )


def launch_hitches(world: World, site: Settlement) -> list[Hitch]:
    """What its switch for launching waits for, besides its turn."""
    warehouse, least = warehouse_of(world, site), world.of(WarehouseRules).least_cargo
    if not warehouse.auto_launch:
        return []
    leg = launching.automatic_leg(world, site)
    if warehouse.auto_sail and leg is None:
        return [cut_off(world, site, launching.automatic_goals(world, site))]
    if sum(launching.automatic_load(world, site).values()) < least:
        return [Hitch("awaits_load", settlement=site.id, tons=least)]
    if warehouse.auto_sail and leg and sum(launching.load_for(world, site, leg).values()) < least:
        return [Hitch("stop_full", settlement=leg.to)]
    return []


def review_launches(world: World, seat: Seat) -> None:
    """To wait for a load is what the switch is for, and no news."""
    for site in warehouses_of(world, seat):
        warehouse = warehouse_of(world, site)
        found = launch_hitches(world, site)
        for hitch in found:
            if hitch not in warehouse.hitches and hitch.why != "awaits_load":
                world.emit(LaunchHeldUp(seat, site.id, hitch))
        warehouse.hitches = found
