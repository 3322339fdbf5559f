"""Two searches over the same costs: A* for an easy way, and a distance field for the rest."""

from collections.abc import Collection, Sequence
from functools import cached_property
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
_BARRED = np.uint8(8)

_OPPOSITE = [DIRECTIONS.index((-dx, -dy)) for dx, dy in DIRECTIONS]
_PATIENCE = 24
"""Once A* has tried one tile in so many, compiled code over the whole map is quicker."""


class TooWinding(Exception):
    """A* gave up."""


class Ground:
    """What each tile costs one kind of unit of one nation. A goal may be entered even if barred."""

    def __init__(
        self, grid: Grid, enter: bytes, passable: bytes, links: bytes, quick: int, least: int
    ) -> None:
        self.grid = grid
        self.enter = enter
        self.passable = passable
        self.links = links
        self.quick = quick
        self.least = least
        """What A* expects of a step. The way found is the best if no step costs less."""

    def direct_path(
        self, origin: Tile, aim: Tile, goals: Collection[Tile], avoid: Collection[Tile]
    ) -> list[Tile] | None:
        """A* toward `aim`, ending at any goal. Raises `TooWinding` if it takes too long."""
        grid, enter, passable, links = self.grid, self.enter, self.passable, self.links
        width, quick, least = grid.width, self.quick, self.least
        aim_x, aim_y = grid.xy(aim)
        half = width // 2 if grid.wraps else width
        best = {origin: 0}
        came_from: dict[Tile, Tile] = {}
        frontier = [(0, 0, origin, 0)]
        for _ in range(grid.size // _PATIENCE):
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
            for direction, tile in enumerate(grid.rows[here]):
                if tile == NOWHERE or not (passable[tile] or tile in goals) or tile in avoid:
                    continue
                shared = links[here] & links[tile]
                if shared & ASHORE:
                    continue
                linked = shared & BY_ROAD or (shared and direction < STRAIGHT)
                cost = spent + (quick if linked else enter[tile])
                if cost < best.get(tile, FAR):
                    best[tile], came_from[tile] = cost, here
                    dx, dy = abs(tile % width - aim_x), abs(tile // width - aim_y)
                    dx = width - dx if dx > half else dx
                    # Of equal ways, prefer the one nearer the aim and then the lower tile.
                    heappush(
                        frontier, (cost + least * (dx if dx > dy else dy), dx + dy, tile, cost)
                    )
        raise TooWinding

    @cached_property
    def _costs(self) -> Costs:
        """Row t holds what it costs to enter t from each neighbour, as fields spread from goals."""
        beside = self.grid.table
        links = np.frombuffer(self.links, np.uint8)
        # Beyond the edge lies one more tile, which is barred.
        others = np.append(np.where(np.frombuffer(self.passable, bool), links, _BARRED), _BARRED)
        shared = (links | _BARRED)[:, None] & others.take(beside)
        shared[:, STRAIGHT:] &= ~np.uint8(BY_RIVER)
        costs = np.repeat(np.frombuffer(self.enter, np.uint8).astype(np.float64), len(DIRECTIONS))
        costs[shared.ravel() > 0] = self.quick
        costs[shared.ravel() >= ASHORE] = np.inf
        return costs.reshape(beside.shape)

    @cached_property
    def _graph(self) -> "csr_array[np.float64]":
        size, degree = self._costs.shape
        rows = np.arange(0, size * degree + 1, degree, dtype=np.int32)
        columns = np.maximum(self.grid.table, 0).ravel()
        return csr_array((self._costs.ravel(), columns, rows), (size, size))

    def field(
        self, goals: Sequence[Tile], limit: float = FAR, avoid: Collection[Tile] = ()
    ) -> Costs:
        graph = self._graph
        if avoid:
            graph = graph.copy()
            for tile in avoid:
                graph.data[graph.indices == tile] = np.inf
        field: Costs = dijkstra(graph, indices=list(goals), min_only=True, limit=limit)
        return field

    def descend(self, field: Costs, origin: Tile, goals: Collection[Tile]) -> list[Tile] | None:
        """Walk down a field to its goal."""
        path: list[Tile] = []
        here = origin
        while here not in goals:
            options = []
            for direction, tile in enumerate(self.grid.rows[here]):
                if tile != NOWHERE and (left := field.item(tile)) < FAR:
                    # A passenger starts on a tile that it could not walk on.
                    afloat = here == origin and not self.passable[here]
                    cost = 0 if afloat else self._costs.item(tile, _OPPOSITE[direction])
                    options.append((left + cost, direction >= STRAIGHT, tile))
            if not options or min(options)[0] >= FAR:
                return None
            here = min(options)[2]
            path.append(here)
        return path
