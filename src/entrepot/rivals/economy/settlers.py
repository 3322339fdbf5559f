"""When to build a settler, and where to send it: first at home, then to distant deposits."""

import numpy as np
from scipy.ndimage import convolve

from entrepot.core.ids import NOWHERE, Tile
from entrepot.kernel import Settlement, Unit
from entrepot.systems.cities.happiness import room_under_cap
from entrepot.systems.cities.homelands import capital_of
from entrepot.systems.cities.rules import SETTLER
from entrepot.systems.europe.purchases import BuyUnits
from entrepot.systems.europe.rushing import RushProject, rush_price
from entrepot.systems.land.reach import radius_of
from entrepot.systems.land.regions import landmass
from entrepot.systems.outposts.play.prospects import deposit_worths
from entrepot.systems.settlements.equipment import JoinSettlement
from entrepot.systems.settlements.founding import (
    FoundSettlement,
    check_room_for_colony,
    most_colonies,
)
from entrepot.systems.settlements.play.ferries import trader_types
from entrepot.systems.settlements.play.sites import (
    GOOD_SITE,
    Scores,
    is_free_site,
    reserve_site,
    site_scores,
)
from entrepot.systems.units.play.player import Player

_HOME_CITIES = 4
_LEAST_PARENT = 5
_FAIR_SITE = 0.75 * GOOD_SITE
_DEPOSIT_WORTH = 7.0
_MERCHANTS_DEPOSITS = 1.5
_STEP_COST = 0.8
_SAME_SHORE_WORTH = 12.0
_SITES_TRIED = 8
_FERRIES = 3
_GOLD_KEPT = 400


def wants_settler_from(player: Player, city: Settlement) -> bool:
    """One settler at a time, while the cap allows and a site is known."""
    world = player.world
    cities = world.colonies_of(player.seat)
    if city.population < _LEAST_PARENT or check_room_for_colony(world, player.seat):
        return False
    if any(other.project == SETTLER and other is not city for other in cities):
        return False
    on_the_way = any(unit.type == SETTLER for unit in world.units_of(player.seat))
    if on_the_way or room_under_cap(world, player.seat) <= 0:
        return False
    return _best_site(player, city.tile) != NOWHERE


def hurry_settlers(player: Player) -> None:
    for city in player.world.colonies_of(player.seat):
        begun = city.project == SETTLER and city.hammers
        if begun and rush_price(player.world, city).total + _GOLD_KEPT <= player.spare_gold:
            player.do(RushProject(city.id))


def lead_settlers(player: Player) -> None:
    world = player.world
    for unit in [unit for unit in player.free_units() if unit.type == SETTLER]:
        capital = capital_of(world, player.seat)
        origin = unit.tile if unit.place == "map" or not capital else capital.tile
        may_found = not check_room_for_colony(world, player.seat)
        site = NOWHERE
        if may_found and origin != NOWHERE:
            site = _site_ahead(player, unit) or _best_site(player, origin)
        if site == NOWHERE:
            _wait_or_give_up(player, unit, may_found)
            continue
        reserve_site(player, site_scores(player), site)
        if player.send(unit, site) and player.do(FoundSettlement(unit.id)):
            player.to_review.add(world.settlement_at[site].id)
        elif unit.id in player.rides and not unit.carrier:
            _buy_ferry(player)


def _site_ahead(player: Player, unit: Unit) -> Tile | None:
    """A settler on its way keeps to its site, or two good ones could draw it to and fro."""
    if not unit.path:
        return None
    goal = unit.path[-1]
    is_embarking = player.world.is_home(player.seat, goal) and not _wants_home(player)
    is_good = site_scores(player)[goal] >= _FAIR_SITE and is_free_site(player, goal)
    return goal if is_good and not is_embarking else None


def _buy_ferry(player: Player) -> None:
    traders = trader_types(player)
    ships = sum(unit.type in traders for unit in player.world.units_of(player.seat))
    cheapest = min(traders, key=lambda name: traders[name].price, default="")
    if cheapest and ships < _FERRIES and traders[cheapest].price <= player.spare_gold:
        player.do(BuyUnits(cheapest))


def _wants_home(player: Player) -> bool:
    world = player.world
    cities = sum(world.is_home(player.seat, city.tile) for city in world.colonies_of(player.seat))
    # A people who may hold only two settlements needs the second to be abroad.
    return cities < _HOME_CITIES and not most_colonies(world, player.seat)


def _wait_or_give_up(player: Player, unit: Unit, may_found: bool) -> None:
    world = player.world
    towns = world.colonies_of(player.seat)
    player.take(unit)
    if towns and unit.place == "map":
        nearest = min(towns, key=lambda town: world.grid.steps(town.tile, unit.tile))
        if player.send(unit, nearest.tile) and not may_found:
            player.do(JoinSettlement(unit.id))


def _best_site(player: Player, origin: Tile) -> Tile:
    """At home until it has its few cities there, and from then on only in a distant land."""
    world = player.world
    lands = np.frombuffer(world.map.land, np.uint8)
    home = lands == player.rules.land_ids.index(player.nation.homeland)
    abroad = ~home & (lands > 0)
    wants_home = home[origin] and _wants_home(player)

    fair = site_scores(player) >= _FAIR_SITE
    if player.personality.aim == "trade":
        # A merchant keeps its few places under the cap for deposits.
        abroad &= _free_deposits_near(player) >= _MERCHANTS_DEPOSITS
    scores = site_scores(player) + _DEPOSIT_WORTH * _free_deposits_near(player)
    for allowed in [home, abroad] if wants_home else [abroad]:
        sites: list[Tile] = np.flatnonzero(fair & allowed).tolist()
        sites.sort(key=lambda site: _remoteness(player, origin, site) - scores[site])
        for site in sites[:_SITES_TRIED]:
            if is_free_site(player, site):
                return site
    return NOWHERE


def _remoteness(player: Player, origin: Tile, site: Tile) -> float:
    world = player.world
    same_shore = landmass(world, origin) == landmass(world, site)
    steps = world.grid.steps(origin, site)
    return _STEP_COST * steps - (_SAME_SHORE_WORTH if same_shore and steps < 8 else 0)


def _free_deposits_near(player: Player) -> Scores:
    """For every tile, the worth of the charted deposits in reach that nobody is known to hold."""

    def count() -> Scores:
        world, chart = player.world, player.nation.chart
        free = deposit_worths(player)[np.frombuffer(chart.deposit, np.uint8)]
        for kind in ("colony", "outpost"):
            held = [tile for tile, sighting in chart.sites.items() if sighting.kind == kind]
            free[world.grid.squares(held, radius_of(world, kind))] = 0
        rows = free.reshape(world.map.height, world.map.width)
        side = 2 * radius_of(world, "colony") + 1
        near: Scores = convolve(rows, np.ones((side, side)), mode="wrap").ravel().astype(np.float64)
        return near

    return player.once("free_deposits_near", count)
