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
        by_land = world.memo(
            "by_land", lambda: {tile: _by_land(world, tile, towns) for tile in towns}, towns
        )
        return {
            town: sorted({*by_land[tile], *_by_road(world, tile, towns, paved)})
            for tile, town in towns.items()
        }

    return world.memo("land_connections", survey, stamp=(paved, towns))


def _by_road(world: World, start: Tile, towns: _Towns, paved: bytes) -> list[SettlementId]:
    has_road = any(map(paved.__getitem__, world.grid.neighbours[start]))
    return _reached(world, start, towns, paved.__getitem__) if has_road else []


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
        found += [towns[tile] for tile in around if tile in towns]
        frontier, steps = {t for t in around if is_open(t) and t not in towns}, steps - 1
    return found
