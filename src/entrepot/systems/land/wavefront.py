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

_MARGIN = 10


class _Bits:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._column = column = grid.height + 1
        self.of_tile = [x * column + y for y in range(grid.height) for x in range(grid.width)]
        self.count = grid.width * column
        self._last = self.count - column
        self._first_column = (1 << column) - 1

    def of_tiles(self, tiles: Iterable[Tile]) -> int:
        return sum(1 << self.of_tile[tile] for tile in set(tiles))

    def of_mask(self, mask: NDArray[np.bool_]) -> int:
        columns = np.zeros((self._grid.width, self._column), bool)
        columns[:, :-1] = mask.reshape(-1, self._grid.width).T
        return int.from_bytes(np.packbits(columns, bitorder="little").tobytes(), "little")

    def strips(self, origin: Tile, goals: Collection[Tile]) -> list[range]:
        """The bits of the columns round the way to a lone goal, and then those of the whole map."""
        grid, whole = self._grid, range(self.count)
        if len(goals) > 1:
            return [whole]
        west, east = sorted(tile % grid.width for tile in (origin, *goals))
        if grid.wraps and 2 * (east - west) > grid.width:
            west, east = east, west + grid.width
        first, columns = west - _MARGIN, east - west + 1 + 2 * _MARGIN
        if 3 * columns > 2 * grid.width:
            return [whole]
        first = first % grid.width if grid.wraps else max(0, first)
        return [range(first * self._column, (first + columns) * self._column), whole]

    def cut(self, sets: list[int], strip: range) -> list[int]:
        """Their bits within the strip, counted from its start."""
        if self._grid.wraps and strip.stop > self.count:
            sets = [tiles | tiles << self.count for tiles in sets]
        inside = (1 << len(strip)) - 1
        return [tiles >> strip.start & inside for tiles in sets]

    def last_tile(self, tiles: int, strip: range) -> Tile:
        return self._grid.tile(*divmod(strip.start + tiles.bit_length() - 1, self._column))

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
        self._open = [water, water, water | lone_ports, charted]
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
        start, sought = bits.of_tiles([origin]), bits.of_tiles(last_steps)
        if not sought or any(basin & start and not basin & sought for basin in self._basins):
            return None
        opens = self._open
        if avoid:
            unbarred = ~bits.of_tiles(avoid)
            opens = [tiles & unbarred for tiles in opens]
        # Most ways keep to the columns between their ends, and short integers shift sooner.
        for strip in bits.strips(origin, goals):
            near_start, near_sought, *near_opens = bits.cut([start, sought, *opens], strip)
            waves = self._flood(near_start, near_sought, near_opens)
            if found := waves[-1] & near_sought:
                end = bits.last_tile(found, strip)
                return self._retrace(waves, end, strip) + last_steps[end]
        if not avoid:
            self._basins.append(waves[-1])
        return None

    def _flood(self, wave: int, sought: int, opens: list[int]) -> list[int]:
        """Until a wave finds what is sought, or they stop growing. Each holds all before it."""
        waves, spread, turns = [wave], self._bits.spread, cycle(opens)
        while not wave & sought and (len(waves) <= len(opens) or wave != waves[-1 - len(opens)]):
            waves.append(wave := wave | spread(wave) & next(turns))
        return waves

    def _retrace(self, waves: list[int], tile: Tile, strip: range) -> list[Tile]:
        path, bit_of, bits, first = [], self._bits.of_tile, self._bits.count, strip.start
        for wave in reversed(waves):
            if not wave >> (bit_of[tile] - first) % bits & 1:
                path.append(tile)
                for near in self._grid.neighbours[tile]:
                    if wave >> (bit_of[near] - first) % bits & 1:
                        tile = near
                        break
        return path[::-1]
