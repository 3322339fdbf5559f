"""Square tiles with eight neighbours, on a map that may wrap east to west."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from entrepot.core.ids import NOWHERE, Tile

# The four straight directions come first: rivers flow only along them.
DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0), (-1, -1), (1, -1), (1, 1), (-1, 1))
STRAIGHT = 4


class Grid:
    def __init__(self, width: int, height: int, wraps: bool) -> None:
        self.width = width
        self.height = height
        self.wraps = wraps
        self.size = width * height
        table = [[self.offset(tile, *step) for step in DIRECTIONS] for tile in range(self.size)]
        self.rows = table
        """Each tile's neighbour in each direction, NOWHERE beyond the edge."""
        self.table: NDArray[np.int32] = np.array(table, dtype=np.int32)
        self.neighbours = [tuple(tile for tile in row if tile != NOWHERE) for row in table]
        self._squares: dict[tuple[Tile, int, bool], tuple[Tile, ...]] = {}

    def __contains__(self, tile: Tile) -> bool:
        return 0 <= tile < self.size

    def xy(self, tile: Tile) -> tuple[int, int]:
        return tile % self.width, tile // self.width

    def tile(self, x: int, y: int) -> Tile:
        if self.wraps:
            x %= self.width
        return y * self.width + x if 0 <= x < self.width and 0 <= y < self.height else NOWHERE

    def offset(self, tile: Tile, dx: int, dy: int) -> Tile:
        return self.tile(tile % self.width + dx, tile // self.width + dy)

    def gap(self, a: Tile, b: Tile) -> tuple[int, int]:
        """Columns and rows between two tiles, the short way round."""
        width = self.width
        dx = abs(a % width - b % width)
        if self.wraps and 2 * dx > width:
            dx = width - dx
        return dx, abs(a // width - b // width)

    def steps(self, a: Tile, b: Tile) -> int:
        """Moves from one tile to the other, a diagonal counting as one."""
        return max(self.gap(a, b))

    def distance(self, a: Tile, b: Tile) -> int:
        """The rules' measure, in which a diagonal counts one and a half."""
        dx, dy = self.gap(a, b)
        return dx + dy // 2 if dx > dy else dy + dx // 2

    def square(self, centre: Tile, radius: int, corners: bool = True) -> tuple[Tile, ...]:
        """The tiles within `radius` steps, the centre included, row by row."""
        key = (centre, radius, corners)
        if key not in self._squares:
            span = range(-radius, radius + 1)
            tiles = dict.fromkeys(
                self.offset(centre, dx, dy)
                for dy in span
                for dx in span
                if corners or abs(dx) + abs(dy) < 2 * radius
            )
            self._squares[key] = tuple(tile for tile in tiles if tile != NOWHERE)
        return self._squares[key]


def steps_to_nearest(grid: Grid, tiles: NDArray[np.intp], anchors: list[Tile]) -> NDArray[np.intp]:
    """`Grid.steps` for many tiles at once, each to the nearest anchor."""
    others = np.array(anchors)[:, None]
    across = np.abs(tiles % grid.width - others % grid.width)
    if grid.wraps:
        across = np.minimum(across, grid.width - across)
    down = np.abs(tiles // grid.width - others // grid.width)
    steps: NDArray[np.intp] = np.maximum(across, down).min(axis=0)
    return steps


@lru_cache(maxsize=8)
def grid_of(width: int, height: int, wraps: bool) -> Grid:
    return Grid(width, height, wraps)
