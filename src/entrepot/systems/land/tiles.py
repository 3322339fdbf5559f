"""What lies on a tile, and changes to it."""

import numpy as np

from entrepot.core.ids import Tile
from entrepot.kernel import World
from entrepot.kernel.land import DEPLETED, Chart, Resource

_NO_RESOURCE = Resource("")


def has_feature(world: World, tile: Tile, feature: int) -> bool:
    return bool(world.map.features[tile] & feature)


def tiles_with(world: World, feature: int) -> list[Tile]:
    features = np.frombuffer(world.map.features, np.uint8)
    found: list[Tile] = np.flatnonzero(features & feature).tolist()
    return found


def add_feature(world: World, tile: Tile, feature: int) -> None:
    world.map.features[tile] |= feature


def remove_feature(world: World, tile: Tile, feature: int) -> None:
    world.map.features[tile] &= ~feature


def resource_at(world: World, tile: Tile, chart: Chart | None = None) -> Resource:
    """One with no name and no effect where the tile has none, or the chart shows none."""
    index = (chart or world.map).resource[tile]
    return world.rules.resources[world.rules.resource_ids[index]] if index else _NO_RESOURCE


def deposit_at(world: World, tile: Tile) -> str:
    return world.rules.deposit_ids[world.map.deposit[tile]]


def clear_forest(world: World, tile: Tile) -> None:
    world.map.terrain[tile] = world.rules.terrain_ids.index(world.terrain(tile).clears_to)
    place_resource(world, tile)


def deplete(world: World, tile: Tile) -> None:
    add_feature(world, tile, DEPLETED)
    place_resource(world, tile)


def place_resources(world: World) -> None:
    for tile in range(world.grid.size):
        place_resource(world, tile)


def place_resource(world: World, tile: Tile) -> None:
    """Work a tile's resource out anew, after a change to its terrain or its village."""
    resource = world.terrain(tile).resource
    present = resource and _in_pattern(world, tile) and _can_hold_resource(world, tile)
    world.map.resource[tile] = world.rules.resource_ids.index(resource) if present else 0


def _in_pattern(world: World, tile: Tile) -> bool:
    # The 1994 game's pattern, which its saves rely on: two tiles in each block of 4 by 4.
    x, y = world.grid.xy(tile)
    shift = 15 if world.terrain(tile).clears_to else 0
    key = (17 * (x // 4) + 19 * (y // 4) + world.map.resource_seed + shift) % 16
    return 4 * (x % 4) + y % 4 in (key, key ^ 10)


def _can_hold_resource(world: World, tile: Tile) -> bool:
    if tile in world.village_at or has_feature(world, tile, DEPLETED):
        return False
    return any(not world.terrain(near).water for near in world.grid.square(tile, 2, corners=False))
