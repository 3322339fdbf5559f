"""Carrying the faith along trade routes.

A city with a large countryside is beyond the reach of missionaries alone. So a player who aims at
faith fills its own cities with centres, and has several of them trade with one such city at once.
"""

from collections.abc import Iterator
from typing import NamedTuple

from entrepot.core.ids import GoodId
from entrepot.kernel import Settlement, Stock, Unit, World
from entrepot.systems.cities.homelands import in_homeland, land_at
from entrepot.systems.demand.markets import demanded_goods
from entrepot.systems.demand.orders import SetStandingOrder, order_for
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.congregations import centre_count, flock_of, urban_religion
from entrepot.systems.faith.conversion import largest
from entrepot.systems.faith.play.ambition import is_devout
from entrepot.systems.faith.play.preaching import centres_needed
from entrepot.systems.faith.pressure import Surroundings
from entrepot.systems.land.regions import is_port
from entrepot.systems.units.play.player import Player
from entrepot.systems.warehouses import convoys
from entrepot.systems.warehouses.launching import LaunchConvoy, SendConvoy, fill
from entrepot.systems.warehouses.links import lasting_links
from entrepot.systems.warehouses.network import is_foreign_market, network_of
from entrepot.systems.warehouses.rules import FLEET, WAGON, ConvoyType, WarehouseRules
from entrepot.systems.warehouses.sites import capacity, convoy_types, wares_in

LEAST_PRESSURE = 2
"""A route that carries less is not worth a cargo."""
MARGIN = 1
SOON = 8
"""A town that takes so many turns to reach is worth half."""
LONGEST_WAY = 30
HEAD_START = 12
"""A route that opens more turns than this before the last of them would close too soon."""
TURNS_TO_CONVERT = 10
DETOUR = 12
MOST_SIEGES = 8
CENTRES_FOR_A_CITY = 12


class Way(NamedTuple):
    """A route that one of its cities could open."""

    source: Settlement
    type: ConvoyType
    turns: int
    pressure: int


class Siege(NamedTuple):
    """The routes still to be opened, which together would win a foreign town."""

    town: Settlement
    ways: list[Way]
    turns: int
    worth: float


def send_caravans(player: Player) -> None:
    """A cargo goes only where enough others can follow it, and to the best such place."""
    if not is_devout(player) or not creed_of(player.world, player.seat):
        return
    around = Surroundings(player.world)
    sources = [
        town
        for town in player.world.colonies_of(player.seat)
        if _strength(player, around, town) >= LEAST_PRESSURE
    ]
    _recall_unsold(player)
    sieges = [
        siege
        for town in _unwon(player, _within_reach(player, sources))
        if (siege := _siege_of(player, around, sources, town))
    ]
    busy: set[int] = set()
    for siege in sorted(sieges, key=lambda each: -each.worth)[:MOST_SIEGES]:
        for way in siege.ways:
            is_due = way.source.id not in busy and way.turns + HEAD_START >= siege.turns
            if is_due and _open(player, way, siege.town):
                busy.add(way.source.id)


def goods_for_caravans(player: Player) -> list[GoodId]:
    """A supply line launches whenever its city may, and would leave no launch for the faith. So
    once its cities can win a large town, the homeland's goods go by caravan alone."""
    world, creed = player.world, creed_of(player.world, player.seat)
    cities = (city for city in world.colonies_of(player.seat) if in_homeland(world, city))
    centres = sum(centre_count(world, city).get(creed, 0) for city in cities)
    if centres < CENTRES_FOR_A_CITY or not is_devout(player):
        return []
    return [id for id, ware in player.rules.wares.items() if ware.land == player.nation.homeland]


def _within_reach(player: Player, sources: list[Settlement]) -> set[int]:
    network = network_of(player.world, player.seat)
    ways = (by.get(each.id, {}) for each in sources for by in (network.by_sea, network.by_land))
    return {place for turns in ways for place in turns if turns[place] <= LONGEST_WAY}


def _unwon(player: Player, among: set[int]) -> Iterator[Settlement]:
    world, creed = player.world, creed_of(player.world, player.seat)
    for site in player.nation.chart.sites.values():
        town = world.state.settlements.get(site.id) if site.id in among else None
        if town and is_foreign_market(world, player.seat, town):
            rural = flock_of(world, town).rural
            if rural.get(creed, 0) <= largest(rural, besides=creed).amount:
                yield town


def _siege_of(
    player: Player, around: Surroundings, sources: list[Settlement], town: Settlement
) -> Siege | None:
    """None if it needs no more routes, or more than there are."""
    world, network = player.world, network_of(player.world, player.seat)
    linked, under_way = around.partners(town), _under_way(player)
    short = centres_needed(around, town, creed_of(world, player.seat)) + MARGIN
    ways, latest = [], 0
    for source in sources:
        pressure = _strength(player, around, source)
        short += pressure * any(each is source for each in linked)
        is_lasting = _route_ends(player, source.id, town.id) >= player.turn + TURNS_TO_CONVERT
        if is_lasting or (source.id, town.id) in under_way:
            short -= pressure
            latest = max(latest, under_way.get((source.id, town.id), 0))
            continue
        measured = {FLEET: network.by_sea, WAGON: network.by_land}
        possible = [
            Way(source, kind, turns, pressure)
            for kind in convoy_types(world, source)
            if (turns := measured[kind].get(source.id, {}).get(town.id, 0))
        ]
        ways += sorted(possible, key=lambda way: way.turns)[:1]
    chosen = []
    for way in sorted(ways, key=lambda each: (SOON + each.turns) / each.pressure):
        if short > 0 and way.turns <= LONGEST_WAY:
            chosen.append(way)
            short -= way.pressure
    if short > 0 or not chosen:
        return None
    turns = max(latest, *(way.turns for way in chosen))
    people = player.nation.chart.sites[town.tile].size
    return Siege(town, chosen, turns, (people + 5) / (SOON + turns) / len(chosen))


def _under_way(player: Player) -> dict[tuple[int, int], int]:
    """The turns that each convoy has to go, by where it comes from and where it is bound."""
    world = player.world
    return player.once(
        "convoys_under_way",
        lambda: {
            (each.haul.origin, each.haul.destination): len(each.path) // world.type_of(each).moves
            for each in convoys.convoys_of(world, player.seat)
        },
    )


def _open(player: Player, way: Way, town: Settlement) -> bool:
    """With a convoy that has set out from the city already, or else a new one. True if one goes."""
    world, source = player.world, way.source
    wares = wares_in(world, source.stock)
    wanted = _saleable(player, wares, town)
    for convoy in convoys.convoys_of(world, player.seat):
        if convoy.haul.origin != source.id or not _is_free(player, convoy):
            continue
        if not (_is_near(world, convoy, source) or _is_near(world, convoy, town)):
            continue
        goods = _saleable(player, convoy.cargo, town)
        if goods and _can_call(world, convoy, town) and player.do(SendConvoy(convoy.id, town.id)):
            _offer(player, goods, town)
            return True
    if not wanted:
        _stock(player, source, town)
        return False
    # Other wares make up the least load, as a few tons turned in open the route.
    tons = max(sum(wanted.values()), player.rules.of(WarehouseRules).least_cargo)
    cargo = fill(wanted | wares, min(tons, capacity(world, source, way.type)))
    if has_left := player.do(LaunchConvoy(source.id, way.type, cargo, town.id)):
        _offer(player, wanted, town)
    return has_left


def _offer(player: Player, goods: Stock, town: Settlement) -> None:
    land = land_at(player.world, town.tile)
    for good in goods:
        if order_for(player.world, player.seat, land, good) is None:
            player.do(SetStandingOrder(land, good, "steady"))


def _stock(player: Player, source: Settlement, town: Settlement) -> None:
    """A city of many centres but no deposits has nothing to send, until a convoy calls there."""
    world, least = player.world, player.rules.of(WarehouseRules).least_cargo
    near = [
        convoy
        for convoy in convoys.convoys_of(world, player.seat)
        if _is_near(world, convoy, source) and _saleable(player, convoy.cargo, town)
    ]
    if any(convoy.haul.destination == source.id for convoy in near):
        return
    if any(player.do(SendConvoy(each.id, source.id)) for each in near if not each.haul.chosen):
        return
    for store in world.colonies_of(player.seat):
        if store is not source and world.grid.steps(store.tile, source.tile) <= DETOUR:
            cargo = fill(_saleable(player, wares_in(world, store.stock), town), 2 * least)
            if player.do(LaunchConvoy(store.id, WAGON, cargo, source.id)):
                return


def _can_call(world: World, convoy: Unit, place: Settlement) -> bool:
    return world.type_of(convoy).domain != "sea" or is_port(world, place.tile)


def _is_near(world: World, convoy: Unit, place: Settlement) -> bool:
    return world.grid.steps(convoy.tile, place.tile) <= DETOUR and _can_call(world, convoy, place)


def _is_free(player: Player, convoy: Unit) -> bool:
    """It carries the faith nowhere yet, or the town has turned and the rest can go to another."""
    world, place = player.world, convoys.destination_of(player.world, convoy)
    if place is None or not convoy.haul.chosen:
        return True
    has_turned = urban_religion(world, place) == creed_of(world, player.seat)
    return place.seat != player.seat and not convoy.path and has_turned


def _recall_unsold(player: Player) -> None:
    """A convoy that was turned aside from a supply line may carry more than its new market buys."""
    world = player.world
    for convoy in convoys.convoys_of(world, player.seat):
        place = convoys.destination_of(world, convoy)
        is_abroad = place and place.seat != player.seat and not convoy.path
        if place and is_abroad and not _saleable(player, convoy.cargo, place):
            player.do(SendConvoy(convoy.id, convoy.haul.origin))


def _strength(player: Player, around: Surroundings, source: Settlement) -> int:
    religion, amount = around.sent_by(source)
    return amount if religion == creed_of(player.world, player.seat) else 0


def _route_ends(player: Player, one: int, other: int) -> int:
    ends = player.once(
        "route_ends", lambda: {(each.a, each.b): each.until for each in lasting_links(player.world)}
    )
    return ends.get((min(one, other), max(one, other)), 0)


def _saleable(player: Player, goods: Stock, town: Settlement) -> Stock:
    land = land_at(player.world, town.tile)
    demanded = demanded_goods(player.rules, land) if land else ()
    return {good: tons for good, tons in goods.items() if good in demanded}
