"""Landmasses, seas and lakes. Water never becomes land, so all is worked out once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from entrepot.core.grid import Grid
from entrepot.core.ids import NOWHERE
from entrepot.kernel.land import Terrain


class Regions:
    def __init__(self, grid: Grid, layer: bytearray, terrains: Sequence[Terrain]) -> None:
        terrain = np.frombuffer(layer, dtype=np.uint8)
        table = grid.table
        water = np.array([t.water for t in terrains])[terrain]
        lanes = np.array([t.high_seas for t in terrains])[terrain]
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
        self.water: list[bool] = water.tolist()
        self.open_sea: list[bool] = open_sea.tolist()
        self.port: list[bool] = (~water & (beside & open_sea[table]).any(axis=1)).tolist()
        self.water_neighbours: list[int] = (beside & water[table]).sum(axis=1).tolist()
