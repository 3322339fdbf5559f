"""Ways across the map as one nation has charted it. Unexplored tiles are hoped to be passable."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from entrepot.core.grid import by_byte
from entrepot.core.ids import Seat, Tile
from entrepot.kernel import World
from entrepot.kernel.land import PAVED, RIVER, SITE
from entrepot.systems.land.search import ASHORE, BY_RIVER, BY_ROAD, FAR, Costs, Ground, TooWinding
from entrepot.systems.land.wavefront import Waters, reached_within

Seafaring = Literal["", "coast", "any"]

_DEAREST_STEP = 255
_MOVES_LOST_IN_PORT = 4
_PATIENCE = 24
"""Once A* has tried one tile in so many, compiled code over the whole map is quicker."""
_PATIENCE_AT_SEA = 48
"""In tiles, where waves can take over."""
_SITES = bytes(bool(features & SITE) for features in range(256))
_LINKS = bytes(BY_ROAD * bool(each & PAVED) | BY_RIVER * bool(each & RIVER) for each in range(256))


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


def _going(world: World, gait: Gait) -> tuple[bytes, bytes]:
    """For each terrain: what it costs a land unit, and whether it is water."""
    table, move = world.rules.terrain_table, world.rules.units.points_per_move
    costs = [2 * move, *(min(terrain.move * move, gait.points) for terrain in table[1:])]
    for ground, points in gait.easy_ground:
        costs[ground] = min(costs[ground], points)
    return bytes(min(cost, _DEAREST_STEP) for cost in costs), bytes(each.water for each in table)


def _survey(world: World, seat: Seat, gait: Gait) -> tuple[bytes, bytes, bytes]:
    """For each tile: what entering it costs, whether it is passable, and its links."""
    rules = world.rules
    chart = world.nation(seat).chart
    terrain = chart.terrain or world.map.terrain
    known = np.frombuffer(terrain, np.uint8) != 0
    own = np.zeros(len(known), bool)
    own[[settlement.tile for settlement in world.settlements_of(seat)]] = True
    move = rules.units.points_per_move

    if gait.sails:
        afloat = ~known | world.regions.open_sea_mask
        is_open = afloat | own
        enter = np.uint8(min(move, _DEAREST_STEP - 1)) + ~known
        # Entering a port ends a ship's turn.
        enter[own] = min(_MOVES_LOST_IN_PORT * move, _DEAREST_STEP)
        links = ~afloat * np.uint8(ASHORE)
    else:
        marks = chart.features or world.map.features
        costs, waters = world.memo(("going", gait), lambda: _going(world, gait))
        water = by_byte(terrain, waters).view(bool)
        site = by_byte(marks, _SITES).view(bool)
        is_open = ~water & (own | ~site)
        if gait.seafaring == "any":
            is_open |= water
        elif gait.seafaring:
            is_open |= water & (world.grid.beside(~water & known) > 0)
        enter = by_byte(terrain, costs)
        enter[site] = min(move, _DEAREST_STEP)
        links = by_byte(marks, _LINKS)
        links &= ~(water * np.uint8(BY_RIVER))

    if gait.charted:
        is_open &= known
    return enter.tobytes(), is_open.tobytes(), links.tobytes()


def _ground(world: World, seat: Seat, gait: Gait) -> Ground:
    if gait.sails:
        # All ships find the sea alike, and so can share one survey.
        gait = Gait(sails=True, points=0, charted=gait.charted)
    nation, quick = world.nation(seat), min(world.rules.units.road_cost, _DEAREST_STEP)
    ground = world.memo(("ground", seat, gait), lambda: Ground(world.grid, quick))
    own = world.settlements_of(seat)
    if not nation.chart.terrain:
        stamp: object = (bytes(world.map.terrain), bytes(world.map.features), [s.tile for s in own])
    else:
        stamp = (world.chart_edits.get(seat, 0), len(own))
    survey = world.memo(("survey", seat, gait), lambda: _survey(world, seat, gait), stamp)
    ground.lay(*survey)
    return ground


def _waters(world: World, seat: Seat, gait: Gait, ground: Ground) -> Waters:
    move = min(world.rules.units.points_per_move, _DEAREST_STEP - 1)
    return world.memo(
        ("waters", seat, gait.charted),
        lambda: Waters(ground, move),
        (ground.enter, ground.passable, ground.links),
    )


def distances(
    world: World, seat: Seat, gait: Gait, goals: Sequence[Tile], limit: float = FAR
) -> Costs:
    """Movement points from every tile to the nearest goal; infinite beyond the limit."""
    return _ground(world, seat, gait).field(goals, limit)


def passable(world: World, seat: Seat, gait: Gait) -> NDArray[np.bool_]:
    return np.frombuffer(_ground(world, seat, gait).passable, bool)


def within_steps(
    world: World, seat: Seat, gait: Gait, origin: Tile, most_steps: Mapping[Tile, int]
) -> list[Tile]:
    """The goals to which a way leads in so many steps, whatever those cost."""
    return reached_within(world.grid, passable(world, seat, gait), origin, most_steps)


def _expected_step(world: World, seat: Seat, gait: Gait) -> int:
    """What A* expects a step to cost. A nearly best way is found far sooner than the best."""
    rules = world.rules.units
    if not world.nation(seat).thorough:
        return rules.points_per_move + 1
    return rules.points_per_move if gait.sails else min(rules.road_cost, _DEAREST_STEP)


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
        aim = goals[int(world.grid.steps_to_nearest(np.array(goals), [origin]).argmin())]
    by_waves = gait.sails and not world.nation(seat).thorough
    patience = _PATIENCE_AT_SEA if by_waves else world.grid.size // _PATIENCE
    if by_waves and 2 * world.grid.steps(origin, aim) > patience:
        patience = 0
    least = _expected_step(world, seat, gait)
    try:
        path = ground.direct_path(origin, aim, goal_set, avoid, least, patience)
    except TooWinding:
        if by_waves:
            path = _waters(world, seat, gait, ground).way(origin, goal_set, avoid)
        else:
            path = ground.descend(ground.field(goals, FAR, avoid), origin, goal_set)
    return path if not path or ground.passable[path[-1]] else path[:-1]
