"""Where a nation that must one day fight its King settles: a few ports close together on one
landmass, each with the food, timber and ore to arm itself."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from entrepot.core.ids import NOWHERE, Tile
from entrepot.kernel import FOOD, LUMBER, TOOLS, Settlement
from entrepot.kernel.land import RIVER, Terrain
from entrepot.systems.land.regions import is_port, landmass
from entrepot.systems.peoples.alarm import RESTLESS, band_of
from entrepot.systems.peoples.play.neighbours import charted_villages
from entrepot.systems.settlements.buildings import walls
from entrepot.systems.settlements.census import colonists
from entrepot.systems.settlements.equipment import LeaveSettlement
from entrepot.systems.settlements.play.fields import room_in
from entrepot.systems.settlements.play.sites import FAIR_SITE, Scores, lawful_sites
from entrepot.systems.units.play.player import Player

_MOST_COLONIES = 8
_FEWEST_COLONIES, _TRADING_PORTS = 3, 5
_PEOPLE_EACH = 6
_DAYS_RIDE, _FARTHEST_PORT = 6, 9
_TOWN = 7
_TURNS_PER_POINT, _MOST_RESIGNED = 8, 16.0
_FIELDS = 5
"""Of a colony's tiles. The rest are for timber and ore."""
_BARE_SITE = 6.0
_FOOD_WORTH = 2.0
_TIMBER_WORTH = (-25.0, 8.0, 12.0)
"""With no wood, with one, and with more."""
_ORE_WORTH, _CROP_WORTH = 2.0, 1.0
_UNKNOWN_FOOD = 3.0
_VILLAGE_RANGE, _VILLAGE_COST = 3, 2.0
_RIVAL_RANGE, _RIVAL_COST = 4, 5.0
_ROOMY, _ROOM_WORTH = 30, 20.0
"""So many charted tiles make a landmass worth so much to the first colony."""


def ore_of(player: Player) -> str:
    return next(job.uses for job in player.rules.jobs.values() if job.makes == TOOLS)


def _charted_land(player: Player) -> Counter[int]:
    """How many tiles of each landmass it has seen."""

    def count() -> Counter[int]:
        world = player.world
        seen = np.flatnonzero(np.frombuffer(player.nation.chart.terrain, np.uint8)).tolist()
        return Counter(world.regions.of[tile] for tile in seen if not world.regions.water[tile])

    stamp = player.world.chart_edits.get(player.seat, 0)
    return player.world.memo(("charted_land", player.seat), count, stamp)


def heartland(player: Player) -> list[Settlement]:
    """Its colonies on the landmass that has most of them, or else most room."""
    world = player.world
    grounds: dict[int, list[Settlement]] = {}
    for colony in world.colonies_of(player.seat):
        grounds.setdefault(landmass(world, colony.tile), []).append(colony)
    if len(grounds) <= 1:
        return next(iter(grounds.values()), [])
    room = _charted_land(player)
    return grounds[max(grounds, key=lambda g: (min(len(grounds[g]), _FEWEST_COLONIES), room[g]))]


def give_up_outliers(player: Player) -> None:
    """The King would take a colony that no army can march to, and it would have to be won back."""
    if has_heartland(player):
        kept = heartland(player)
        for colony in list(player.world.colonies_of(player.seat)):
            if colony not in kept and not walls(player.world, colony):
                for colonist in list(colony.colonists):
                    player.do(LeaveSettlement(colony.id, colonist.id))


def has_heartland(player: Player) -> bool:
    return len(heartland(player)) >= _FEWEST_COLONIES


def _is_well_peopled(player: Player) -> bool:
    return colonists(player.world, player.seat) >= _PEOPLE_EACH * len(heartland(player))


def lacks_hands(player: Player, colony: Settlement) -> bool:
    """With too few to work a whole chain, it has more use for a colonist than the army has."""
    return colony.population < _TOWN and room_in(player, colony) > 0 and has_safe_roads(player)


def has_safe_roads(player: Player) -> bool:
    """Warriors of an angry neighbour fall on colonists and guns in the open."""

    def judge() -> bool:
        world, homes = player.world, [colony.tile for colony in heartland(player)]
        return all(
            band_of(world, village.seat, player.seat) < RESTLESS
            for village in charted_villages(player)
            if any(world.grid.steps(village.tile, home) <= _DAYS_RIDE for home in homes)
        )

    return player.once("has_safe_roads", judge)


def has_room_to_grow(player: Player) -> bool:
    """Each port's own tile yields for nothing, so the first are founded as soon as may be."""
    colonies = len(heartland(player))
    if colonies < _TRADING_PORTS:
        return 2 * colonies <= colonists(player.world, player.seat)
    return colonies < _MOST_COLONIES and _is_well_peopled(player)


def heartland_scores(player: Player) -> Scores:
    """Like `site_scores`. It leaves its landmass only for a larger one, if this has no room."""

    def weigh() -> Scores:
        world, homes = player.world, [colony.tile for colony in heartland(player)]
        stamp = world.chart_edits.get(player.seat, 0)
        scores = world.memo(("heartland", player.seat), lambda: _score(player), stamp).copy()
        sites = np.flatnonzero(np.isfinite(scores))
        room = _charted_land(player)
        grounds = np.array([landmass(world, site) for site in sites.tolist()], np.intp)
        sizes = np.array([room[ground] for ground in grounds.tolist()], np.intp)
        is_inland = np.array([not is_port(world, site) for site in sites.tolist()], bool)
        if not homes:
            scores[sites] += _ROOM_WORTH * (np.minimum(sizes, _ROOMY) / _ROOMY - 1)
            scores[sites[is_inland]] = -np.inf
            return scores
        # The longer it has looked, the less it asks.
        scores += min(_MOST_RESIGNED, player.turn / _TURNS_PER_POINT)
        home = landmass(world, homes[0])
        is_barred = grounds != home
        reach = _DAYS_RIDE if has_heartland(player) else _FARTHEST_PORT
        is_barred |= world.grid.steps_to_nearest(sites, homes) > reach
        if (
            not has_heartland(player)
            and room[home] < _ROOMY
            and not any(scores[sites[~is_barred]] >= FAIR_SITE)
        ):
            is_barred = (sizes <= room[home]) | is_inland
        # No ship can fetch an inland colony's goods, which a young nation lives by.
        is_barred |= is_inland & (not _is_well_peopled(player))
        scores[sites[is_barred]] = -np.inf
        return scores

    return player.once("heartland_scores", weigh)


def _score(player: Player) -> Scores:
    world, chart, rules = player.world, player.nation.chart, player.rules
    grid, table, ore = world.grid, rules.terrain_table, ore_of(player)
    terrain = np.frombuffer(chart.terrain, np.uint8)

    def by_terrain(figures: list[float]) -> Scores:
        return np.array(figures, np.float64)[terrain]

    def near(tiles: list[Tile], radius: int) -> NDArray[np.intp]:
        return np.bincount(grid.squares(tiles, radius), minlength=grid.size)

    water = by_terrain([t.water for t in table]) > 0
    food = by_terrain([_UNKNOWN_FOOD, *(_harvest(player, t) for t in table[1:])])
    shoals = np.array(rules.settlements.fish_by_water_neighbours)
    food += water * shoals[grid.beside(water | (terrain == 0))]
    food += np.frombuffer(chart.features, np.uint8) & RIVER > 0
    food += 2 * (water & (np.frombuffer(chart.resource, np.uint8) > 0))
    # Land beside a settlement is taken, or else has to be bought.
    sites = chart.sites
    villages = [tile for tile, site in sites.items() if site.kind != "colony"]
    free = (near([t for t in sites if t not in villages], 1) == 0) & (
        water | (near(villages, 1) == 0)
    )
    around = np.where(grid.table == NOWHERE, np.arange(grid.size)[:, None], grid.table)

    spare = np.maximum(0, food - rules.settlements.food_eaten) * free
    fields = np.sort(spare[around], axis=1)[:, -_FIELDS:].sum(axis=1)
    woods = (free & (by_terrain([t.yields.get(LUMBER, 0) for t in table]) > 1))[around].sum(axis=1)
    mines = (free * by_terrain([t.yields.get(ore, 0) for t in table]))[around].max(axis=1)
    crops = [
        max((n for j, n in t.yields.items() if rules.jobs[j].centre), default=0) for t in table
    ]
    rivals = [t for t, site in sites.items() if site.kind == "colony" and site.seat != player.seat]
    scores: Scores = (
        _BARE_SITE
        + _FOOD_WORTH * (fields + by_terrain([t.centre_food for t in table]))
        + np.array(_TIMBER_WORTH)[np.minimum(woods, len(_TIMBER_WORTH) - 1)]
        + _ORE_WORTH * mines
        + _CROP_WORTH * by_terrain([*crops])
        - _VILLAGE_COST * near(villages, _VILLAGE_RANGE)
        - _RIVAL_COST * near(rivals, _RIVAL_RANGE)
    )
    scores[~lawful_sites(player)] = -np.inf
    return scores


def _harvest(player: Player, terrain: Terrain) -> float:
    """A forest counts as half cleared."""
    jobs = player.rules.jobs
    food = [n + jobs[job].bonus for job, n in terrain.yields.items() if jobs[job].makes == FOOD]
    cleared = player.rules.terrains.get(terrain.clears_to)
    now = max(food, default=0)
    return (now + _harvest(player, cleared)) / 2 if cleared else now
