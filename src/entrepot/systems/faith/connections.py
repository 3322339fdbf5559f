"""Land connections: a road, or a short way by land, that passes no third settlement."""

from collections.abc import Callable

import numpy as np

from entrepot.core.ids import SettlementId, Tile
from entrepot.kernel import World
from entrepot.kernel.land import PAVED
from entrepot.systems.faith.rules import FaithRules

_Towns = dict[Tile, SettlementId]


def land_connections(world: World) -> dict[SettlementId, list[SettlementId]]:
    paved = (np.frombuffer(world.map.features, dtype=np.uint8) & PAVED).tobytes()
    towns = {s.tile: s.id for s in world.state.settlements.values() if s.kind == "colony"}

    def survey() -> dict[SettlementId, list[SettlementId]]:
        return {
            town: sorted(
                {*_by_land(world, tile, towns), *_reached(world, tile, towns, paved.__getitem__)}
            )
            for tile, town in towns.items()
        }

    return world.memo("land_connections", survey, stamp=(paved, towns))


def _by_land(world: World, start: Tile, towns: _Towns) -> list[SettlementId]:
    steps, water = world.of(FaithRules).conversion.land_steps, world.regions.water
    near = {tile: towns[tile] for tile in towns.keys() & world.grid.square(start, steps)}
    return world.memo(
        ("by_land", start),
        lambda: _reached(world, start, near, lambda t: not water[t], steps),
        near,
    )


def _reached(
    world: World, start: Tile, towns: _Towns, is_open: Callable[[Tile], int], steps: int = -1
) -> list[SettlementId]:
    seen, frontier, found = {start}, {start}, list[SettlementId]()
    while frontier and steps:
        around = {near for tile in frontier for near in world.grid.neighbours[tile]} - seen
        seen |= around
        found += [towns[tile] for tile in around & towns.keys()]
        frontier, steps = set(filter(is_open, around - towns.keys())), steps - 1
    return found
