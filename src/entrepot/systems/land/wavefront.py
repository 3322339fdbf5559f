"""A nearly best way over water, found a whole wave of tiles at a time.

A set of tiles is an integer with a bit for each, so a few shifts move every tile in it one step.
The bits run down each column in turn, with a spare one at its foot to keep the columns apart.
"""

from collections.abc import Collection, Iterable
from itertools import cycle

import numpy as np
from numpy.typing import NDArray

from entrepot.core.ids import Tile
from entrepot.systems.land.search import Ground


class Waters:
    """A ship's ground. Of every four waves, three enter the unknown and one passes a port."""

    def __init__(self, ground: Ground, plain_cost: int) -> None:
        self._grid = grid = ground.grid
        self._column = grid.height + 1
        self._ashore = ground.links
        passable = np.frombuffer(ground.passable, bool)
        afloat = passable & (np.frombuffer(ground.links, np.uint8) == 0)
        ports = passable & ~afloat
        water = self._bits(afloat)
        charted = self._bits(afloat & (np.frombuffer(ground.enter, np.uint8) <= plain_cost))
        # No ship steps from one port straight into the next.
        self._open = (water, water, water | self._bits(ports & (grid.beside(ports) == 0)), charted)

    def _bit(self, tile: Tile) -> int:
        return tile % self._grid.width * self._column + tile // self._grid.width

    def _bits_of(self, tiles: Iterable[Tile]) -> int:
        return sum(1 << self._bit(tile) for tile in set(tiles))

    def _bits(self, mask: NDArray[np.bool_]) -> int:
        columns = np.zeros((self._grid.width, self._column), bool)
        columns[:, :-1] = mask.reshape(-1, self._grid.width).T
        return int.from_bytes(np.packbits(columns, bitorder="little").tobytes(), "little")

    def way(
        self, origin: Tile, goals: Collection[Tile], avoid: Collection[Tile]
    ) -> list[Tile] | None:
        """A goal ashore is entered from the water beside it."""
        last_steps: dict[Tile, list[Tile]] = {}
        for goal in sorted(set(goals) - set(avoid)):
            if not self._ashore[goal]:
                last_steps[goal] = []
                continue
            for near in self._grid.neighbours[goal]:
                if not self._ashore[near]:
                    last_steps.setdefault(near, [goal])
        sought, barred = self._bits_of(last_steps), self._bits_of(avoid)
        opens = cycle([tiles & ~barred for tiles in self._open] if barred else self._open)
        waves = [1 << self._bit(origin)]
        while not (found := waves[-1] & sought):
            if len(waves) > len(self._open) and waves[-1] == waves[-1 - len(self._open)]:
                return None
            waves.append(waves[-1] | self._spread(waves[-1]) & next(opens))
        x, y = divmod(found.bit_length() - 1, self._column)
        end = self._grid.tile(x, y)
        return self._retrace(waves, end) + last_steps[end]

    def _spread(self, tiles: int) -> int:
        column = self._column
        tall = tiles | tiles << 1 | tiles >> 1
        spread = tall | tall << column | tall >> column
        if self._grid.wraps:
            last = (self._grid.width - 1) * column
            if west := tall & (1 << column) - 1:
                spread |= west << last
            if east := tall >> last:
                spread |= east & (1 << column) - 1
        return spread

    def _retrace(self, waves: list[int], tile: Tile) -> list[Tile]:
        """Each wave holds all the earlier ones."""
        path, bit = [], self._bit
        for wave in reversed(waves):
            if not wave >> bit(tile) & 1:
                path.append(tile)
                tile = next(near for near in self._grid.neighbours[tile] if wave >> bit(near) & 1)
        return path[::-1]
