"""Where to found a colony, judged from the player's chart."""

import numpy as np
from numpy.typing import NDArray

from entrepot.core.grid import by_byte
from entrepot.core.ids import NOBODY, NOWHERE, Tile
from entrepot.kernel import FOOD, LUMBER
from entrepot.kernel.land import RIVER, RUMOUR, Terrain
from entrepot.systems.settlements.founding import check_site
from entrepot.systems.units.play.player import Player

Scores = NDArray[np.float64]

GOOD_SITE = 42.0
FAIR_SITE = 0.7 * GOOD_SITE
_UNEXPLORED_WORTH = 3.5
_WATER_WORTH = 3.0
_DISTANCE_COST = 2.0
_ELBOW_ROOM = 3
_NEIGHBOUR_COST = 2.0


def _worth(terrain: Terrain) -> float:
    if terrain.water:
        return _WATER_WORTH
    others = [amount for job, amount in terrain.yields.items() if job != FOOD]
    return 1.4 * terrain.yields.get(FOOD, 0) + 0.8 * max(others, default=0)


def site_scores(player: Player) -> Scores:
    """For every tile; minus infinity where it would not settle."""
    world = player.world

    def charted() -> Scores:
        stamp = world.chart_edits.get(player.seat, 0)
        return world.memo(("site_scores", player.seat), lambda: _score(player), stamp).copy()

    return player.once("site_scores", charted)


def lawful_sites(player: Player) -> NDArray[np.bool_]:
    """By its chart. Land beside any settlement is likely to be taken or claimed."""
    chart, grid = player.nation.chart, player.world.grid
    eligible: NDArray[np.bool_] = (
        by_byte(chart.terrain, [t.habitable for t in player.rules.terrain_table]).view(bool)
        & (np.frombuffer(chart.terrain, np.uint8) > 0)
        & (np.frombuffer(chart.features, np.uint8) & RUMOUR == 0)
    )
    sighted = chart.sites.items()
    colonies = [tile for tile, site in sighted if site.kind == "colony"]
    eligible[grid.squares(colonies, player.rules.settlements.spacing - 1)] = False
    eligible[grid.squares([tile for tile, site in sighted if site.kind != "colony"], 1)] = False
    return eligible


def _score(player: Player) -> Scores:
    world, chart = player.world, player.nation.chart
    table = player.rules.terrain_table
    terrain = np.frombuffer(chart.terrain, np.uint8)
    features = np.frombuffer(chart.features, np.uint8)
    known = terrain > 0

    grid, sighted = world.grid, chart.sites.items()
    crowded = np.zeros_like(known)
    crowded[grid.squares(list(chart.sites), 1)] = True
    foreign = grid.squares(
        [tile for tile, site in sighted if site.seat != player.seat], _ELBOW_ROOM
    )
    friction = _NEIGHBOUR_COST * np.bincount(foreign, minlength=grid.size)
    sites = np.flatnonzero(
        lawful_sites(player) & (grid.beside(world.regions.open_sea_mask & known) > 0)
    )
    around = np.where(world.grid.table[sites] == NOWHERE, sites[:, None], world.grid.table[sites])

    worth = np.array([_UNEXPLORED_WORTH] + [_worth(t) for t in table[1:]])[terrain[around]]
    riches = 2.5 * (np.frombuffer(chart.resource, np.uint8)[around] > 0)
    riches += 4.0 * (np.frombuffer(chart.deposit, np.uint8)[around] > 0)
    worth += riches + (features[around] & RIVER > 0)
    worth[crowded[around]] *= 0.25
    timber = np.array([t.yields.get(LUMBER, 0) > 1 for t in table])[terrain[around]].any(axis=1)
    centre_food = np.array([t.centre_food for t in table])[terrain[sites]]

    scores = np.full(len(terrain), -np.inf)
    scores[sites] = worth.sum(axis=1) + 3.0 * centre_food + 6.0 * timber
    scores -= friction
    return scores


def best_site(player: Player, scores: Scores, near: list[Tile], least: float, haste: float) -> Tile:
    """The best site for its distance from any of these tiles, or NOWHERE."""
    sites = np.flatnonzero(scores >= least)
    if not len(sites) or not near:
        return NOWHERE
    steps = player.world.grid.steps_to_nearest(sites, near)
    ranked: list[Tile] = sites[
        np.argsort((_DISTANCE_COST + haste) * steps - scores[sites], kind="stable")
    ].tolist()
    return next((tile for tile in ranked[:8] if is_free_site(player, tile)), NOWHERE)


def is_free_site(player: Player, tile: Tile) -> bool:
    world = player.world
    stranger = world.holder(tile) not in (NOBODY, player.seat) and tile in player.visible()
    return not stranger and not check_site(world, tile)


def reserve_site(player: Player, scores: Scores, tile: Tile) -> None:
    """Keep a second party from heading for the same place this turn."""
    scores[list(player.world.grid.square(tile, player.rules.settlements.spacing))] = -np.inf
