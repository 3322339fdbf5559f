"""Carrying the faith along trade routes.

A city with a large countryside is beyond the reach of missionaries alone. So a player who aims at
faith fills its own cities with centres, and has several of them trade with one such city at once.
"""

from collections.abc import Iterator
from typing import NamedTuple

from entrepot.kernel import Command, Settlement, Stock, Unit
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.demand.markets import demanded_goods
from entrepot.systems.demand.orders import SetStandingOrder, order_for
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.congregations import urban_religion
from entrepot.systems.faith.play.ambition import is_devout
from entrepot.systems.faith.play.preaching import centres_needed
from entrepot.systems.faith.pressure import Surroundings
from entrepot.systems.land.regions import is_port, landmass
from entrepot.systems.units.play.player import Player
from entrepot.systems.warehouses import convoys
from entrepot.systems.warehouses.launching import LaunchConvoy, SendConvoy, check_launch, fill
from entrepot.systems.warehouses.rules import FLEET, WAGON, ConvoyType, WarehouseRules
from entrepot.systems.warehouses.sites import convoy_types, wares_in

LEAST_PRESSURE = 2
"""A route that carries less is not worth a cargo."""
MARGIN = 1
NEARBY = 15
TRIES = 2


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
    for load in list(_loads(player, around)):
        wants = _wants(player, around, load)
        for town in sorted(wants, key=lambda town: -wants[town])[:TRIES]:
            if _dispatch(player, load, player.world.state.settlements[town]):
                break


def _strength(player: Player, around: Surroundings, source: Settlement) -> int:
    religion, amount = around.sent_by(source)
    return amount if religion == creed_of(player.world, player.seat) else 0


def _loads(player: Player, around: Surroundings) -> Iterator[Load]:
    world = player.world
    sources = {
        town.id: town
        for town in world.colonies_of(player.seat)
        if _strength(player, around, town) >= LEAST_PRESSURE
    }
    for convoy in convoys.convoys_of(world, player.seat):
        source = sources.get(convoy.haul.origin)
        bound_for = convoys.destination_of(world, convoy)
        if source and (bound_for is None or bound_for.seat == player.seat):
            sails = world.type_of(convoy).domain == "sea"
            yield Load(source, FLEET if sails else WAGON, convoy.cargo, convoy)
    for source in sources.values():
        wares = wares_in(world, source.stock)
        for kind in convoy_types(world, source):
            if wares and not check_launch(world, source, kind):
                yield Load(source, kind, wares)


def _saleable(player: Player, load: Load, town: Settlement) -> Stock:
    land = land_at(player.world, town.tile)
    demanded = demanded_goods(player.rules, land) if land else ()
    return {good: tons for good, tons in load.goods.items() if good in demanded}


def _can_serve(player: Player, load: Load, town: Settlement) -> bool:
    world = player.world
    if load.type == FLEET:
        reaches = is_port(world, town.tile)
    else:
        reaches = landmass(world, town.tile) == landmass(world, load.source.tile)
    least = 1 if load.convoy else player.rules.of(WarehouseRules).least_cargo
    return reaches and sum(_saleable(player, load, town).values()) >= least


def _wants(player: Player, around: Surroundings, load: Load) -> dict[int, int]:
    """What the load is worth to each foreign town. One that it would tip over comes first."""
    world, creed = player.world, creed_of(player.world, player.seat)
    origins: dict[int, set[int]] = {}
    for convoy in convoys.convoys_of(world, player.seat):
        origins.setdefault(convoy.haul.destination, set()).add(convoy.haul.origin)
    wants = {}
    for site in player.nation.chart.sites.values():
        town = world.state.settlements.get(site.id)
        if town is None or town.kind != "colony" or town.seat == player.seat:
            continue
        if urban_religion(world, town) == creed or not convoys.accepts(world, player.seat, town):
            continue
        linked = {partner.id for partner in around.partners(town)}
        coming = origins.get(town.id, set()) - linked
        if load.source.id in linked | coming or not _can_serve(player, load, town):
            continue
        senders = [each for each in world.colonies_of(player.seat) if each.id in coming]
        short = centres_needed(around, town, creed) + MARGIN
        short -= sum(_strength(player, around, sender) for sender in senders)
        if short > 0:
            left = max(0, short - _strength(player, around, load.source))
            distance = world.grid.steps(load.source.tile, town.tile)
            wants[town.id] = 1000 * (site.size + 5) // ((left + 1) * (NEARBY + distance))
    return wants


def _dispatch(player: Player, load: Load, town: Settlement) -> bool:
    goods = _saleable(player, load, town)
    command: Command
    if load.convoy:
        command = SendConvoy(load.convoy.id, town.id)
    else:
        goods = fill(goods, player.rules.of(WarehouseRules).least_cargo)
        command = LaunchConvoy(load.source.id, load.type, goods, town.id)
    if not player.do(command):
        return False
    land = land_at(player.world, town.tile)
    for good in goods:
        if order_for(player.world, player.seat, land, good) is None:
            player.do(SetStandingOrder(land, good, "steady"))
    return True
