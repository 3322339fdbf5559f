"""Explorers: reach each distant land, look it over, and plant outposts on the best deposits."""

import numpy as np

from entrepot.ai.economy.exploring import explore
from entrepot.ai.player import Player
from entrepot.ai.trade import prospects
from entrepot.ai.trade.prospects import Mask
from entrepot.core.ids import NOWHERE, Tile
from entrepot.model.units import Unit
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.land.regions import landmass
from entrepot.systems.outposts.founding import FoundOutpost
from entrepot.systems.outposts.surveys import Survey

_CLIMB_STEPS = 3
_TILES_WORTH_A_SURVEY = 110


def explorers_of(player: Player) -> list[Unit]:
    world = player.world
    return [unit for unit in world.units_of(player.seat) if world.type_of(unit).explorer]


def lead_explorers(player: Player) -> None:
    world = player.world
    explorers = [u for u in explorers_of(player) if u.id not in player.taken and u.place == "map"]
    present = {land_at(world, unit.tile) for unit in explorers if not unit.carrier}
    unvisited = [land for land in prospects.lands_without_foothold(player) if land not in present]
    sites: list[Tile] = []
    # Those who have nothing to do where they stand are the first to be sent on.
    for explorer in sorted(explorers, key=lambda unit: _is_abroad(player, unit)):
        player.take(explorer)
        if explorer.orders == "survey" or not player.has(explorer):
            continue
        site = prospects.best_site(player, explorer, sites)
        is_needed_here = _is_abroad(player, explorer) and (
            land_at(world, explorer.tile) in prospects.lands_without_foothold(player)
        )
        if site != NOWHERE:
            sites.append(site)
            unvisited = [land for land in unvisited if land != land_at(world, site)]
            if player.send(explorer, site):
                player.do(FoundOutpost(explorer.id))
        elif unvisited and not is_needed_here:
            goals = {land: _way_into(player, explorer, land) for land in unvisited}
            land = min(goals, key=lambda land: world.grid.steps(explorer.tile, goals[land]))
            unvisited.remove(land)
            player.send(explorer, goals[land])
        else:
            _look_around(player, explorer)


def _is_abroad(player: Player, explorer: Unit) -> bool:
    land = land_at(player.world, explorer.tile)
    return not explorer.carrier and land not in ("", player.nation.homeland)


def _nearest(player: Player, tile: Tile, among: Mask) -> Tile:
    tiles = np.flatnonzero(among)
    if not len(tiles):
        return NOWHERE
    return int(tiles[prospects.steps_from(player, tile)[tiles].argmin()])


def _open_ground(player: Player) -> Mask:
    ground = prospects.charted_ground(player)
    ground[list(player.nation.chart.sites)] = False
    return ground


def _way_into(player: Player, explorer: Unit, land: str) -> Tile:
    """Its nearest known shore, or else a guess: everyone knows which way the three lands lie."""
    grid = player.world.grid
    shore = _nearest(player, explorer.tile, _open_ground(player) & prospects.in_land(player, land))
    if shore != NOWHERE:
        return shore
    middle = grid.tile(_middle_column(player, land), grid.height // 3)
    guess = _nearest(player, middle, ~prospects.charted(player))
    return middle if guess == NOWHERE else guess


def _middle_column(player: Player, land: str) -> int:
    plan = player.rules.worldgen.three_lands
    percent = 0
    for sector in plan.sectors.values() if plan else ():
        if sector.land == land:
            percent += sector.width // 2
            break
        percent += sector.width
    return percent * player.world.grid.width // 100


def _look_around(player: Player, explorer: Unit) -> None:
    if _is_abroad(player, explorer) and (_survey(player, explorer) or explore(player, explorer)):
        return
    grid, known = player.world.grid, prospects.charted(player)
    abroad = ~prospects.in_land(player, player.nation.homeland) & ~prospects.in_land(player, "")
    borders_unknown = (~known[grid.table] & (grid.table != NOWHERE)).any(axis=1)
    frontier = _nearest(player, explorer.tile, _open_ground(player) & abroad & borders_unknown)
    if frontier == NOWHERE and explorer.carrier:
        frontier = _nearest(player, explorer.tile, _open_ground(player))
    if frontier != NOWHERE:
        player.send(explorer, frontier)


def _survey(player: Player, explorer: Unit) -> bool:
    """Climb a mountain close by, if much is unknown around it."""
    world, rules = player.world, player.rules.outposts
    chart = player.nation.chart
    mountain = player.rules.terrain_ids.index(rules.survey_terrain)
    views = {
        tile: sum(not chart.terrain[seen] for seen in world.grid.square(tile, rules.survey_radius))
        for tile in world.grid.square(explorer.tile, _CLIMB_STEPS)
        if chart.terrain[tile] == mountain and tile not in chart.sites
        if landmass(world, tile) == landmass(world, explorer.tile)
    }
    peaks = [tile for tile, unknown in views.items() if unknown >= _TILES_WORTH_A_SURVEY]
    if not peaks:
        return False
    peak = min(peaks, key=lambda tile: world.grid.steps(tile, explorer.tile))
    if player.send(explorer, peak):
        player.do(Survey(explorer.id))
    return explorer.tile == peak or bool(explorer.path) or explorer.moves <= 0
