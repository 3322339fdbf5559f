"""Two searches over the same costs: A* for an easy way, and a distance field for the rest."""

from array import array
from collections.abc import Collection, Sequence
from functools import lru_cache
from heapq import heappop, heappush

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from entrepot.core.grid import DIRECTIONS, STRAIGHT, Grid
from entrepot.core.ids import NOWHERE, Tile

Costs = NDArray[np.float64]

FAR = 1e6

# The bits of `Ground.links`. Two tiles that share one are quick, or barred, between them.
BY_ROAD = 1
BY_RIVER = 2
ASHORE = 4

_OPPOSITE = [DIRECTIONS.index((-dx, -dy)) for dx, dy in DIRECTIONS]


class TooWinding(Exception):
    """A* gave up."""


@lru_cache(maxsize=8)
def _edges(grid: Grid) -> tuple[NDArray[np.int32], NDArray[np.int32]]:
    """The columns and row starts of a sparse graph from every tile to its neighbours."""
    starts = np.arange(0, grid.table.size + 1, len(DIRECTIONS), dtype=np.int32)
    return np.maximum(grid.table, 0).ravel(), starts


class Ground:
    """What each tile costs one kind of unit of one nation. A goal may be entered even if barred."""

    def __init__(self, grid: Grid, quick: int) -> None:
        self.grid = grid
        self.quick = quick
        self.enter = self.passable = self.links = b""
        self._to_beat = array("i")
        """The cost to beat at each tile, which is 0 where it is barred."""
        self._graph: csr_array[np.float64] | None = None
        """Row t holds what it costs to enter t from each neighbour, as fields spread from goals."""
        self._graphed = (self.enter, self.passable, self.links)

    def lay(self, enter: bytes, passable: bytes, links: bytes) -> None:
        """Take in the latest survey."""
        if passable != self.passable:
            # One more at the end stands for NOWHERE.
            far = np.frombuffer(passable + b"\0", bool) * np.intc(FAR)
            self._to_beat = array("i", far.tobytes())
        self.enter, self.passable, self.links = enter, passable, links

    def direct_path(
        self,
        origin: Tile,
        aim: Tile,
        goals: Collection[Tile],
        avoid: Collection[Tile],
        least: int,
        patience: int,
    ) -> list[Tile] | None:
        """A* toward `aim`, ending at any goal. Raises `TooWinding` after trying so many tiles.

        The way found is the best if no step costs less than `least`.
        """
        # A large map is dear to copy for a short way, so what is marked is rubbed out again.
        best, came_from = self._to_beat, dict[Tile, Tile]()
        for tile in goals:
            best[tile] = int(FAR)
        for tile in (origin, *avoid):
            best[tile] = 0
        try:
            return self._search(origin, aim, goals, came_from, least, patience)
        finally:
            for tile in came_from:
                best[tile] = int(FAR)
            for tile in (origin, *goals, *avoid):
                best[tile] = int(FAR) * (tile != NOWHERE and self.passable[tile])

    def _search(
        self,
        origin: Tile,
        aim: Tile,
        goals: Collection[Tile],
        came_from: dict[Tile, Tile],
        least: int,
        patience: int,
    ) -> list[Tile] | None:
        grid, enter, links = self.grid, self.enter, self.links
        width, across, rows = grid.width, grid.across, grid.rows
        quick, best = self.quick, self._to_beat
        aim_x, aim_y = grid.xy(aim)
        frontier = [(0, 0, origin, 0)]
        for _ in range(patience):
            if not frontier:
                return None
            _, _, here, spent = heappop(frontier)
            if here in goals:
                path = [here]
                while (here := came_from[here]) != origin:
                    path.append(here)
                return path[::-1]
            if spent > best[here]:
                continue
            link = links[here]
            for tile in rows[here]:
                cost = spent + enter[tile]
                if link and (shared := link & links[tile]):
                    if shared & ASHORE:
                        continue
                    if shared & BY_ROAD or tile in rows[here][:STRAIGHT]:
                        cost = spent + quick
                if cost < best[tile]:
                    best[tile], came_from[tile] = cost, here
                    dx, dy = across[tile % width - aim_x], abs(tile // width - aim_y)
                    # Of equal ways, prefer the one nearer the aim and then the lower tile.
                    heappush(
                        frontier, (cost + least * (dx if dx > dy else dy), dx + dy, tile, cost)
                    )
        raise TooWinding

    def _costs_into(self, tiles: NDArray[np.intp]) -> Costs:
        links = np.frombuffer(self.links, np.uint8)
        beside = self.grid.table[tiles]
        is_open = np.frombuffer(self.passable, bool).take(beside) & (beside != NOWHERE)
        shared = links[tiles, None] & links.take(beside)
        shared[:, STRAIGHT:] &= ~np.uint8(BY_RIVER)
        costs = np.where(shared, self.quick, np.frombuffer(self.enter, np.uint8)[tiles, None])
        return np.where(is_open & (shared < ASHORE), costs, np.inf)

    def _latest_graph(self) -> "csr_array[np.float64]":
        """A chart changes by a few tiles at a time, so only their rows are made anew."""
        grid, survey = self.grid, (self.enter, self.passable, self.links)
        if self._graph is None:
            costs = self._costs_into(np.arange(grid.size)).ravel()
            self._graph = csr_array((costs, *_edges(grid)), (grid.size, grid.size))
        elif survey != self._graphed:
            now, then = (np.frombuffer(b"".join(s), np.uint8) for s in (survey, self._graphed))
            changed = np.flatnonzero(now != then) % grid.size
            tiles = np.append(changed, grid.table[changed])
            tiles = tiles[tiles != NOWHERE]
            self._graph.data.reshape(grid.table.shape)[tiles] = self._costs_into(tiles)
        self._graphed = survey
        return self._graph

    def field(
        self, goals: Sequence[Tile], limit: float = FAR, avoid: Collection[Tile] = ()
    ) -> Costs:
        graph = self._latest_graph()
        out_of_avoided = [
            near * len(DIRECTIONS) + _OPPOSITE[direction]
            for tile in avoid
            for direction, near in enumerate(self.grid.rows[tile])
            if near != NOWHERE
        ]
        usual = graph.data[out_of_avoided]
        graph.data[out_of_avoided] = np.inf
        try:
            field: Costs = dijkstra(graph, indices=list(goals), min_only=True, limit=limit)
        finally:
            graph.data[out_of_avoided] = usual
        return field

    def descend(self, field: Costs, origin: Tile, goals: Collection[Tile]) -> list[Tile] | None:
        """Walk down a field to its goal."""
        remaining, costs = field.data, self._latest_graph().data.data
        path: list[Tile] = []
        here = origin
        while here not in goals:
            # A passenger starts on a tile that it could not walk on.
            afloat = here == origin and not self.passable[here]
            options = [
                (
                    left + (0 if afloat else costs[tile * len(DIRECTIONS) + back]),
                    back >= STRAIGHT,
                    tile,
                )
                for tile, back in zip(self.grid.rows[here], _OPPOSITE, strict=True)
                if tile != NOWHERE and (left := remaining[tile]) <= remaining[here]
            ]
            if not options or min(options)[0] >= FAR:
                return None
            here = min(options)[2]
            path.append(here)
        return path
