"""Carrying the faith along trade routes.

A city with a large countryside is beyond the reach of missionaries alone. So a player who aims at
faith fills its own cities with centres, and has several of them trade with one such city at once.
"""

from collections.abc import Iterator
from typing import NamedTuple

from entrepot.core.ids import Tile
from entrepot.kernel import Command, Settlement, Stock, Unit, World
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.demand.markets import demanded_goods
from entrepot.systems.demand.orders import SetStandingOrder, order_for
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.congregations import flock_of
from entrepot.systems.faith.conversion import largest
from entrepot.systems.faith.play.ambition import is_devout
from entrepot.systems.faith.play.preaching import centres_needed
from entrepot.systems.faith.pressure import Surroundings
from entrepot.systems.land.regions import is_port, landmass
from entrepot.systems.units.play.player import Player
from entrepot.systems.warehouses import convoys
from entrepot.systems.warehouses.launching import LaunchConvoy, SendConvoy, check_launch, fill
from entrepot.systems.warehouses.links import lasting_links
from entrepot.systems.warehouses.rules import FLEET, WAGON, ConvoyType, WarehouseRules
from entrepot.systems.warehouses.sites import capacity, convoy_types, wares_in

LEAST_PRESSURE = 2
"""A route that carries less is not worth a cargo."""
MARGIN = 1
NEARLY = 3
SOON = 4
"""With so much pressure still lacking, or so many turns away, a town is worth half."""
TRIES = 2
DETOUR = 12
TURNS_TO_CONVERT = 6
"""A route is counted on only if it lasts so long after the next cargo would arrive."""


class Load(NamedTuple):
    """Goods that could leave a source: in its store, or in a convoy that set out from it."""

    source: Settlement
    type: ConvoyType
    goods: Stock
    convoy: Unit | None = None


def send_caravans(player: Player) -> None:
    if not is_devout(player) or not creed_of(player.world, player.seat):
        return
    around = Surroundings(player.world)
    sources = {
        town.id: town
        for town in player.world.colonies_of(player.seat)
        if _strength(player, around, town) >= LEAST_PRESSURE
    }
    for source in sources.values():
        _stock(player, source)
    loads = list(_loads(player, around, sources))
    unwon = _unwon(player, around, list(sources.values())) if loads else {}
    _recall_unsold(player)
    for load in loads:
        wants = _wants(player, around, load, unwon)
        for town in sorted(wants, key=lambda town: -wants[town])[:TRIES]:
            if _dispatch(player, load, player.world.state.settlements[town]):
                break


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


def _loads(player: Player, around: Surroundings, sources: dict[int, Settlement]) -> Iterator[Load]:
    world = player.world
    for convoy in convoys.convoys_of(world, player.seat):
        source = sources.get(convoy.haul.origin)
        if source and _is_free(player, convoy):
            yield Load(source, _kind_of(world, convoy), convoy.cargo, convoy)
    for source in sources.values():
        wares = wares_in(world, source.stock)
        for kind in convoy_types(world, source):
            if wares and not check_launch(world, source, kind):
                yield Load(source, kind, wares)


def _kind_of(world: World, convoy: Unit) -> ConvoyType:
    return FLEET if world.type_of(convoy).domain == "sea" else WAGON


def _route_ends(player: Player, one: int, other: int) -> int:
    ends = player.once(
        "route_ends", lambda: {(each.a, each.b): each.until for each in lasting_links(player.world)}
    )
    return ends.get((min(one, other), max(one, other)), 0)


def _is_free(player: Player, convoy: Unit) -> bool:
    """It carries the faith nowhere yet, or its route is open and the rest can open another."""
    place = convoys.destination_of(player.world, convoy)
    if place is None or not convoy.haul.chosen:
        return True
    turns_left = _route_ends(player, convoy.haul.origin, place.id) - player.turn
    is_fresh = turns_left >= player.rules.of(WarehouseRules).link_turns - 1
    return place.seat != player.seat and not convoy.path and is_fresh


def _stock(player: Player, source: Settlement) -> None:
    """A city of many centres but no deposits has nothing to send, until a convoy calls there."""
    world, least = player.world, player.rules.of(WarehouseRules).least_cargo
    if sum(wares_in(world, source.stock).values()) >= least:
        return
    if source.id in convoys.inbound(world, player.seat):
        return
    near = [
        convoy
        for convoy in convoys.convoys_of(world, player.seat)
        if world.grid.steps(convoy.tile, source.tile) <= DETOUR and _is_free(player, convoy)
        if _reaches(world, _kind_of(world, convoy), convoy.tile, source)
    ]
    if any(player.do(SendConvoy(convoy.id, source.id)) for convoy in near[:TRIES]):
        return
    for store in world.colonies_of(player.seat):
        if store is not source and world.grid.steps(store.tile, source.tile) <= DETOUR:
            cargo = fill(_saleable_abroad(player, store), 2 * least)
            if player.do(LaunchConvoy(store.id, WAGON, cargo, source.id)):
                return


def _saleable_abroad(player: Player, store: Settlement) -> Stock:
    """Its own land's goods come first, as no standing order there would sell them on arrival."""
    wares, land = wares_in(player.world, store.stock), land_at(player.world, store.tile)
    return dict(sorted(wares.items(), key=lambda each: player.rules.wares[each[0]].land != land))


def _saleable(player: Player, goods: Stock, town: Settlement) -> Stock:
    land = land_at(player.world, town.tile)
    demanded = demanded_goods(player.rules, land) if land else ()
    return {good: tons for good, tons in goods.items() if good in demanded}


def _reaches(world: World, kind: ConvoyType, start: Tile, town: Settlement) -> bool:
    if kind == FLEET:
        return is_port(world, town.tile)
    return landmass(world, town.tile) == landmass(world, start)


def _can_serve(player: Player, load: Load, town: Settlement) -> bool:
    least = 1 if load.convoy else player.rules.of(WarehouseRules).least_cargo
    reaches = _reaches(player.world, load.type, load.source.tile, town)
    return reaches and sum(_saleable(player, load.goods, town).values()) >= least


def _unwon(player: Player, around: Surroundings, sources: list[Settlement]) -> dict[int, int]:
    """The foreign towns that all its routes together could win, and the pressure that it takes."""
    world, creed = player.world, creed_of(player.world, player.seat)
    kinds = {source.id: convoy_types(world, source) for source in sources}
    unwon = {}
    for site in player.nation.chart.sites.values():
        town = world.state.settlements.get(site.id)
        if town is None or town.kind != "colony" or town.seat == player.seat:
            continue
        rural = flock_of(world, town).rural
        is_won = rural.get(creed, 0) > largest(rural, besides=creed).amount
        if is_won or not convoys.accepts(world, player.seat, town):
            continue
        linked = (each for each in around.partners(town) if each.id in kinds)
        needed = centres_needed(around, town, creed)
        needed += sum(_strength(player, around, each) for each in linked)
        able = (s for s in sources if any(_reaches(world, k, s.tile, town) for k in kinds[s.id]))
        if needed <= sum(_strength(player, around, each) for each in able):
            unwon[town.id] = needed
    return unwon


def _wants(
    player: Player, around: Surroundings, load: Load, unwon: dict[int, int]
) -> dict[int, int]:
    """What the load is worth to each foreign town. One that it would tip over comes first."""
    world = player.world
    hauls = (c.haul for c in convoys.convoys_of(world, player.seat) if c is not load.convoy)
    coming = {(haul.origin, haul.destination) for haul in hauls}
    start, pace = (load.convoy or load.source).tile, player.rules.unit_types[load.type].moves
    wants = {}
    for id, needed in unwon.items():
        town = world.state.settlements[id]
        if not _can_serve(player, load, town):
            continue
        turns = world.grid.steps(start, town.tile) // pace
        senders = [
            each
            for each in world.colonies_of(player.seat)
            if (each.id, id) in coming
            or _route_ends(player, each.id, id) >= player.turn + turns + TURNS_TO_CONVERT
        ]
        short = needed + MARGIN - sum(_strength(player, around, each) for each in senders)
        if short > 0 and load.source not in senders:
            left = max(0, short - _strength(player, around, load.source))
            size = player.nation.chart.sites[town.tile].size
            wants[id] = 1000 * (size + 5) // ((left + NEARLY) * (SOON + turns))
    return wants


def _dispatch(player: Player, load: Load, town: Settlement) -> bool:
    goods = _saleable(player, load.goods, town)
    command: Command
    if load.convoy:
        command = SendConvoy(load.convoy.id, town.id)
    else:
        goods = fill(goods, capacity(player.world, load.source, load.type))
        command = LaunchConvoy(load.source.id, load.type, goods, town.id)
    if not player.do(command):
        return False
    land = land_at(player.world, town.tile)
    for good in goods:
        if order_for(player.world, player.seat, land, good) is None:
            player.do(SetStandingOrder(land, good, "steady"))
    return True
