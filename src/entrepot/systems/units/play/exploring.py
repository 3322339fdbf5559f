"""Filling in the chart."""

import numpy as np

from entrepot.core.ids import NOWHERE, Tile
from entrepot.kernel import Unit
from entrepot.systems.land.paths import distances, passable
from entrepot.systems.land.search import FAR
from entrepot.systems.units.commands import FinishTask, GoTo
from entrepot.systems.units.journeys import gait_of
from entrepot.systems.units.play.player import Player

_LEGS_A_TURN = 4
_NEARBY_STEPS = 8


def explore(player: Player, unit: Unit) -> bool:
    """Keep a unit exploring. False once nothing that it can reach is unknown."""
    player.take(unit)
    for _ in range(_LEGS_A_TURN):
        if not player.has(unit) or unit.place != "map" or unit.path or unit.moves <= 0:
            return True
        goal = _frontier(player, unit)
        if goal == NOWHERE or not player.do(GoTo(unit.id, goal)):
            return False
    return True


def _frontier(player: Player, unit: Unit) -> Tile:
    """The charted tile that shows the most for the way there. Ships like coasts best."""
    world, grid = player.world, player.world.grid
    gait = gait_of(world, unit)
    terrain = np.frombuffer(player.nation.chart.terrain, np.uint8)
    unknown = terrain == 0
    move = player.rules.units.points_per_move
    gains = grid.beside(unknown) * ~unknown
    edges = np.flatnonzero(gains * passable(world, player.seat, gait) != 0)
    if not len(edges):
        return NOWHERE
    nearest = int(grid.steps_to_nearest(edges, [unit.tile]).min())
    # The way is seldom much longer than the crow's, and a search with a limit is far quicker.
    likely = _NEARBY_STEPS if nearest <= _NEARBY_STEPS else 2 * nearest
    for limit in (likely * move, FAR):
        costs = distances(world, player.seat, gait, [unit.tile], limit)[edges]
        if (is_reached := (costs > 0) & (costs < FAR)).any():
            break
    else:
        return NOWHERE
    tiles, steps = edges[is_reached], costs[is_reached] / move
    gain = gains[tiles]
    # One step is no bargain, since a turn's moves are there to be used.
    merit = gain - np.maximum(steps, 2)
    if gait.sails:
        land = np.array([not t.water for t in player.rules.terrain_table])[terrain] & ~unknown
        merit += 4 * land[grid.table[tiles]].any(axis=1)
    if homes := [settlement.tile for settlement in world.settlements_of(player.seat)]:
        merit -= 0.5 * grid.steps_to_nearest(tiles, homes)
    else:
        merit -= 0.9 * grid.steps_to_nearest(
            tiles, [grid.tile(grid.width // 2, unit.tile // grid.width)]
        )
        merit -= 0.3 * np.abs(tiles // grid.width - grid.height / 2)
    others = [u.path[-1] for u in world.units_of(player.seat) if u.path and u is not unit]
    if others:
        merit -= 6 * (grid.steps_to_nearest(tiles, others) <= 2)
    return int(tiles[merit.argmax()])


def run_explorers(player: Player) -> None:
    """For units set to explore by themselves."""
    for unit in player.free_units():
        if unit.automation == "explore" and not unit.carrier and not explore(player, unit):
            player.do(FinishTask(unit.id))
