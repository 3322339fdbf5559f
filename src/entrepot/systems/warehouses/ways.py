"""The quickest way from each warehouse into a land, stage by stage over the network."""

from collections import defaultdict
from collections.abc import Collection
from heapq import heappop, heappush
from typing import NamedTuple

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import World
from entrepot.systems.warehouses.network import is_foreign_market, network_of
from entrepot.systems.warehouses.rules import FLEET, PACKET, WAGON, WarehouseRules
from entrepot.systems.warehouses.sites import is_warehouse
from entrepot.systems.warehouses.state import Network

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


class Outlets(NamedTuple):
    """Where a nation's goods for a land can be turned in."""

    own: list[SettlementId]
    foreign: list[SettlementId]


def outlets(world: World, seat: Seat, land: str) -> Outlets:
    lands, wanted = world.map.land, world.rules.land_ids.index(land)
    own = [site for site in world.settlements_of(seat) if lands[site.tile] == wanted]
    towns = [town for town in world.state.settlements.values() if lands[town.tile] == wanted]
    return Outlets(
        [site.id for site in own if is_warehouse(world, site)],
        [town.id for town in towns if is_foreign_market(world, seat, town)],
    )


def ways_into(world: World, seat: Seat, land: str, packets: bool) -> dict[SettlementId, Leg]:
    """To the seat's warehouses there, unless a foreign settlement is less than half as far."""
    own, foreign = outlets(world, seat, land)
    legs = ways_to(world, seat, own, packets)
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
    left, ends = dict.fromkeys(goals, 0), set(goals)
    legs: dict[SettlementId, Leg] = {}
    frontier = sorted((0, goal) for goal in left)
    while frontier:
        turns, stop = heappop(frontier)
        for origin, by, more in inward.get(stop, ()) if turns == left[stop] else ():
            if origin not in left or turns + more < left[origin]:
                left[origin] = turns + more
                legs[origin] = Leg(stop, by, turns + more, stop in ends)
                heappush(frontier, (turns + more, origin))
    return legs


def _stages_into(
    world: World, network: Network, origins: list[SettlementId], packets: bool
) -> dict[SettlementId, list[Stage]]:
    wait = world.of(WarehouseRules).launch_turns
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
