"""Making settlements of outposts, and what their warehouses should build."""

from collections.abc import Iterator

from entrepot.kernel import Command, Settlement
from entrepot.kernel.settlements import Building
from entrepot.systems.cities.happiness import room_under_cap
from entrepot.systems.cities.homelands import capital_of, in_homeland, land_at
from entrepot.systems.land.reach import tiles_in_reach
from entrepot.systems.land.regions import is_port
from entrepot.systems.outposts.charters import outpost_cost, outposts_of, points_of
from entrepot.systems.outposts.depots import CharterDepot, has_depot
from entrepot.systems.outposts.founding import (
    AnswerAnnexation,
    ConvertOutpost,
    check_room_to_grow,
    conversion_price,
)
from entrepot.systems.outposts.play.explorers import explorers_of
from entrepot.systems.outposts.play.prospects import deposit_worths, lands_without_foothold
from entrepot.systems.outposts.rules import EXPLORER, OutpostRules
from entrepot.systems.outposts.state import PowerBeaten
from entrepot.systems.settlements.founding import most_colonies
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.settlements.projects import next_buildings
from entrepot.systems.settlements.rules import SettlementEffect
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.units.play.player import Player
from entrepot.systems.units.rules import UnitEffect
from entrepot.systems.warehouses.gathering import deposits_in_reach, harvest
from entrepot.systems.warehouses.rules import WarehouseEffect
from entrepot.systems.warehouses.sites import wares_in

_WORTH_CONVERTING = 3.0
_HARBOUR = 1.5
_FIRST_IN_ITS_LAND = 1.5
_EXPLORERS_EARLY = 2
_DEPOT_TURNS = 3


def convert_outposts(player: Player) -> None:
    world, seat = player.world, player.seat
    if room_under_cap(world, seat) <= 0:
        return
    promising = [
        (promise, outpost.id)
        for outpost in outposts_of(world, seat)
        if (promise := _promise(player, outpost)) >= _WORTH_CONVERTING
        and not check_room_to_grow(world, seat, outpost.tile)
    ]
    if promising and not player.do(ConvertOutpost(max(promising)[1])):
        player.savings += conversion_price(world, seat).total


def charter_depots(player: Player) -> None:
    """For the richest outpost, with the points that the next new one can do without."""
    world, depot = player.world, player.rules.of(OutpostRules).depot
    spare = points_of(world, player.seat) - outpost_cost(world, player.seat).total
    if depot is None or spare < depot.points or not player.every(_DEPOT_TURNS):
        return
    tons = {
        outpost.id: sum(harvest(world, outpost).values())
        for outpost in outposts_of(world, player.seat)
        if not has_depot(outpost)
    }
    if any(tons.values()):
        player.do(CharterDepot(max(tons, key=tons.__getitem__)))


def _promise(player: Player, outpost: Settlement) -> float:
    """In deposits, which a settlement gathers from twice as fast and twice as far."""
    world = player.world
    land = land_at(world, outpost.tile)
    reach = tiles_in_reach(world, outpost.tile, "colony")
    known = [player.nation.chart.deposit[tile] for tile in reach if tile not in world.built_on]
    promise = sum(float(deposit_worths(player)[deposit]) for deposit in known)
    if is_port(world, outpost.tile):
        colonies = world.colonies_of(player.seat)
        is_first = all(land_at(world, colony.tile) != land for colony in colonies)
        promise += _HARBOUR + _FIRST_IN_ITS_LAND * is_first
    return promise


def trade_requests(player: Player, colony: Settlement) -> Iterator[ProjectRequest]:
    for building_id, building in next_buildings(player.world, colony).items():
        if worth := _worth(player, colony, building):
            yield ProjectRequest(building_id, worth)
    if player.in_charge and colony is capital_of(player.world, player.seat):
        yield ProjectRequest(EXPLORER, _explorer_worth(player))


def _explorer_worth(player: Player) -> int:
    world = player.world
    count = len(explorers_of(player))
    if count < min(_EXPLORERS_EARLY, len(lands_without_foothold(player))):
        return 95
    can_found = points_of(world, player.seat) >= outpost_cost(world, player.seat).total
    # With no other way to spread, the plague's survivors live by their outposts.
    more = (player.personality.aim == "trade") + 2 * bool(most_colonies(world, player.seat))
    return 70 if can_found and count < _EXPLORERS_EARLY + more else 0


def _worth(player: Player, colony: Settlement, building: Building) -> int:
    return max((_effect_worth(player, colony, each.on) for each in building.effects), default=0)


def _effect_worth(player: Player, colony: Settlement, on: str) -> int:
    world = player.world
    match on:
        case WarehouseEffect.WHARF:
            return 40 + 15 * len(deposits_in_reach(world, colony))
        case "turn_in":
            return min(45, sum(wares_in(world, colony.stock).values()) // 8)
        case (
            UnitEffect.WAREHOUSE
            | SettlementEffect.FISHING
            | WarehouseEffect.WORKSHOP
            | WarehouseEffect.SLOTS
            | SettlementEffect.STORAGE
        ):
            return 0 if in_homeland(world, colony) else _colonial_worth(player, colony, on)
    return 0


def _colonial_worth(player: Player, colony: Settlement, on: str) -> int:
    world, wares = player.world, player.rules.wares
    match on:
        case UnitEffect.WAREHOUSE:
            return 110
        case SettlementEffect.FISHING:
            return 105 if is_port(world, colony.tile) else 0
        case WarehouseEffect.WORKSHOP:
            tons = [tons for good, tons in harvest(world, colony).items() if wares[good].craft]
            return min(70, 20 + max(tons)) if tons else 0
        case WarehouseEffect.SLOTS:
            return 25
    is_full = any(not free_storage(world, colony, good) for good in wares_in(world, colony.stock))
    return 45 if is_full else 0


def answer_annexation(player: Player, beaten: PowerBeaten) -> Command:
    world, seat = player.world, player.seat
    is_free = bool(check_room_to_grow(world, seat, beaten.tile)) or room_under_cap(world, seat) > 0
    return AnswerAnnexation(is_free and player.can(AnswerAnnexation(True)))
