"""Factories, which turn coal, another resource and a settlement's specialists into industry."""

from collections import Counter
from collections.abc import Iterator

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import Breakdown, Settlement, World, add_tons, ceil_div
from entrepot.systems.cities.homelands import in_homeland
from entrepot.systems.cities.tiles import specialists
from entrepot.systems.faith.connections import land_connections
from entrepot.systems.independence.rules import Side
from entrepot.systems.land.regions import landmass
from entrepot.systems.modern.events import FactoryBuilt, FactoryRan, RailwayBuilt
from entrepot.systems.modern.rules import ModernEffect, ModernRules
from entrepot.systems.modern.state import Modern
from entrepot.systems.settlements.events import BuildingCompleted
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.warehouses.sites import wares_in
from entrepot.systems.warehouses.state import Shipping


def factories_of(world: World, seat: Seat) -> list[Settlement]:
    return [s for s in world.colonies_of(seat) if world.of(ModernRules).factory in s.buildings]


def shifts_at(world: World, site: Settlement) -> int:
    """Those that its specialists could work, given the goods."""
    rules = world.of(ModernRules)
    most = world.effects_at(site).apply(ModernEffect.SHIFTS, rules.most_shifts)
    return min(most, ceil_div(len(specialists(site)), rules.specialists_per_shift))


def suppliers(world: World, site: Settlement) -> list[Settlement]:
    """Itself, and then its owner's places that trade routes, land connections and railways lead
    to, by way of one another."""
    own, railway = {s.id: s for s in world.settlements_of(site.seat)}, world.of(ModernRules).railway
    routes = [(link.a, link.b) for link in world.of(Shipping).links]
    by_land, found = land_connections(world), [site]
    for here in found:
        ends = [
            *by_land.get(here.id, ()),
            *(a + b - here.id for a, b in routes if here.id in (a, b)),
        ]
        if railway in here.buildings:
            ends += [
                id for id, s in own.items() if landmass(world, s.tile) == landmass(world, here.tile)
            ]
        found += [own.pop(id) for id in dict.fromkeys(ends) if id in own and id != site.id]
    return found


def run_factories(world: World, seat: Seat) -> None:
    """The oldest settlement draws first."""
    for site in factories_of(world, seat):
        _run(world, site, suppliers(world, site))


def _run(world: World, site: Settlement, stores: list[Settlement]) -> None:
    rules = world.of(ModernRules)
    industry, used, shifts, lack = Breakdown(), Counter[GoodId](), 0, ""
    for _ in range(shifts_at(world, site)):
        held = sum((Counter(wares_in(world, store.stock)) for store in stores), Counter[GoodId]())
        enough = [good for good, tons in held.items() if tons >= rules.tons_per_shift]
        materials = [good for good in enough if world.rules.wares[good].kind == "resource"]
        if rules.fuel not in enough or not materials:
            lack = "material" if rules.fuel in enough else "fuel"
            break
        material = max(materials, key=lambda good: (rules.best_materials.get(good, 0), held[good]))
        for good in (rules.fuel, material):
            _draw(world, stores, good)
            used[good] += rules.tons_per_shift
        shifts += 1
        industry.add("shifts", rules.industry_per_shift)
        industry.add(
            material, rules.industry_per_shift * rules.best_materials.get(material, 0) // 100
        )
    if shifts:
        world.effects_at(site).explain(ModernEffect.INDUSTRY, industry)
    made = min(shifts * rules.product_per_shift, free_storage(world, site, rules.product))
    add_tons(site.stock, rules.product, made)
    tally = world.of(Modern).industry.setdefault(site.seat, {})
    side: Side = "homeland" if in_homeland(world, site) else "colonies"
    tally[side] = tally.get(side, 0) + industry.total
    world.emit(FactoryRan(site.seat, site.id, shifts, industry, dict(used), lack))


def _draw(world: World, stores: list[Settlement], good: GoodId) -> None:
    left = world.of(ModernRules).tons_per_shift
    for store in stores:
        tons = min(left, store.stock.get(good, 0))
        add_tons(store.stock, good, -tons)
        left -= tons


def note_building(world: World, built: BuildingCompleted) -> None:
    rules = world.of(ModernRules)
    if built.building == rules.factory:
        world.emit(FactoryBuilt(built.seat, built.settlement))
    elif built.building == rules.railway:
        world.emit(RailwayBuilt(built.seat, built.settlement))


def industry_of(world: World, seat: Seat) -> int:
    return sum(world.of(Modern).industry.get(seat, {}).values())


def industry_points(world: World, seat: Seat) -> Iterator[tuple[str, int]]:
    yield "industry", industry_of(world, seat) // world.of(ModernRules).industry_per_point
