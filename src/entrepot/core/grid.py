"""Square tiles with eight neighbours, on a map that may wrap east to west."""

from collections.abc import Iterable, Sequence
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
        apart = [min(dx, width - dx) if wraps else dx for dx in range(width)]
        self.across = apart + apart[:0:-1]
        """The columns between two, the short way round, by their difference of either sign."""
        table = [[self.offset(tile, *step) for step in DIRECTIONS] for tile in range(self.size)]
        self.rows = table
        """Each tile's neighbour in each direction, NOWHERE beyond the edge."""
        self.table: NDArray[np.int32] = np.array(table, dtype=np.int32)
        self.neighbours = [tuple(tile for tile in row if tile != NOWHERE) for row in table]
        self._tiles = list(range(self.size))
        """Squares share these numbers, or each would hold copies of its own."""
        self._squares: dict[tuple[Tile, int, bool], tuple[Tile, ...]] = {}
        down = np.abs(np.arange(1 - height, height, dtype=np.intp))[:, None]
        self._steps_off = np.maximum(down, np.roll(self.across, width - 1))
        """The steps from its middle to every offset that two tiles can have."""
        rows, columns = np.divmod(np.arange(self.size), width)
        self._places = rows * (2 * width - 1) + columns
        """Two tiles' places differ by their offset in `_steps_off`, counted flat."""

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
        return self.across[a % width - b % width], abs(a // width - b // width)

    def steps(self, a: Tile, b: Tile) -> int:
        """Moves from one tile to the other, a diagonal counting as one."""
        # `gap`, written out, as this is the most called function in the game.
        dx, dy = self.across[a % self.width - b % self.width], a // self.width - b // self.width
        return dx if -dx <= dy <= dx else abs(dy)

    def steps_from(self, tile: Tile) -> NDArray[np.intp]:
        """`steps` to every tile."""
        x, y = self.width - 1 - tile % self.width, self.height - 1 - tile // self.width
        steps: NDArray[np.intp] = self._steps_off[y : y + self.height, x : x + self.width].flatten()
        return steps

    def steps_to_nearest(self, tiles: NDArray[np.intp], anchors: list[Tile]) -> NDArray[np.intp]:
        """`steps` for many tiles at once, each to the nearest anchor."""
        places, middle = self._places[tiles], self._steps_off.size // 2
        if len(anchors) == 1:
            return np.asarray(self._steps_off.take(places + (middle - self._places[anchors[0]])))
        offsets = places + (middle - self._places[anchors])[:, None]
        return np.asarray(self._steps_off.take(offsets).min(axis=0))

    def distance(self, a: Tile, b: Tile) -> int:
        """The rules' measure, in which a diagonal counts one and a half."""
        dx, dy = self.gap(a, b)
        return dx + dy // 2 if dx > dy else dy + dx // 2

    def square(self, centre: Tile, radius: int, corners: bool = True) -> tuple[Tile, ...]:
        """The tiles within `radius` steps, the centre included, row by row."""
        key = (centre, radius, corners)
        found = self._squares.get(key)
        if found is None:
            found = self._squares[key] = self._lay_square(centre, radius, corners)
        return found

    def _lay_square(self, centre: Tile, radius: int, corners: bool) -> tuple[Tile, ...]:
        x, y = self.xy(centre)
        radius = min(radius, max(self.width, self.height))  # effects can add up to any sight
        width, tiles = self.width, list[Tile]()
        for row in range(max(0, y - radius), min(self.height, y + radius + 1)):
            half = radius if corners or abs(row - y) < radius else radius - 1
            if half <= x < width - half:
                tiles += self._tiles[row * width + x - half : row * width + x + half + 1]
            else:
                span = range(x - half, x + half + 1)
                tiles += [row * width + at % width for at in span if self.wraps or 0 <= at < width]
        return tuple(tiles if 2 * radius < width else dict.fromkeys(tiles))

    def beside(self, mask: NDArray[np.bool_]) -> NDArray[np.uint8]:
        """For every tile, how many of its neighbours are in the mask."""
        padded = np.zeros((self.height + 2, self.width + 2), np.uint8)
        padded[1:-1, 1:-1] = mask.reshape(self.height, self.width)
        if self.wraps:
            padded[:, 0], padded[:, -1] = padded[:, -2], padded[:, 1]
        threes = padded[:, :-2] + padded[:, 1:-1] + padded[:, 2:]
        counts: NDArray[np.uint8] = threes[:-2] + threes[1:-1] + threes[2:] - padded[1:-1, 1:-1]
        return counts.ravel()

    def squares(self, centres: Sequence[Tile], radius: int) -> NDArray[np.intp]:
        """The tiles within `radius` steps of each centre, once for every centre that is so near."""
        tiles, span = np.array(centres, np.intp)[:, None, None], np.arange(-radius, radius + 1)
        rows, columns = tiles // self.width + span[:, None], tiles % self.width + span
        if self.wraps:
            columns = columns[:, :, : self.width] % self.width
        on_map = (rows >= 0) & (rows < self.height) & (columns >= 0) & (columns < self.width)
        found: NDArray[np.intp] = (rows * self.width + columns)[on_map]
        return found


def by_byte(layer: bytearray, values: Iterable[int]) -> NDArray[np.uint8]:
    """A map layer with each byte looked up in `values`, far sooner than by NumPy's indexing."""
    return np.frombuffer(layer.translate(bytes(values).ljust(256, b"\0")), np.uint8)


@lru_cache(maxsize=8)
def grid_of(width: int, height: int, wraps: bool) -> Grid:
    return Grid(width, height, wraps)
