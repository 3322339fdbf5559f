"""Ways across the map as one nation has charted it. Unexplored tiles are hoped to be passable."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

import numpy as np

from entrepot.core.grid import steps_to_nearest
from entrepot.core.ids import Seat, Tile
from entrepot.model.land import PAVED, RIVER, SITE
from entrepot.model.world import World
from entrepot.systems.land.regions import regions
from entrepot.systems.land.search import ASHORE, BY_RIVER, BY_ROAD, FAR, Costs, Ground, TooWinding

Seafaring = Literal["", "coast", "any"]

_DEAREST_STEP = 255
_MOVES_LOST_IN_PORT = 4


class Gait(NamedTuple):
    """All that a path depends on, of the unit that takes it."""

    sails: bool
    points: int
    """A turn's movement, which is the most that any one step costs."""
    charted: bool = False
    """It learns nothing on its way, and so keeps to explored tiles."""
    seafaring: Seafaring = ""
    """The water that a land unit crosses without a ship."""
    easy_ground: tuple[tuple[int, int], ...] = ()
    """Terrains by their byte, each with the most that entering it costs."""


def step_cost(world: World, origin: Tile, tile: Tile) -> int:
    """In movement points. `_survey` holds the same rule for a whole map at once."""
    rules = world.rules.units
    terrain = world.terrain(tile)
    here, there = world.map.features[origin], world.map.features[tile]
    if not terrain.water and not world.terrain(origin).water:
        along_river = here & RIVER and there & RIVER and 0 in world.grid.gap(origin, tile)
        if along_river or (here & PAVED and there & PAVED):
            return rules.road_cost
    return rules.points_per_move * (1 if there & SITE else terrain.move)


def _survey(world: World, seat: Seat, gait: Gait) -> Ground:
    rules = world.rules
    chart = world.nation(seat).chart
    terrain = np.frombuffer(chart.terrain or world.map.terrain, dtype=np.uint8)
    features = np.frombuffer(chart.features or world.map.features, dtype=np.uint8)
    unknown = terrain == 0
    own = np.zeros_like(unknown)
    own[[settlement.tile for settlement in world.settlements_of(seat)]] = True
    move, quick = rules.units.points_per_move, rules.units.road_cost

    if gait.sails:
        sea = regions(world).open_sea_mask
        passable = unknown | sea | own
        # Entering a port ends a ship's turn.
        enter = np.where(own, _MOVES_LOST_IN_PORT * move, move + unknown)
        links = ASHORE * (~unknown & ~sea)
    else:
        water = np.array([t.water for t in rules.terrain_table])[terrain]
        site = features & SITE != 0
        passable = ~water & (own | ~site)
        if gait.seafaring:
            coastal = (~water & ~unknown)[world.grid.table].any(axis=1)
            passable |= water & (coastal | (gait.seafaring == "any"))
        by_terrain = [min(t.move * move, gait.points) for t in rules.terrain_table]
        by_terrain[0] = 2 * move
        for ground, points in gait.easy_ground:
            by_terrain[ground] = min(by_terrain[ground], points)
        enter = np.where(site, move, np.array(by_terrain)[terrain])
        links = BY_ROAD * (features & PAVED != 0) + BY_RIVER * ((features & RIVER != 0) & ~water)

    if gait.charted:
        passable &= ~unknown
    return Ground(
        world.grid,
        np.minimum(enter, _DEAREST_STEP).astype(np.uint8).tobytes(),
        passable.tobytes(),
        links.astype(np.uint8).tobytes(),
        min(quick, _DEAREST_STEP),
        # A person is owed the best way. For the rest, a nearly best one is found far sooner.
        least=(move if gait.sails else quick) if world.nation(seat).human else move + 1,
    )


def _ground(world: World, seat: Seat, gait: Gait) -> Ground:
    if gait.sails:
        # All ships find the sea alike, and so can share one survey.
        gait = Gait(sails=True, points=0, charted=gait.charted)
    if not world.nation(seat).chart.terrain:
        stamp: object = (bytes(world.map.terrain), bytes(world.map.features))
    else:
        stamp = world.chart_edits.get(seat, 0)
    own = tuple(settlement.tile for settlement in world.settlements_of(seat))
    return world.memo(("paths", seat, gait), lambda: _survey(world, seat, gait), (stamp, own))


def distances(
    world: World, seat: Seat, gait: Gait, goals: Sequence[Tile], limit: float = FAR
) -> Costs:
    """Movement points from every tile to the nearest goal; infinite beyond the limit."""
    return _ground(world, seat, gait).field(goals, limit)


def find_path(
    world: World,
    seat: Seat,
    gait: Gait,
    origin: Tile,
    goals: Sequence[Tile],
    avoid: Collection[Tile] = (),
) -> list[Tile] | None:
    """The steps to a near goal, or to its side if it cannot be entered. None if there is no way."""
    goal_set = set(goals)
    if origin in goal_set:
        return []
    if not goals:
        return None
    ground = _ground(world, seat, gait)
    aim = goals[0]
    if len(goals) > 1:
        aim = goals[int(steps_to_nearest(world.grid, np.array(goals), [origin]).argmin())]
    try:
        path = ground.direct_path(origin, aim, goal_set, avoid)
    except TooWinding:
        path = ground.descend(ground.field(goals, FAR, avoid), origin, goal_set)
    return path if not path or ground.passable[path[-1]] else path[:-1]
