"""Carriers of a nation at peace stand aside for a traveller who has no way round them."""

from entrepot.core.ids import NOBODY, Tile
from entrepot.kernel import Query, Unit, World
from entrepot.systems.units.movement import check_free_to_leave, check_step, step
from entrepot.systems.units.roster import place_unit

makes_way = Query[[Unit], bool]()


def would_make_way(world: World, unit: Unit, tile: Tile) -> bool:
    holder = world.holder(tile)
    if holder in (NOBODY, unit.seat) or tile in world.settlement_at or tile in world.village_at:
        return False
    standing = world.units_at(tile)
    return world.at_peace(unit.seat, holder) and all(
        each.carrier or makes_way(world, each) for each in standing
    )


def way_aside(world: World, unit: Unit, path: list[Tile]) -> Tile | None:
    """Where those on the path's first tile would go. They give up no place that it ends at."""
    tile = path[0]
    if len(path) < 2 or not would_make_way(world, unit, tile):
        return None
    if tile not in world.grid.neighbours[unit.tile] or check_free_to_leave(world, unit.tile):
        return None
    first = next(each for each in world.units_at(tile) if not each.carrier)
    free = [
        near
        for near in world.grid.neighbours[tile]
        if near not in world.settlement_at and not check_step(world, first, near)
        if world.terrain(near).water == world.terrain(tile).water
    ]
    is_alone = all(unit.id in (each.id, each.carrier) for each in world.units_at(unit.tile))
    is_alike = world.terrain(unit.tile).water == world.terrain(tile).water
    if is_alone and is_alike and unit.tile not in world.settlement_at:
        free.append(unit.tile)
    return min(free, key=lambda near: (near in path, near != unit.tile), default=None)


def step_past(world: World, unit: Unit, tile: Tile, aside: Tile) -> bool:
    standing = [each for each in world.units_at(tile) if not each.carrier]
    if has_stepped := step(world, unit, tile):
        for each in standing:
            place_unit(world, each, aside)
    return has_stepped
