"""Ways across the map as one nation has charted it. Unexplored tiles are hoped to be passable."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from entrepot.core.grid import DIRECTIONS, STRAIGHT
from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.model.land import PAVED, RIVER, SITE
from entrepot.model.world import World
from entrepot.systems.land.regions import regions

Costs = NDArray[np.float64]
Seafaring = Literal["", "coast", "any"]

_FAR = 1e6
_OPPOSITE = [DIRECTIONS.index((-dx, -dy)) for dx, dy in DIRECTIONS]


class Gait(NamedTuple):
    """All that a path depends on, of the unit that takes it."""

    sails: bool
    points: int
    """A turn's movement, which is the most that any one step costs."""
    charted: bool = False
    """It learns nothing on its way, and so keeps to explored tiles."""
    seafaring: Seafaring = ""
    """The water that a land unit crosses without a ship."""
    easy_ground: tuple[tuple[int, int], ...] = ()
    """Terrains by their byte, each with the most that entering it costs."""


def step_cost(world: World, origin: Tile, tile: Tile) -> int:
    """In movement points. `_Graph` holds the same rule for a whole map at once."""
    rules = world.rules.units
    terrain = world.terrain(tile)
    here, there = world.map.features[origin], world.map.features[tile]
    if not terrain.water and not world.terrain(origin).water:
        along_river = here & RIVER and there & RIVER and 0 in world.grid.gap(origin, tile)
        if along_river or (here & PAVED and there & PAVED):
            return rules.road_cost
    return rules.points_per_move * (1 if there & SITE else terrain.move)


class _Graph:
    """Row t holds what it costs to enter t from each neighbour, as fields spread from goals."""

    def __init__(self, world: World, seat: Seat, gait: Gait) -> None:
        rules = world.rules
        chart = world.nation(seat).chart
        terrain = np.frombuffer(chart.terrain or world.map.terrain, dtype=np.uint8)
        features = np.frombuffer(chart.features or world.map.features, dtype=np.uint8)
        table = world.grid.table
        unknown = terrain == 0
        site = features & SITE != 0
        own = np.zeros_like(site)
        own[[settlement.tile for settlement in world.settlements_of(seat)]] = True
        move = rules.units.points_per_move

        if gait.sails:
            sea = regions(world).open_sea_mask
            self.passable = unknown | sea | own
            # Entering a port ends a ship's turn.
            enter = np.where(own, gait.points, move + unknown)
            costs = np.repeat(enter.astype(np.float64)[:, None], len(DIRECTIONS), axis=1)
            ashore = ~unknown & ~sea
            costs[ashore[:, None] & ashore[table]] = np.inf
        else:
            water = np.array([t.water for t in rules.terrain_table])[terrain]
            self.passable = ~water & (own | ~site)
            if gait.seafaring:
                coastal = (~water & ~unknown)[table].any(axis=1)
                self.passable |= water & (coastal | (gait.seafaring == "any"))
            moves = np.array([t.move for t in rules.terrain_table])[terrain]
            enter = np.where(
                unknown, 2 * move, np.minimum(np.where(site, 1, moves) * move, gait.points)
            )
            for ground, points in gait.easy_ground:
                enter = np.where(terrain == ground, np.minimum(enter, points), enter)
            paved = features & PAVED != 0
            river = (features & RIVER != 0) & ~water
            quick = paved[:, None] & paved[table]
            quick[:, :STRAIGHT] |= river[:, None] & river[table[:, :STRAIGHT]]
            costs = np.where(quick, float(rules.units.road_cost), enter[:, None])

        if gait.charted:
            self.passable &= ~unknown
        costs[(table == NOWHERE) | ~self.passable[table]] = np.inf
        self.costs: Costs = costs
        self._table = table

    def field(self, goals: Sequence[Tile], limit: float, avoid: Collection[Tile]) -> Costs:
        costs = self.costs
        if avoid:
            costs = np.where(np.isin(self._table, list(avoid)), np.inf, costs)
        size, degree = costs.shape
        rows = np.arange(0, size * degree + 1, degree, dtype=np.int32)
        graph = csr_array((costs.ravel(), np.maximum(self._table, 0).ravel(), rows), (size, size))
        field: Costs = dijkstra(graph, indices=list(goals), min_only=True, limit=limit)
        return field


def _graph(world: World, seat: Seat, gait: Gait) -> _Graph:
    if not world.nation(seat).chart.terrain:
        stamp: object = (bytes(world.map.terrain), bytes(world.map.features))
    else:
        stamp = world.chart_edits.get(seat, 0)
    own = tuple(settlement.tile for settlement in world.settlements_of(seat))
    return world.memo(("paths", seat, gait), lambda: _Graph(world, seat, gait), (stamp, own))


def distances(
    world: World, seat: Seat, gait: Gait, goals: Sequence[Tile], limit: float = _FAR
) -> Costs:
    """Movement points from every tile to the nearest goal; infinite beyond the limit."""
    return _graph(world, seat, gait).field(goals, limit, ())


def find_path(
    world: World,
    seat: Seat,
    gait: Gait,
    origin: Tile,
    goals: Sequence[Tile],
    avoid: Collection[Tile] = (),
) -> list[Tile] | None:
    """The steps to the nearest goal, or to its side if it cannot be entered. None if no way."""
    graph = _graph(world, seat, gait)
    goal_set = set(goals)
    if origin in goal_set:
        return []
    if not goals:
        return None
    # Most journeys are nearly straight, and a search with a limit is far quicker.
    likely = 2 * world.rules.units.points_per_move * (world.grid.steps(origin, goals[0]) + 3)
    for limit in (likely, _FAR):
        field = graph.field(goals, limit, avoid)
        if (path := _descend(world, graph, field, origin, goal_set)) is not None:
            return path if graph.passable[path[-1]] else path[:-1]
    return None


def _descend(
    world: World, graph: _Graph, field: Costs, origin: Tile, goals: set[Tile]
) -> list[Tile] | None:
    path: list[Tile] = []
    here = origin
    while here not in goals:
        options = []
        for direction, tile in enumerate(world.grid.table[here].tolist()):
            if tile != NOWHERE and (left := field.item(tile)) < _FAR:
                cost = graph.costs.item(tile, _OPPOSITE[direction])
                # A passenger starts on a tile that it could not walk on.
                if here == origin and not graph.passable[here]:
                    cost = 0
                # Of equal ways, prefer a straight step and then the lower tile.
                options.append((left + cost, direction >= STRAIGHT, tile))
        if not options or min(options)[0] >= _FAR:
            return None
        here = min(options)[2]
        path.append(here)
    return path
