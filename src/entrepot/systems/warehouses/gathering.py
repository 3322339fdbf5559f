"""What a warehouse takes in from the deposits round it."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Breakdown, Query, Settlement, Stock, World, add_tons
from entrepot.kernel.land import PAVED
from entrepot.systems.cities.tiles import is_developed
from entrepot.systems.land.reach import tiles_in_reach
from entrepot.systems.land.tiles import deposit_at, has_feature
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.warehouses.rules import WarehouseEffect, WarehouseRules
from entrepot.systems.warehouses.sites import open_warehouse

outpost_percent = Query[[], int]()
"""What an outpost gathers, against a warehouse."""


def deposits_in_reach(world: World, site: Settlement) -> list[Tile]:
    reach = tiles_in_reach(world, site.tile, site.kind)
    return [tile for tile in reach if world.map.deposit[tile]]


def is_gathered(world: World, site: Settlement, tile: Tile) -> bool:
    """A settlement gathers the deposits it has improved, an outpost those that nobody has."""
    if site.kind == "colony":
        return is_developed(site, tile)
    return tile not in world.built_on and world.settlement_at.get(tile, site) is site


def deposit_yield(world: World, site: Settlement, tile: Tile) -> Breakdown:
    """The tons that one deposit gives at a gathering."""
    rules = world.of(WarehouseRules)
    effects = world.effects_at(site)
    tons = Breakdown({"deposit": rules.tons_per_deposit})
    effects.explain(WarehouseEffect.GATHERING, tons, deposit_at(world, tile))
    # A site paves its own tile, which one that is only proposed has yet to do.
    if tile == site.tile or has_feature(world, tile, PAVED):
        tons.add("road", tons.total // rules.road_divisor)
    if site.kind == "outpost":
        tons.become("outpost", tons.total * (outpost_percent(world) or 0) // 100)
        effects.explain(
            WarehouseEffect.OUTPOST_GATHERING, tons, "sea" if world.terrain(tile).water else "land"
        )
    return tons


def harvest(world: World, site: Settlement) -> Stock:
    """What the next gathering brings, given room."""
    goods: Stock = {}
    for tile in deposits_in_reach(world, site):
        if is_gathered(world, site, tile):
            add_tons(goods, deposit_at(world, tile), deposit_yield(world, site, tile).total)
    return goods


def prospective_harvest(world: World, seat: Seat, tile: Tile) -> Stock:
    """What an outpost on the tile would gather."""
    proposed = Settlement(0, seat, "", tile, "outpost")
    goods = harvest(world, proposed)
    world.forget_effects(proposed)  # or the next to be proposed would have them
    return goods


def is_gathering_turn(world: World) -> bool:
    return world.turn > 0 and not world.turn % world.of(WarehouseRules).gathering_turns


def turns_to_gathering(world: World) -> int:
    """To the next, for this turn's is in before any orders."""
    period = world.of(WarehouseRules).gathering_turns
    return period - world.turn % period


def gather(world: World, site: Settlement) -> None:
    for good, found in harvest(world, site).items():
        if tons := min(found, free_storage(world, site, good)):
            add_tons(site.stock, good, tons)
            if site.kind == "outpost":
                add_tons(open_warehouse(world, site).unshipped, good, tons)
