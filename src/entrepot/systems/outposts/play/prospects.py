"""Where an outpost would pay, as far as the player's chart shows."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import uniform_filter

from entrepot.core.grid import by_byte
from entrepot.core.ids import NOWHERE, Tile
from entrepot.kernel import Unit
from entrepot.systems.cities.homelands import is_distant_good, land_at
from entrepot.systems.land.reach import radius_of
from entrepot.systems.land.regions import landmass
from entrepot.systems.outposts.charters import outpost_cost, points_of
from entrepot.systems.outposts.founding import check_outpost_site
from entrepot.systems.outposts.rules import OutpostRules
from entrepot.systems.units.play.player import Player
from entrepot.systems.units.play.seafaring import beyond_reach, shores
from entrepot.systems.warehouses.gathering import deposits_in_reach
from entrepot.systems.warehouses.play import goods_for_study

Scores = NDArray[np.float64]
Mask = NDArray[np.bool_]

# A site's merit is counted in deposits of an ordinary price.
_WORTH_FOUNDING = 2.8
_NOVELTY = 0.2
_NOVELTY_IN_TRADE = 0.55
_DEPOSITS_FOR_A_GOOD = 3
_HARBOUR = 0.7
_FOR_STUDY = 1.5
_NOTHING = 0.01
_OUTER_DEPOSIT = 0.3
_STRANDED_SHARE = 0.7
_STEP = 0.04
_HURRIED_STEP = 0.15
_OTHER_SHORE = 0.8
_WAGON_STEPS = 14
_FOOTHOLD_PER_TURN = 0.07
_IDLE_POINTS = 60
_MOST_EASED = 0.7
_CHOOSY_TURNS = 20
_SITES_TRIED = 6
_FEWEST_DEPOSITS = 2


def charted(player: Player) -> Mask:
    return np.frombuffer(player.nation.chart.terrain, np.uint8) > 0


def charted_ground(player: Player) -> Mask:
    """Where somebody could live, which leaves out the polar ice."""
    habitable = [t.habitable and bool(t.yields) and not t.water for t in player.rules.terrain_table]
    ground: Mask = by_byte(player.nation.chart.terrain, habitable).view(bool)
    return ground & charted(player)


def in_land(player: Player, land: str) -> Mask:
    inside: Mask = np.frombuffer(player.world.map.land, np.uint8) == player.rules.land_ids.index(
        land
    )
    return inside


def lands_without_foothold(player: Player) -> list[str]:
    world = player.world
    held = {land_at(world, site.tile) for site in world.settlements_of(player.seat)}
    return [land for land in player.rules.lands if land not in (*held, player.nation.homeland)]


def has_foothold(player: Player) -> bool:
    return len(lands_without_foothold(player)) < len(player.rules.lands) - 1


def deposit_worths(player: Player) -> Scores:
    """What one more deposit is worth, by its byte in the map. An ordinary one is worth 1."""
    return player.once("deposit_worths", lambda: _weigh_deposits(player))


def _weigh_deposits(player: Player) -> Scores:
    world = player.world
    held = Counter(
        player.nation.chart.deposit[tile]
        for site in world.settlements_of(player.seat)
        for tile in deposits_in_reach(world, site)
    )
    novelty = _NOVELTY_IN_TRADE if player.personality.aim == "trade" else _NOVELTY
    worths = np.zeros(len(player.rules.deposit_ids))
    for code, good in enumerate(player.rules.deposit_ids):
        # A cheap good wins a monopoly as well as a dear one, and a new good opens new markets.
        if ware := player.rules.wares.get(good):
            fresh = 1 - min(2, held[code] / _DEPOSITS_FOR_A_GOOD)
            worths[code] = (0.75 + ware.price / 24) * (1 + novelty * fresh)
            worths[code] *= _FOR_STUDY if good in goods_for_study(player) else 1
    return worths


def best_site(player: Player, explorer: Unit, taken: list[Tile]) -> Tile:
    """NOWHERE if no known site is worth its charter points."""
    world = player.world
    spare = points_of(world, player.seat) - outpost_cost(world, player.seat).total
    if spare < 0:
        return NOWHERE
    merits = player.once("outpost_sites", lambda: _site_merits(player))
    # Points that lie idle make a poorer site, and a longer way, worth while.
    ease = min(1.0, spare / _IDLE_POINTS) if player.turn > _CHOOSY_TURNS else 0.0
    step = _STEP * (1 - _MOST_EASED * ease)
    if player.turn > _CHOOSY_TURNS and not has_foothold(player):
        step = _HURRIED_STEP
    merit = merits - step * player.world.grid.steps_from(explorer.tile)
    wanted = lands_without_foothold(player)
    # The points for a foothold in each land are put by first.
    if spare < len(wanted) * outpost_cost(world, player.seat).total:
        is_foothold = np.logical_or.reduce([in_land(player, land) for land in wanted])
        merit = np.where(is_foothold, merit, merit - 1)
    for land in wanted:
        merit += _FOOTHOLD_PER_TURN * player.turn * in_land(player, land)
    for tile in taken:
        merit[list(world.grid.square(tile, player.rules.of(OutpostRules).spacing))] = -np.inf
    bar = _WORTH_FOUNDING * (1 - _MOST_EASED * ease)
    if not explorer.carrier:
        crossing = _OTHER_SHORE * (1 - _MOST_EASED * ease) if has_ferry(player) else np.inf
        # Ways are dear to find, so only for the sites that could still be the best.
        at_hand = merit[shores(world) == landmass(world, explorer.tile)].max(initial=bar)
        rivals = merit >= max(bar, at_hand)
        abroad = shores(world) != landmass(world, explorer.tile)
        merit[beyond_reach(world, explorer, rivals) | (abroad & ~rivals)] -= crossing
    good = np.flatnonzero(merit >= bar)
    for tile in good[np.argsort(-merit[good], kind="stable")][:_SITES_TRIED].tolist():
        if not check_outpost_site(world, player.seat, tile):
            return int(tile)
    return NOWHERE


def has_ferry(player: Player) -> bool:
    """A person's ships come for nobody unless they are left to their trade."""
    units = player.world.units_of(player.seat)
    return player.in_charge or any(unit.automation == "ship" for unit in units)


def _site_merits(player: Player) -> Scores:
    world, grid = player.world, player.world.grid
    deposits = deposit_worths(player)[np.frombuffer(player.nation.chart.deposit, np.uint8)]
    claimed, crowded, cramped = _near_sites(player)
    allowed = charted_ground(player) & ~in_land(player, player.nation.homeland) & ~crowded
    deposits[claimed] = 0

    rows = deposits.reshape(grid.height, grid.width)
    near = uniform_filter(rows, 3, mode="wrap").ravel() * 9
    around = uniform_filter(rows, 5, mode="wrap").ravel() * 25
    # Only a site that can become a settlement gains by a harbour and the deposits further out.
    merits = np.round(near + _OUTER_DEPOSIT * (around - near) * ~cramped, 3)

    harbours = world.memo("port_array", lambda: np.array(world.regions.port))
    has_outlet = _with_outlet(player, harbours)
    merits = np.where(has_outlet, merits, merits * _STRANDED_SHARE)
    merits += _HARBOUR * (harbours & ~cramped & (near > _NOTHING))
    if not player.in_charge:
        allowed &= _would_send_home(player, deposits, has_outlet)
    return np.where(allowed, merits, -np.inf)


def _near_sites(player: Player) -> tuple[Mask, Mask, Mask]:
    """What charted sites reach, and what is too near them for an outpost, and for a settlement."""
    world, grid = player.world, player.world.grid
    kinds = {tile: sighting.kind for tile, sighting in player.nation.chart.sites.items()}

    def lay() -> tuple[Mask, Mask, Mask]:
        claimed, crowded, cramped = np.zeros((3, grid.size), bool)
        crowded[list(kinds)] = True
        for kind in ("colony", "outpost"):
            tiles = [tile for tile in kinds if kinds[tile] == kind]
            claimed[grid.squares(tiles, radius_of(world, kind))] = True
            crowded[grid.squares(tiles, player.rules.of(OutpostRules).spacing - 1)] = True
            if kind == "colony":
                cramped[grid.squares(tiles, player.rules.settlements.spacing - 1)] = True
        return claimed, crowded, cramped

    return world.memo(("near_sites", player.seat), lay, kinds)


def _with_outlet(player: Player, harbours: Mask) -> Mask:
    """The coast, and the land from which a wagon soon reaches one of its ports."""
    world = player.world
    ports = [site.tile for site in world.settlements_of(player.seat) if harbours[site.tile]]

    def lay() -> Mask:
        has_outlet = harbours.copy()
        for port in ports:
            hinterland = world.grid.squares([port], _WAGON_STEPS)
            has_outlet[hinterland[shores(world)[hinterland] == landmass(world, port)]] = True
        return has_outlet

    return world.memo(("outlets", player.seat), lay, ports)


def _would_send_home(player: Player, deposits: Scores, has_outlet: Mask) -> Mask:
    """A person is promised goods, where the computer would take a bare foothold and build on it."""
    world = player.world
    is_distant = [is_distant_good(world, player.seat, good) for good in player.rules.deposit_ids]
    free = by_byte(player.nation.chart.deposit, is_distant).view(bool) & (deposits > 0)
    homes = [landmass(world, city.tile) for city in world.colonies_of(player.seat)]
    has_way = has_outlet | np.isin(shores(world), homes)
    # A first harbour opens the country behind it, so a poor one beats a longer search.
    is_late = player.turn > _CHOOSY_TURNS and not has_foothold(player)
    fewest = 1 if is_late else _FEWEST_DEPOSITS
    fruitful: Mask = has_way & (world.grid.beside(free) + free >= fewest)
    return fruitful
