"""Which settlements are joined directly by road."""

import numpy as np

from entrepot.core.ids import SettlementId, Tile
from entrepot.kernel import World
from entrepot.kernel.land import PAVED


def road_neighbours(world: World) -> dict[SettlementId, list[SettlementId]]:
    """For each settlement, those that a road reaches without passing through a third."""
    paved = (np.frombuffer(world.map.features, dtype=np.uint8) & PAVED).tobytes()
    towns = {s.tile: s.id for s in world.state.settlements.values() if s.kind == "colony"}

    def survey() -> dict[SettlementId, list[SettlementId]]:
        return {town: _down_the_road(world, tile, paved, towns) for tile, town in towns.items()}

    return world.memo("road_neighbours", survey, stamp=(paved, towns))


def _down_the_road(
    world: World, start: Tile, paved: bytes, towns: dict[Tile, SettlementId]
) -> list[SettlementId]:
    seen, frontier, found = {start}, [start], []
    while frontier:
        for tile in world.grid.neighbours[frontier.pop()]:
            if paved[tile] and tile not in seen:
                seen.add(tile)
                if tile in towns:
                    found.append(towns[tile])
                else:
                    frontier.append(tile)
    return sorted(found)
