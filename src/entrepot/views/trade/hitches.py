"""What an idle supply line, warehouse or convoy lacks, in words."""

from collections.abc import Iterator
from typing import Literal

from entrepot.core.ids import GoodId, SettlementId
from entrepot.model.settlements import Settlement
from entrepot.model.units import Unit
from entrepot.model.warehouses import FLEET
from entrepot.model.world import World
from entrepot.systems.cities.homelands import in_homeland, land_at
from entrepot.systems.demand.market_day import is_barred
from entrepot.systems.demand.supply_lines import Ledger
from entrepot.systems.land.tiles import deposit_at
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.warehouses import convoys, ways
from entrepot.systems.warehouses.crafts import has_workshop, resource_of
from entrepot.systems.warehouses.gathering import deposits_in_reach, harvest
from entrepot.systems.warehouses.sites import convoy_types, is_warehouse, warehouse_of
from entrepot.views.common import View
from entrepot.views.words import name_of

Lack = Literal[
    "no_quay",
    "no_room",
    "no_path",
    "no_source",
    "no_warehouse",
    "no_workshop",
    "no_orders",
    "boycott",
]


class Hitch(View):
    lack: Lack
    text: str
    settlement: SettlementId = 0
    """Where it can be mended."""


def is_source(world: World, site: Settlement, good: GoodId) -> bool:
    warehouse = warehouse_of(world, site)
    repeated = world.rules.wares[warehouse.repeat].craft if warehouse.repeat else ""
    crafted = (repeated, warehouse.batch.craft if warehouse.batch else "")
    return good in site.stock or good in crafted or good in harvest(world, site)


def line_hitches(ledger: Ledger, land: str, good: GoodId) -> list[Hitch]:
    """All that keeps a good from a land's market, or would if it were supplied."""
    world, seat = ledger.world, ledger.seat
    what, where = name_of(world, good).lower(), name_of(world, land)
    hitches = []
    if is_barred(world, seat, land, good):
        hitches.append(Hitch("boycott", f"Your boycott of {what} holds in the homeland."))
    sources = [site for site in ledger.sites if is_source(world, site, good)]
    is_under_way = any(good in cargo for cargo in ledger.coming.values())
    if not sources and not is_under_way:
        hitches += _untapped(world, seat, good) or [Hitch("no_source", f"You gather no {what}.")]
    if not any(ways.outlets(world, seat, land)):
        text = f"You need an outpost or a warehouse in the {where}, or peace with a town there."
        return [*hitches, Hitch("no_warehouse", text)]
    for site in sources:
        hitch = None if land_at(world, site.tile) == land else _stoppage(ledger, site, land, good)
        if hitch and hitch not in hitches:
            hitches.append(hitch)
    return hitches


def _untapped(world: World, seat: int, good: GoodId) -> list[Hitch]:
    what = name_of(world, good).lower()
    if resource := resource_of(world, good):
        return _uncrafted(world, seat, resource, what)
    hitches = []
    for site in world.settlements_of(seat):
        near = [deposit_at(world, tile) for tile in deposits_in_reach(world, site)]
        if good in near and not is_warehouse(world, site):
            hitches.append(Hitch("no_warehouse", f"{site.name} has no warehouse.", site.id))
        elif good in near and site.kind == "colony":
            text = f"{site.name} must improve its {what}, by working the tile for a few turns."
            hitches.append(Hitch("no_source", text, site.id))
    return hitches


def _uncrafted(world: World, seat: int, resource: GoodId, craft: str) -> list[Hitch]:
    """Only a colony abroad can have a workshop, so no other place is named."""
    raw = name_of(world, resource).lower()
    colonies = [site for site in world.colonies_of(seat) if not in_homeland(world, site)]
    hitches = []
    for site in (site for site in colonies if has_workshop(world, site)):
        if is_source(world, site, resource):
            text = f"The workshop of {site.name} is not set to craft {raw}."
        else:
            text = f"{site.name} has a crafts workshop, but no {raw}. Send some there."
        hitches.append(Hitch("no_source", text, site.id))
    if hitches:
        return hitches
    need = f"To make {craft} takes {raw} and a colony's crafts workshop"
    return [
        Hitch("no_workshop", f"{need}; {site.name} has no workshop.", site.id)
        for site in colonies
        if resource in site.stock
        or any(deposit_at(world, tile) == resource for tile in deposits_in_reach(world, site))
    ] or [Hitch("no_workshop", f"{need}, and you have no workshop.")]


def _stoppage(ledger: Ledger, site: Settlement, land: str, good: GoodId) -> Hitch | None:
    world = ledger.world
    leg = ledger.ways_into(land).get(site.id)
    if leg is None:
        own, foreign = ways.outlets(world, site.seat, land)
        return cut_off(world, site, own + foreign, f"the {name_of(world, land)}")
    stop = world.state.settlements[leg.to]
    if not leg.is_last and not free_storage(world, stop, good):
        text = f"{stop.name}, on the way, has no room for more {name_of(world, good).lower()}."
        return Hitch("no_room", text, stop.id)
    return None


def cut_off(world: World, site: Settlement, goals: list[SettlementId], where: str) -> Hitch:
    """Why a warehouse has no way to any of the goals."""
    leg = ways.ways_to(world, site.seat, goals, packets=True).get(site.id)
    if leg is None:
        text = f"No charted way leads from {site.name} to {where}. Explore one by land or sea."
        return Hitch("no_path", text, site.id)
    port = site if leg.by != "wagon" else world.state.settlements[leg.to]
    if FLEET in convoy_types(world, port):
        port = world.state.settlements[leg.to]
    remedy = "Make it a settlement and build one" if port.kind == "outpost" else "Build one"
    text = f"{port.name} has no quay or wharf. {remedy}, or have a ship serve the supply lines."
    return Hitch("no_quay", text, port.id)


def convoy_hitch(world: World, carrier: Unit) -> Hitch | None:
    place = convoys.destination_of(world, carrier)
    if place is None:
        return Hitch("no_orders", "It awaits a destination.")
    if convoys.voyage_of(world, carrier).lost:
        return Hitch("no_path", f"No charted way leads to {place.name}.")
    if carrier.cargo and carrier.tile == place.tile:
        return Hitch("no_room", f"{place.name} has no room for the rest yet.", place.id)
    return None


def warehouse_hitches(world: World, site: Settlement) -> Iterator[Hitch]:
    if not is_warehouse(world, site):
        yield Hitch("no_warehouse", f"{site.name} gathers nothing without a warehouse.", site.id)
        return
    for good in harvest(world, site):
        if not free_storage(world, site, good):
            what = name_of(world, good).lower()
            yield Hitch("no_room", f"{site.name} has no room to gather more {what}.", site.id)
    batch = warehouse_of(world, site).batch
    if batch and batch.waiting:
        what = name_of(world, batch.craft).lower()
        text = f"The workshop of {site.name} stands idle: there is no room for its {what}."
        yield Hitch("no_room", text, site.id)
