"""A nearly best way over water, found a whole wave of tiles at a time.

A set of tiles is an integer with a bit for each, so a few shifts move every tile in it one step.
A long voyage then costs a tenth of what Dijkstra's search does.
"""

from collections.abc import Collection, Iterable
from itertools import cycle

import numpy as np
from numpy.typing import NDArray

from entrepot.core.ids import Tile
from entrepot.systems.land.search import Ground


def _bits(mask: NDArray[np.bool_]) -> int:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


def _bits_of(tiles: Iterable[Tile]) -> int:
    return sum(1 << tile for tile in set(tiles))


class Waters:
    """A ship's ground. Of every four waves, three enter the unknown and one passes a port."""

    def __init__(self, ground: Ground, plain_cost: int) -> None:
        self._grid = grid = ground.grid
        self._ashore = ground.links
        passable = np.frombuffer(ground.passable, bool)
        afloat = passable & (np.frombuffer(ground.links, np.uint8) == 0)
        ports = passable & ~afloat
        water = _bits(afloat)
        charted = _bits(afloat & (np.frombuffer(ground.enter, np.uint8) <= plain_cost))
        # No ship steps from one port straight into the next.
        self._open = (water, water, water | _bits(ports & (grid.beside(ports) == 0)), charted)
        self._west_edge = ((1 << grid.size) - 1) // ((1 << grid.width) - 1)
        self._east_edge = self._west_edge << (grid.width - 1)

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
        sought, allowed = _bits_of(last_steps), ~_bits_of(avoid)
        opens = cycle([tiles & allowed for tiles in self._open])
        waves = [1 << origin]
        while not (found := waves[-1] & sought):
            if len(waves) > len(self._open) and waves[-1] == waves[-1 - len(self._open)]:
                return None
            waves.append(waves[-1] | self._spread(waves[-1]) & next(opens))
        end = found.bit_length() - 1
        return self._retrace(waves, end) + last_steps[end]

    def _spread(self, tiles: int) -> int:
        width = self._grid.width
        west, east = tiles & self._west_edge, tiles & self._east_edge
        row = tiles | (tiles ^ west) >> 1 | (tiles ^ east) << 1
        if self._grid.wraps:
            row |= west << (width - 1) | east >> (width - 1)
        return row | row << width | row >> width

    def _retrace(self, waves: list[int], tile: Tile) -> list[Tile]:
        """Each wave holds all the earlier ones."""
        path = []
        for wave in reversed(waves):
            if not wave >> tile & 1:
                path.append(tile)
                tile = next(near for near in self._grid.neighbours[tile] if wave >> near & 1)
        return path[::-1]
