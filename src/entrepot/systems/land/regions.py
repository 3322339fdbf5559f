"""Landmasses, seas and lakes. Water never becomes land, so all is worked out once."""

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from entrepot.core.ids import NOWHERE, Tile
from entrepot.model.world import World


class Regions:
    def __init__(self, world: World) -> None:
        terrain = np.frombuffer(world.map.terrain, dtype=np.uint8)
        table = world.grid.table
        water = np.array([t.water for t in world.rules.terrain_table])[terrain]
        lanes = np.array([t.high_seas for t in world.rules.terrain_table])[terrain]
        beside = table != NOWHERE
        tiles, directions = np.nonzero(beside & (water[table] == water[:, None]))
        links = coo_array(
            (np.ones(len(tiles)), (tiles, table[tiles, directions])), shape=(len(water),) * 2
        )
        labels = connected_components(links, directed=False)[1]
        # On a map drawn without high seas, the largest water is the open one.
        seas = labels[lanes] if lanes.any() else np.bincount(labels, weights=water).argmax()
        open_sea = water & np.isin(labels, seas)

        self.open_sea_mask: NDArray[np.bool_] = open_sea
        self.of: list[int] = labels.tolist()
        """The number of each tile's landmass or body of water."""
        self.sizes: list[int] = np.bincount(labels).tolist()
        self.open_sea: list[bool] = open_sea.tolist()
        self.port: list[bool] = (~water & (beside & open_sea[table]).any(axis=1)).tolist()
        self.water_neighbours: list[int] = (beside & water[table]).sum(axis=1).tolist()


def regions(world: World) -> Regions:
    return world.memo("regions", lambda: Regions(world))


def landmass(world: World, tile: Tile) -> int:
    return regions(world).of[tile]


def is_open_sea(world: World, tile: Tile) -> bool:
    return regions(world).open_sea[tile]


def is_port(world: World, tile: Tile) -> bool:
    """Land beside the open sea."""
    return regions(world).port[tile]
