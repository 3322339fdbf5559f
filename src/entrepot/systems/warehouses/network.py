"""The charted ways between a nation's warehouses, and the quickest way from each into a land."""

from collections import defaultdict
from collections.abc import Collection
from heapq import heappop, heappush
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from entrepot.core.ids import NOWHERE, Seat, SettlementId
from entrepot.model.effects import On
from entrepot.model.settlements import Settlement
from entrepot.model.warehouses import FLEET, PACKET, WAGON, Network
from entrepot.model.world import World
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.land.paths import Gait, distances
from entrepot.systems.land.regions import is_port
from entrepot.systems.warehouses.sites import convoy_types, warehouses_of

# Charts change slowly and measuring is dear, so a computer seat makes do with older figures.
_COMPUTER_REMEASURES_AFTER = 12
_COMPUTER_EXTENDS_WITHIN = 5

Stage = tuple[SettlementId, str, int]
"""From where, by what, and in how many turns."""


class Leg(NamedTuple):
    """The first stage of the way from a warehouse to where its goods are wanted."""

    to: SettlementId
    by: str
    """A convoy's type, or PACKET for a ship that serves the supply lines."""
    turns: int
    """To the end of the whole way, waits included."""
    is_last: bool


def is_foreign_market(world: World, seat: Seat, town: Settlement) -> bool:
    """A known settlement at peace, where a carrier may turn goods in."""
    is_open = town.seat != seat and town.kind == "colony" and world.at_peace(seat, town.seat)
    is_known = is_open and town.tile in world.nation(seat).chart.sites
    return is_known and bool(land_at(world, town.tile))


def _foreign_markets(world: World, seat: Seat) -> list[Settlement]:
    return [s for s in world.state.settlements.values() if is_foreign_market(world, seat, s)]


def network_of(world: World, seat: Seat) -> Network:
    return world.state.shipping.networks.get(seat) or Network()


def keep_network(world: World, seat: Seat) -> None:
    """Measure again if the warehouses have changed, or the figures are old."""
    network, is_human = network_of(world, seat), world.nation(seat).human
    launchers = {site.id: convoy_types(world, site) for site in warehouses_of(world, seat)}
    age, has_changed = world.turn - network.measured, launchers != network.launchers
    if is_human:
        if has_changed or age >= 1:
            measure_network(world, seat)
    elif age >= (_COMPUTER_EXTENDS_WITHIN if has_changed else _COMPUTER_REMEASURES_AFTER):
        measure_network(world, seat)
    elif has_changed:
        measure_network(world, seat, network)


def measure_network(world: World, seat: Seat, old: Network | None = None) -> None:
    """Given an old one, only changed warehouses are measured, and a way serves both its ends."""
    old = old or Network(world.turn)
    sites = warehouses_of(world, seat)
    places = [*sites, *_foreign_markets(world, seat)]
    network = Network(old.measured, {site.id: convoy_types(world, site) for site in sites})
    kept = [id for id, launches in network.launchers.items() if old.launchers.get(id) == launches]
    changed = [site for site in sites if site.id not in kept]
    standing = {place.id for place in places}
    for convoy, ways, former in (
        (WAGON, network.by_land, old.by_land),
        (FLEET, network.by_sea, old.by_sea),
    ):
        for id in kept:
            if id in former:
                ways[id] = {to: turns for to, turns in former[id].items() if to in standing}
        carried_over = list(ways)
        for site in changed:
            sets_out = (
                is_port(world, site.tile)
                if convoy == FLEET
                else WAGON in network.launchers[site.id]
            )
            if not sets_out and (convoy == FLEET or not carried_over):
                continue
            turns = turns_from(world, site, convoy, places)
            if sets_out:
                ways[site.id] = turns
            for other in carried_over:
                if other in turns:
                    ways[other][site.id] = turns[other]
    world.state.shipping.networks[seat] = network


def turns_from(
    world: World, site: Settlement, convoy: str, places: list[Settlement]
) -> dict[SettlementId, int]:
    seat = site.seat
    unit_type = world.rules.unit_types[convoy]
    moves = world.effects(seat).apply(On.MOVES, unit_type.moves, convoy, unit_type.domain)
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


def outlets(world: World, seat: Seat, land: str) -> list[SettlementId]:
    """Where goods for a land are taken: the seat's warehouses there, else foreign settlements."""
    own = _in_land(world, warehouses_of(world, seat), land)
    return own or _in_land(world, _foreign_markets(world, seat), land)


def _in_land(world: World, places: list[Settlement], land: str) -> list[SettlementId]:
    return [place.id for place in places if land_at(world, place.tile) == land]


def ways_into(world: World, seat: Seat, land: str, packets: bool) -> dict[SettlementId, Leg]:
    """To the seat's warehouses there, unless a foreign settlement is less than half as far."""
    own = _in_land(world, warehouses_of(world, seat), land)
    legs = ways_to(world, seat, own, packets)
    foreign = _in_land(world, _foreign_markets(world, seat), land)
    for origin, leg in ways_to(world, seat, foreign, packets).items():
        if origin not in own and (origin not in legs or 2 * leg.turns < legs[origin].turns):
            legs[origin] = leg
    return legs


def has_packets(world: World, seat: Seat) -> bool:
    return any(unit.automation == PACKET for unit in world.units_of(seat))


def ways_to(
    world: World, seat: Seat, goals: Collection[SettlementId], packets: bool
) -> dict[SettlementId, Leg]:
    """The first leg from each warehouse that has a way to one of the goals."""
    network = network_of(world, seat)
    held = {site.id for site in world.settlements_of(seat)}
    origins = [origin for origin in network.launchers if origin in held]
    # A network is replaced, never changed, so it can stamp what follows from it.
    known: dict[object, dict[SettlementId, Leg]] = world.memo(
        ("ways", seat), dict, (network, origins)
    )
    asked = (tuple(goals), packets)
    if asked not in known:
        inward = world.memo(
            ("stages", seat, packets),
            lambda: _stages_into(world, network, origins, packets),
            (network, origins),
        )
        known[asked] = _search(inward, goals)
    return dict(known[asked])


def _search(
    inward: dict[SettlementId, list[Stage]], goals: Collection[SettlementId]
) -> dict[SettlementId, Leg]:
    left = dict.fromkeys(goals, 0)
    legs: dict[SettlementId, Leg] = {}
    frontier = sorted((0, goal) for goal in left)
    while frontier:
        turns, stop = heappop(frontier)
        for origin, by, more in inward.get(stop, ()) if turns == left[stop] else ():
            if origin not in left or turns + more < left[origin]:
                left[origin] = turns + more
                legs[origin] = Leg(stop, by, turns + more, stop in goals)
                heappush(frontier, (turns + more, origin))
    return legs


def _stages_into(
    world: World, network: Network, origins: list[SettlementId], packets: bool
) -> dict[SettlementId, list[Stage]]:
    wait = world.rules.warehouses.launch_turns
    inward: dict[SettlementId, list[Stage]] = defaultdict(list)
    for origin in origins:
        for stop, turns in network.by_land.get(origin, {}).items():
            inward[stop].append((origin, WAGON, turns + wait))
        has_fleets = FLEET in network.launchers[origin]
        # A packet has to come back for each load.
        by, trips = (FLEET, 1) if has_fleets else (PACKET, 2)
        for stop, turns in network.by_sea.get(origin, {}).items() if has_fleets or packets else ():
            inward[stop].append((origin, by, trips * (turns + wait)))
    return inward
