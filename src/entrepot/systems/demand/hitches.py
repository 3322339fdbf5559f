"""Why a supply line moves nothing, and why a carrier at a foreign settlement sells nothing."""

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import Hitch, Settlement, World
from entrepot.kernel.hitches import cargo_hitch
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.demand import markets
from entrepot.systems.demand.events import LineHeldUp
from entrepot.systems.demand.market_day import Stall, is_barred, offer, stall_of
from entrepot.systems.demand.orders import orders_of
from entrepot.systems.demand.supply_lines import Ledger
from entrepot.systems.europe.runs import ON_ROUTE, stop_reached
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.units.hitches import keep_hitches
from entrepot.systems.warehouses import convoys, ways
from entrepot.systems.warehouses.gathering import harvest
from entrepot.systems.warehouses.hitches import cut_off
from entrepot.systems.warehouses.rules import CONVOY, PACKET, WarehouseRules
from entrepot.systems.warehouses.sites import warehouse_of, wares_in

_OF_SELLING = ("not_demanded", "not_ordered", "boycott_holds")


def is_source(world: World, site: Settlement, good: GoodId) -> bool:
    warehouse = warehouse_of(world, site)
    repeated = world.rules.wares[warehouse.repeat].craft if warehouse.repeat else ""
    crafted = (repeated, warehouse.batch.craft if warehouse.batch else "")
    return good in site.stock or good in crafted or good in harvest(world, site)


def line_hitches(ledger: Ledger, land: str, good: GoodId) -> list[Hitch]:
    """All that keeps a good from a land's market, or would if it were supplied."""
    world, seat = ledger.world, ledger.seat
    found: list[Hitch] = []
    if is_barred(world, seat, land, good):
        found.append(cargo_hitch("boycott_holds", good))
    sources = [site for site in ledger.sites if is_source(world, site, good)]
    if not sources and not any(good in cargo for cargo in ledger.coming.values()):
        found.append(Hitch("no_source", good=good))
    if not any(ways.outlets(world, seat, land)):
        return [*found, Hitch("no_foothold", land=land)]
    for site in sources:
        hitch = None if land_at(world, site.tile) == land else _stoppage(ledger, site, land, good)
        if hitch and hitch not in found:
            found.append(hitch)
    return found


def _stoppage(ledger: Ledger, site: Settlement, land: str, good: GoodId) -> Hitch | None:
    world, least = ledger.world, ledger.world.of(WarehouseRules).least_cargo
    leg = ledger.ways_into(land).get(site.id)
    if leg is None:
        own, foreign = ways.outlets(world, site.seat, land)
        return cut_off(world, site, own + foreign)
    if not leg.is_last and free_storage(world, world.state.settlements[leg.to], good) < least:
        return Hitch("stop_full", settlement=leg.to)
    if tons_to_send(ledger, site, land, good) < least:
        return Hitch("awaits_load", settlement=site.id, tons=least)
    return None


def tons_to_send(ledger: Ledger, site: Settlement, land: str, good: GoodId) -> int:
    """What a warehouse can spare of a good, and of the others that would travel with it."""

    def first_leg(land: str) -> tuple[int, str] | None:
        leg = ledger.ways_into(land).get(site.id)
        return leg and (leg.to, leg.by)

    spare = ledger.spare(site)
    goods = {good, *(line.good for line in ledger.lines if first_leg(line.land) == first_leg(land))}
    return sum(spare.get(each, 0) for each in goods)


def is_dry(ledger: Ledger, land: str, good: GoodId) -> bool:
    """None of the good lies in the land, or is on its way there."""
    is_coming = any(good in ledger.coming.get(stop, ()) for stop in ledger.ways_into(land))
    return not is_coming and good not in ledger.held.get(land, ())


def review_lines(world: World, seat: Seat) -> None:
    """A hitch is news when it stops a line's sales, and not while others make up for it."""
    lines = [order for order in orders_of(world, seat) if order.supplied]
    if not lines:
        return
    ledger = Ledger(world, seat)
    for line in lines:
        land, good = line.land, line.good
        found = line_hitches(ledger, land, good)
        line.hitches = [hitch for hitch in line.hitches if hitch in found]
        if is_dry(ledger, land, good) or is_barred(world, seat, land, good):
            for hitch in (hitch for hitch in found if hitch not in line.hitches):
                world.emit(LineHeldUp(seat, land, good, hitch))
            line.hitches = found


def review_stalls(world: World, seat: Seat) -> None:
    """Of the carriers that have come to a foreign settlement by themselves, to sell."""
    for carrier in world.units_of(seat):
        stall = stall_of(world, carrier) if carrier.automation else None
        if carrier.automation == ON_ROUTE:
            if stall and stall.place.id == stop_reached(world, carrier):
                keep_hitches(world, carrier, _OF_SELLING, _unsold(world, seat, stall))
        elif carrier.automation in (CONVOY, PACKET):
            is_there = stall and stall.place is convoys.destination_of(world, carrier)
            found = _unsold(world, seat, stall) if stall and is_there else []
            keep_hitches(world, carrier, _OF_SELLING, found)


def _unsold(world: World, seat: Seat, stall: Stall) -> list[Hitch]:
    land = land_at(world, stall.place.tile)
    found: list[Hitch] = []
    for good in wares_in(world, stall.stock):
        if good not in markets.demanded_goods(world.rules, land):
            found.append(cargo_hitch("not_demanded", good, land))
        elif is_barred(world, seat, land, good):
            found.append(cargo_hitch("boycott_holds", good))
        elif not offer(world, seat, land, good, markets.latest_demand(world, land, good), [stall]):
            found.append(cargo_hitch("not_ordered", good, land))
    return found
