"""Whether a land unit should wait for a ship, or can make the crossing by itself."""

import numpy as np
from numpy.typing import NDArray

from entrepot.core.grid import steps_to_nearest
from entrepot.core.ids import Tile
from entrepot.kernel import Unit, World
from entrepot.systems.land.paths import joined_to
from entrepot.systems.land.regions import landmass
from entrepot.systems.land.sight import is_explored
from entrepot.systems.units.explorers import seafaring_of
from entrepot.systems.units.journeys import gait_of, plan

_LONGEST_DETOUR = 16


def needs_ship(world: World, unit: Unit, goal: Tile) -> bool:
    if landmass(world, unit.tile) == landmass(world, goal):
        return False
    seafaring = seafaring_of(world, unit)
    if unit.carrier or not seafaring:
        return True
    is_under_way = unit.path[-1:] == [goal]
    return not (seafaring == "any" or is_under_way or _knows_a_short_way(world, unit, goal))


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
    # One search of the chart rules out most of them.
    gait = gait_of(world, unit)._replace(charted=True)
    is_joined = joined_to(world, unit.seat, gait, unit.tile)
    for mass in np.unique(masses[overseas & is_joined]).tolist():
        tiles = np.flatnonzero(overseas & (masses == mass))
        nearest = int(tiles[steps_to_nearest(world.grid, tiles, [unit.tile]).argmin()])
        overseas[tiles] = needs_ship(world, unit, nearest)
    return overseas


def _knows_a_short_way(world: World, unit: Unit, goal: Tile) -> bool:
    """One who keeps to the coast could follow an unknown shore for ever."""
    way = plan(world, unit, [goal]) or []
    is_short = len(way) <= world.grid.steps(unit.tile, goal) + _LONGEST_DETOUR
    is_charted = all(is_explored(world, unit.seat, tile) for tile in way)
    return way[-1:] == [goal] and is_short and is_charted
