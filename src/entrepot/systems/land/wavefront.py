"""Searches that take a whole wave of tiles at a time.

A set of tiles is an integer with a bit for each, so a few shifts move every tile in it one step.
The bits run down each column in turn, with a spare one at its foot to keep the columns apart.
"""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from itertools import cycle

import numpy as np
from numpy.typing import NDArray

from entrepot.core.grid import Grid
from entrepot.core.ids import Tile
from entrepot.systems.land.search import Ground


class _Bits:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._column = column = grid.height + 1
        self.of_tile = [x * column + y for y in range(grid.height) for x in range(grid.width)]
        self._last = (grid.width - 1) * column
        self._first_column = (1 << column) - 1

    def of_tiles(self, tiles: Iterable[Tile]) -> int:
        return sum(1 << self.of_tile[tile] for tile in set(tiles))

    def of_mask(self, mask: NDArray[np.bool_]) -> int:
        columns = np.zeros((self._grid.width, self._column), bool)
        columns[:, :-1] = mask.reshape(-1, self._grid.width).T
        return int.from_bytes(np.packbits(columns, bitorder="little").tobytes(), "little")

    def last_tile(self, tiles: int) -> Tile:
        return self._grid.tile(*divmod(tiles.bit_length() - 1, self._column))

    def spread(self, tiles: int) -> int:
        """The tiles and all beside them, with spare bits that a mask must clear."""
        column = self._column
        tall = tiles | tiles << 1 | tiles >> 1
        spread = tall | tall << column | tall >> column
        if self._grid.wraps:
            if west := tall & self._first_column:
                spread |= west << self._last
            if east := tall >> self._last:
                spread |= east & self._first_column
        return spread


_bits_for = lru_cache(maxsize=8)(_Bits)


def reached_within(
    grid: Grid, passable: NDArray[np.bool_], origin: Tile, most_steps: Mapping[Tile, int]
) -> list[Tile]:
    """The goals to which some way leads in no more steps than each is allowed."""
    bits = _bits_for(grid)
    open_tiles, wave = bits.of_mask(passable), 1 << bits.of_tile[origin]
    reached, steps = [], 0
    for goal in sorted(most_steps, key=most_steps.__getitem__):
        bit = 1 << bits.of_tile[goal]
        while steps < most_steps[goal] and not wave & bit:
            before, wave, steps = wave, wave | bits.spread(wave) & open_tiles, steps + 1
            if wave == before:
                steps = grid.size
        if wave & bit:
            reached.append(goal)
    return reached


class Waters:
    """A ship's ground. Of every four waves, three enter the unknown and one passes a port."""

    def __init__(self, ground: Ground, plain_cost: int) -> None:
        self._grid = grid = ground.grid
        self._bits = bits = _bits_for(grid)
        self._ashore = ground.links
        passable = np.frombuffer(ground.passable, bool)
        afloat = passable & (np.frombuffer(ground.links, np.uint8) == 0)
        ports = passable & ~afloat
        water = bits.of_mask(afloat)
        charted = bits.of_mask(afloat & (np.frombuffer(ground.enter, np.uint8) <= plain_cost))
        # No ship steps from one port straight into the next.
        lone_ports = bits.of_mask(ports & (grid.beside(ports) == 0))
        self._open = (water, water, water | lone_ports, charted)
        self._basins: list[int] = []
        """The whole of each sea that a search has found no way out of."""

    def way(
        self, origin: Tile, goals: Collection[Tile], avoid: Collection[Tile]
    ) -> list[Tile] | None:
        """A nearly best one. A goal ashore is entered from the water beside it."""
        bits = self._bits
        last_steps: dict[Tile, list[Tile]] = {}
        for goal in sorted(set(goals) - set(avoid)):
            if not self._ashore[goal]:
                last_steps[goal] = []
                continue
            for near in self._grid.neighbours[goal]:
                if not self._ashore[near]:
                    last_steps.setdefault(near, [goal])
        sought, barred = bits.of_tiles(last_steps), bits.of_tiles(avoid)
        wave = 1 << bits.of_tile[origin]
        if any(basin & wave and not basin & sought for basin in self._basins):
            return None
        opens = cycle([tiles & ~barred for tiles in self._open] if barred else self._open)
        waves = [wave]
        while not (found := wave & sought):
            if len(waves) > len(self._open) and wave == waves[-1 - len(self._open)]:
                if not barred:
                    self._basins.append(wave)
                return None
            waves.append(wave := wave | bits.spread(wave) & next(opens))
        end = bits.last_tile(found)
        return self._retrace(waves, end) + last_steps[end]

    def _retrace(self, waves: list[int], tile: Tile) -> list[Tile]:
        """Each wave holds all the earlier ones."""
        path, bit_of = [], self._bits.of_tile
        for wave in reversed(waves):
            if not wave >> bit_of[tile] & 1:
                path.append(tile)
                for near in self._grid.neighbours[tile]:
                    if wave >> bit_of[near] & 1:
                        tile = near
                        break
        return path[::-1]
