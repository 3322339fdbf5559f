"""The ground and water that a nation's explorers cross more easily than other units."""

from entrepot.core.ids import Tile
from entrepot.kernel import Unit, World
from entrepot.systems.land.paths import Seafaring, step_cost
from entrepot.systems.units.rules import UnitEffect


def seafaring_of(world: World, unit: Unit) -> Seafaring:
    effects = world.effects(unit.seat)
    if not world.type_of(unit).explorer or not effects.has(UnitEffect.SEAFARING, "coast"):
        return ""
    return "any" if effects.has(UnitEffect.SEAFARING) else "coast"


def crosses_unaided(world: World, unit: Unit, water: Tile) -> bool:
    seafaring = seafaring_of(world, unit)
    is_coastal = world.regions.water_neighbours[water] < len(world.grid.neighbours[water])
    return seafaring == "any" or (seafaring == "coast" and is_coastal)


def lands_freely(world: World, unit: Unit) -> bool:
    return world.type_of(unit).explorer and world.effects(unit.seat).has(UnitEffect.FREE_LANDING)


def easy_ground(world: World, unit: Unit) -> tuple[tuple[int, int], ...]:
    """Each terrain that costs this unit less, by its byte in the map, with the points."""
    if not world.type_of(unit).explorer:
        return ()
    effects, terrains = world.effects(unit.seat), world.rules.terrain_ids

    def gather() -> tuple[tuple[int, int], ...]:
        found = effects.on(UnitEffect.EXPLORER_STEP, *world.rules.terrains)
        return tuple((terrains.index(each.scope), each.amount) for _, each in found if each.scope)

    return world.memo(("easy_ground", unit.seat), gather, effects)


def step_cost_for(world: World, unit: Unit, origin: Tile, tile: Tile) -> int:
    cost = step_cost(world, origin, tile)
    for terrain, points in easy_ground(world, unit):
        if terrain == world.map.terrain[tile]:
            cost = min(cost, points)
    return cost
