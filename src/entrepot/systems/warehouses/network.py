"""How many turns lie between a nation's warehouses and markets, by the ways it has charted."""

import numpy as np
from numpy.typing import NDArray

from entrepot.core.ids import NOWHERE, Seat, SettlementId
from entrepot.kernel import Settlement, World
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.land.paths import Gait, distances
from entrepot.systems.land.regions import is_port, landmass
from entrepot.systems.units.rules import UnitEffect
from entrepot.systems.warehouses.rules import FLEET, WAGON
from entrepot.systems.warehouses.sites import convoy_types, warehouses_of
from entrepot.systems.warehouses.state import Network, Shipping

# Charts change slowly and measuring is dear, so a computer seat makes do with older figures.
_COMPUTER_REMEASURES_AFTER = 20
_COMPUTER_EXTENDS_WITHIN = 5

Turns = dict[SettlementId, dict[SettlementId, int]]
"""From each warehouse to each place that it has a way to."""


def is_foreign_market(world: World, seat: Seat, town: Settlement) -> bool:
    """A known settlement at peace, where a carrier may turn goods in."""
    is_open = town.seat != seat and town.kind == "colony" and world.at_peace(seat, town.seat)
    is_known = is_open and town.tile in world.nation(seat).chart.sites
    return is_known and bool(land_at(world, town.tile))


def network_of(world: World, seat: Seat) -> Network:
    return world.of(Shipping).networks.get(seat) or Network()


def keep_network(world: World, seat: Seat) -> None:
    """Measure again if the warehouses have changed, or the figures are old."""
    network = network_of(world, seat)
    launchers = {site.id: convoy_types(world, site) for site in warehouses_of(world, seat)}
    age, has_changed = world.turn - network.measured, launchers != network.launchers
    if world.nation(seat).thorough:
        if has_changed or age >= 1:
            measure_network(world, seat)
    elif age >= (_COMPUTER_EXTENDS_WITHIN if has_changed else _COMPUTER_REMEASURES_AFTER):
        measure_network(world, seat)
    elif has_changed:
        _extend_network(world, seat, network)


def measure_network(world: World, seat: Seat) -> None:
    _extend_network(world, seat, Network(world.turn))


def _extend_network(world: World, seat: Seat, old: Network) -> None:
    """Only the warehouses that have changed since the old one are measured."""
    sites = warehouses_of(world, seat)
    markets = [s for s in world.state.settlements.values() if is_foreign_market(world, seat, s)]
    places = [*sites, *markets]
    launchers = {site.id: convoy_types(world, site) for site in sites}
    kept = [id for id, launches in launchers.items() if old.launchers.get(id) == launches]
    changed = [site for site in sites if old.launchers.get(site.id) != launchers[site.id]]
    by_land, by_sea = (_carried_over(former, kept, places) for former in (old.by_land, old.by_sea))
    kept_by_land, kept_by_sea = list(by_land), list(by_sea)
    for site in changed:
        has_wagons = WAGON in launchers[site.id]
        if has_wagons or kept_by_land:
            mass = landmass(world, site.tile)
            is_alone = not any(p is not site and landmass(world, p.tile) == mass for p in places)
            turns = {} if is_alone else turns_from(world, site, WAGON, places)
            _add_ways_back(by_land, kept_by_land, site, turns)
            if has_wagons:
                by_land[site.id] = turns
        if is_port(world, site.tile):
            by_sea[site.id] = turns = turns_from(world, site, FLEET, places)
            _add_ways_back(by_sea, kept_by_sea, site, turns)
    world.of(Shipping).networks[seat] = Network(old.measured, launchers, by_land, by_sea)


def _carried_over(former: Turns, kept: list[SettlementId], places: list[Settlement]) -> Turns:
    standing = {place.id for place in places}
    return {
        origin: {to: turns for to, turns in former[origin].items() if to in standing}
        for origin in kept
        if origin in former
    }


def _add_ways_back(
    ways: Turns, origins: list[SettlementId], site: Settlement, turns: dict[SettlementId, int]
) -> None:
    """A way is taken to be as long from either end."""
    for origin in origins:
        if origin in turns:
            ways[origin][site.id] = turns[origin]


def turns_from(
    world: World, site: Settlement, convoy: str, places: list[Settlement]
) -> dict[SettlementId, int]:
    seat = site.seat
    unit_type = world.rules.unit_types[convoy]
    moves = world.effects(seat).apply(UnitEffect.MOVES, unit_type.moves, convoy, unit_type.domain)
    moves = max(1, world.effects_at(site).apply(UnitEffect.PACE, moves, convoy))
    gait = Gait(unit_type.domain == "sea", moves * world.rules.units.points_per_move, charted=True)

    def stops() -> NDArray[np.int32]:
        # A foreign settlement is traded with from beside it.
        beside = world.grid.table[[place.tile for place in places]]
        own = np.array([[place.tile if place.seat == seat else NOWHERE] for place in places])
        return np.where(own == NOWHERE, beside, own)

    def measure() -> dict[SettlementId, int]:
        points = distances(world, seat, gait, [site.tile])
        tiles = world.memo(("stops", seat), stops, listed)
        least = np.where(tiles == NOWHERE, np.inf, points[tiles]).min(axis=1)
        turns = np.maximum(1, np.ceil(least / gait.points)).tolist()
        reached = np.flatnonzero(least < np.inf).tolist()
        return {places[at].id: int(turns[at]) for at in reached if places[at] is not site}

    listed = [(place.id, place.seat) for place in places]
    known = (world.chart_edits.get(seat), gait, listed)
    return dict(world.memo(("turns_from", seat, site.id, convoy), measure, known))
