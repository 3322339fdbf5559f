"""Whether a land unit should wait for a ship, or can make the crossing by itself."""

import numpy as np
from numpy.typing import NDArray

from entrepot.core.ids import Tile
from entrepot.kernel import Unit, World
from entrepot.systems.land.paths import within_steps
from entrepot.systems.land.regions import landmass
from entrepot.systems.units.explorers import seafaring_of
from entrepot.systems.units.journeys import gait_of

_LONGEST_DETOUR = 16


def needs_ship(world: World, unit: Unit, goal: Tile) -> bool:
    if landmass(world, unit.tile) == landmass(world, goal):
        return False
    seafaring = seafaring_of(world, unit)
    if unit.carrier or not seafaring:
        return True
    is_under_way = unit.path[-1:] == [goal]
    return not (seafaring == "any" or is_under_way or _by_a_short_way(world, unit, [goal]))


def shores(world: World) -> NDArray[np.int64]:
    """The landmass of every tile."""
    return world.memo("landmass_array", lambda: np.array(world.regions.of))


def beyond_reach(world: World, unit: Unit, among: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """`needs_ship` for many tiles at once. Each landmass is judged by the nearest of them."""
    masses = shores(world)
    overseas: NDArray[np.bool_] = among & (masses != landmass(world, unit.tile))
    if unit.carrier or not (seafaring_of(world, unit) and overseas.any()):
        return overseas
    if seafaring_of(world, unit) == "any":
        return np.zeros_like(overseas)
    tiles = np.flatnonzero(overseas)
    by_nearness = tiles[world.grid.steps_to_nearest(tiles, [unit.tile]).argsort(kind="stable")]
    nearest = by_nearness[np.unique(masses[by_nearness], return_index=True)[1]].tolist()
    for goal in _by_a_short_way(world, unit, nearest):
        overseas &= masses != landmass(world, goal)
    return overseas


def _by_a_short_way(world: World, unit: Unit, goals: list[Tile]) -> list[Tile]:
    """By the chart, as one who keeps to the coast could follow an unknown shore for ever."""
    gait = gait_of(world, unit)._replace(charted=True)
    allowed = {goal: world.grid.steps(unit.tile, goal) + _LONGEST_DETOUR for goal in goals}
    under_way = [goal for goal in unit.path[-1:] if goal in allowed]
    return under_way + within_steps(world, unit.seat, gait, unit.tile, allowed)
