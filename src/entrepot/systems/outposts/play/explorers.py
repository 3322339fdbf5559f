"""Explorers: reach each distant land, look it over, and plant outposts on the best deposits."""

from itertools import groupby

import numpy as np

from entrepot.core.ids import NOWHERE, Tile
from entrepot.kernel import Unit
from entrepot.kernel.worldgen import Sector
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.land.regions import landmass
from entrepot.systems.outposts.founding import FoundOutpost
from entrepot.systems.outposts.play import prospects
from entrepot.systems.outposts.play.prospects import Mask
from entrepot.systems.outposts.rules import OutpostRules
from entrepot.systems.outposts.surveys import Survey
from entrepot.systems.units.commands import GoTo, Hold
from entrepot.systems.units.explorers import seafaring_of
from entrepot.systems.units.new_day import is_dug_in
from entrepot.systems.units.play.player import Player
from entrepot.systems.units.play.seafaring import beyond_reach, needs_ship, shores

_LONG_WAY = 6
_RETHINK_TURNS = 4
_LEGS_A_TURN = 2
_LEAST_UNKNOWN = 2
_SHORTEST_LEG = 3
_STEPS_FOR_A_FERRY = 30
_CLIMB_STEPS = 3
_TILES_WORTH_A_SURVEY = 110


def explorers_of(player: Player) -> list[Unit]:
    world = player.world
    return [unit for unit in world.units_of(player.seat) if world.type_of(unit).explorer]


def lead_explorers(player: Player) -> None:
    world = player.world
    explorers = [u for u in explorers_of(player) if u.id not in player.taken and u.place == "map"]
    if not player.in_charge:
        explorers = [unit for unit in explorers if unit.automation == "prospect"]
    if not explorers:
        return
    present = {land_at(world, unit.tile) for unit in explorers if not unit.carrier}
    unvisited = [land for land in prospects.lands_without_foothold(player) if land not in present]
    sites: list[Tile] = []
    # Those who have nothing to do where they stand are the first to be sent on.
    for explorer in sorted(explorers, key=lambda unit: _is_abroad(player, unit)):
        player.take(explorer)
        if explorer.orders == "survey" or not player.has(explorer):
            continue
        is_settled = is_dug_in(explorer) or len(explorer.path) > _LONG_WAY
        if is_settled and not player.every(_RETHINK_TURNS, explorer.id):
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
        elif unvisited and not is_needed_here and not _has_work_afoot(player, explorer):
            land = min(unvisited, key=lambda land: _remoteness(player, land))
            if prospects.has_foothold(player):
                unvisited.remove(land)
            _make_for(player, explorer, land)
        else:
            _look_around(player, explorer)


def _has_work_afoot(player: Player, explorer: Unit) -> bool:
    """With no ship to come for it, it does what it can where it is before it waits for one."""
    if prospects.has_ferry(player) or not _is_abroad(player, explorer):
        return False
    world = player.world
    others = set(prospects.lands_without_foothold(player))
    if seafaring_of(world, explorer) == "any" or others & {*_lands_overland(player, explorer.tile)}:
        return False
    goal = _frontier(player, explorer)
    return goal != NOWHERE and not needs_ship(world, explorer, goal)


def roam_abroad(player: Player) -> None:
    """An explorer set to explore charts the distant land within walking reach before all else."""
    for explorer in explorers_of(player):
        is_ashore = explorer.place == "map" and not explorer.carrier
        if explorer.automation != "explore" or explorer.id in player.taken or not is_ashore:
            continue
        overland = _lands_overland(player, explorer.tile)
        lands = [land for land in overland if land not in ("", player.nation.homeland)]
        if not lands:
            continue
        for _ in range(_LEGS_A_TURN):
            if player.has(explorer) and explorer.moves > 0 and not explorer.path:
                _roam(player, explorer, lands[0])


def _roam(player: Player, explorer: Unit, land: str) -> None:
    world, goal = player.world, _frontier(player, explorer)
    if goal != NOWHERE and not needs_ship(world, explorer, goal):
        player.send(explorer, goal)
    elif not (_open_ground(player) & prospects.in_land(player, land)).any():
        player.do(GoTo(explorer.id, _guess(player, land)))


def _remoteness(player: Player, land: str) -> tuple[bool, int]:
    """From home, not from the explorer, who would otherwise change its mind on the way."""
    home = _middle(player, player.nation.homeland)
    is_overseas = land not in _lands_overland(player, home)
    return is_overseas, player.world.grid.steps(home, _middle(player, land))


def _is_abroad(player: Player, explorer: Unit) -> bool:
    land = land_at(player.world, explorer.tile)
    return not explorer.carrier and land not in ("", player.nation.homeland)


def _nearest(player: Player, tile: Tile, among: Mask) -> Tile:
    tiles = np.flatnonzero(among)
    if not len(tiles):
        return NOWHERE
    return int(tiles[player.world.grid.steps_from(tile)[tiles].argmin()])


def _open_ground(player: Player) -> Mask:
    ground = prospects.charted_ground(player)
    ground[list(player.nation.chart.sites)] = False
    return ground


def _make_for(player: Player, explorer: Unit, land: str) -> None:
    """On foot if the land lies that way, to its nearest known ground or else to a guess."""
    world = player.world
    known = _open_ground(player) & prospects.in_land(player, land)
    walks = not explorer.carrier and land in _lands_overland(player, explorer.tile)
    if walks:
        known &= shores(world) == landmass(world, explorer.tile)
    goal = _nearest(player, explorer.tile, known)
    if goal == NOWHERE:
        goal = _guess(player, land)
        if walks and (explorer.path or player.do(GoTo(explorer.id, goal))):
            return
    player.send(explorer, goal)


def _sectors(player: Player) -> list[tuple[Sector, int, int]]:
    """Each with its first and last column. Everyone knows which way the three lands lie."""
    plan, width = player.rules.worldgen.three_lands, player.world.grid.width
    spans, percent = [], 0
    for sector in plan.sectors.values() if plan else ():
        spans.append((sector, percent * width // 100, (percent + sector.width) * width // 100))
        percent += sector.width
    return spans


def _lands_overland(player: Player, tile: Tile) -> list[str]:
    """Those in the unbroken run of continents that the tile lies in."""
    column = player.world.grid.xy(tile)[0]
    for _, run in groupby(_sectors(player), key=lambda span: bool(span[0].masses)):
        spans = list(run)
        if spans[0][1] <= column < spans[-1][2]:
            return [sector.land for sector, _, _ in spans]
    return []


def _middle(player: Player, land: str) -> Tile:
    grid = player.world.grid
    columns = [(first + last) // 2 for each, first, last in _sectors(player) if each.land == land]
    return grid.tile(columns[0] if columns else 0, grid.height // 3)


def _guess(player: Player, land: str) -> Tile:
    guess = _nearest(player, _middle(player, land), ~prospects.charted(player))
    return _middle(player, land) if guess == NOWHERE else guess


def _look_around(player: Player, explorer: Unit) -> None:
    # One who is under way keeps to it, or a winding way to a peak would turn it back and forth.
    if explorer.path or (_is_abroad(player, explorer) and _survey(player, explorer)):
        return
    for _ in range(_LEGS_A_TURN):
        if not player.has(explorer) or explorer.path:
            return
        goal = _frontier(player, explorer)
        if goal == NOWHERE:
            if player.in_charge:
                player.do(Hold(explorer.id, "fortify"))
            return
        if not player.send(explorer, goal) or explorer.moves <= 0:
            return


def _frontier(player: Player, explorer: Unit) -> Tile:
    """The edge of the known in a distant land that shows most for the way there."""
    grid, ground = player.world.grid, _open_ground(player)
    abroad = ~prospects.in_land(player, player.nation.homeland) & ~prospects.in_land(player, "")
    unknown = grid.beside(~prospects.charted(player))
    edges = ground & abroad & (unknown >= _LEAST_UNKNOWN)
    if not edges.any():
        return _nearest(player, explorer.tile, ground) if explorer.carrier else NOWHERE
    way = np.maximum(player.world.grid.steps_from(explorer.tile), _SHORTEST_LEG)
    if not explorer.carrier:
        ferry = _STEPS_FOR_A_FERRY if prospects.has_ferry(player) else grid.size // 2
        way += ferry * beyond_reach(player.world, explorer, edges)
    return int(np.where(edges, unknown - way, -grid.size).argmax())


def _survey(player: Player, explorer: Unit) -> bool:
    """Climb a mountain close by, if much is unknown around it."""
    world, rules = player.world, player.rules.of(OutpostRules)
    chart = player.nation.chart
    mountain = player.rules.terrain_ids.index(rules.survey_terrain)
    views = {
        tile: sum(not chart.terrain[seen] for seen in world.grid.square(tile, rules.survey_radius))
        for tile in world.grid.square(explorer.tile, _CLIMB_STEPS)
        if chart.terrain[tile] == mountain and tile not in chart.sites
        if landmass(world, tile) == landmass(world, explorer.tile)
        # Beyond the land's border it would be sent back, and so to and fro.
        if land_at(world, tile) == land_at(world, explorer.tile)
    }
    peaks = [tile for tile, unknown in views.items() if unknown >= _TILES_WORTH_A_SURVEY]
    if not peaks:
        return False
    peak = min(peaks, key=lambda tile: world.grid.steps(tile, explorer.tile))
    if player.send(explorer, peak):
        player.do(Survey(explorer.id))
    return explorer.tile == peak or bool(explorer.path) or explorer.moves <= 0
