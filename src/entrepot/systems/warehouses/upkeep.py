"""What warehouses and their convoys do by themselves each turn."""

from entrepot.core.ids import Seat
from entrepot.kernel import Settlement, World
from entrepot.systems.settlements.colony_turn import NO_ROOM
from entrepot.systems.settlements.events import SettlementChangedHands, SettlementRemoved
from entrepot.systems.settlements.rehearsal import Rehearsal
from entrepot.systems.warehouses.crafts import tend_workshop
from entrepot.systems.warehouses.gathering import gather, harvest, is_gathering_turn
from entrepot.systems.warehouses.hitches import review_launches
from entrepot.systems.warehouses.launching import launch_automatically
from entrepot.systems.warehouses.links import drop_dead_links
from entrepot.systems.warehouses.network import keep_network
from entrepot.systems.warehouses.sites import is_warehouse, warehouse_of, warehouses_of
from entrepot.systems.warehouses.slots import grant_slot_bonuses, tend_slots
from entrepot.systems.warehouses.state import Shipping, Warehouse
from entrepot.systems.warehouses.supplies import launch_supply_ships


def is_gathering(world: World, site: Settlement) -> bool:
    return is_gathering_turn(world) and is_warehouse(world, site)


def tend_warehouses(world: World, seat: Seat) -> None:
    for site in world.settlements_of(seat):
        if is_gathering(world, site):
            gather(world, site)
        if site.id in world.of(Shipping).warehouses:
            tend_slots(world, site)
            tend_workshop(world, site)
    grant_slot_bonuses(world, seat)
    keep_network(world, seat)


def launch_ready_loads(world: World, seat: Seat) -> None:
    for site in warehouses_of(world, seat):
        if warehouse_of(world, site).auto_launch:
            launch_automatically(world, site)
    review_launches(world, seat)


def end_round(world: World) -> None:
    drop_dead_links(world)
    launch_supply_ships(world)


def clear_warehouse(world: World, event: SettlementChangedHands | SettlementRemoved) -> None:
    """A new owner keeps the stock and the lot in the workshop, but no slot or order."""
    if isinstance(event, SettlementChangedHands) and event.inherited:
        return
    warehouses, site_id = world.of(Shipping).warehouses, event.settlement
    former = warehouses.pop(site_id, None)
    site = world.state.settlements.get(site_id)
    if site is None:
        drop_dead_links(world)
    elif former:
        warehouses[site_id] = Warehouse(former.next_launch, batch=former.batch)
    for seat in (event.seat, getattr(event, "other", event.seat)):
        grant_slot_bonuses(world, seat)


def rehearse_warehouses(rehearsal: Rehearsal) -> None:
    stage = rehearsal.after
    for site in stage.settlements_of(rehearsal.seat):
        if is_gathering(stage, site):
            for good, tons in harvest(stage, site).items():
                rehearsal.accounts[site.id].changes[good].add("gathered_from_deposits", tons)
            gather(stage, site)
            rehearsal.saw(site, NO_ROOM)
        if site.id in stage.of(Shipping).warehouses:
            tend_slots(stage, site)
            rehearsal.saw(site, "renews_its_slot")
            tend_workshop(stage, site)
            rehearsal.saw(site, "the_workshop")
    grant_slot_bonuses(stage, rehearsal.seat)
