"""A wagon that carries goods to the villages round a colony."""

from collections.abc import Iterator

from entrepot.core.ids import GoodId
from entrepot.kernel import HORSES, MUSKETS, TOOLS, Settlement, Stock, Unit, Village
from entrepot.systems.peoples.alarm import alarm_of
from entrepot.systems.peoples.buying import port_price
from entrepot.systems.peoples.market import market_of
from entrepot.systems.peoples.play.neighbours import acquaintances
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.peoples.selling import OfferCargo, check_wanted, first_offer
from entrepot.systems.peoples.temper import tempers
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.settlements.stores import LoadCargo, UnloadCargo
from entrepot.systems.units.play.player import Player

_ROUND = 6
"""Steps from a colony to the farthest village worth calling at."""
_LEAST_TONS = 40
_GOLD_PER_ALARM = 8
_TRUSTED_WITH_HORSES = 10
_WAGON_WORTH = 35


def _wagon_type(player: Player) -> str:
    types = player.rules.unit_types
    return next((id for id, kind in types.items() if kind.domain == "land" and kind.holds), "")


def _trading_post(player: Player) -> Settlement | None:
    """The oldest colony with two customers near it."""

    def choose() -> Settlement | None:
        colonies = player.world.colonies_of(player.seat)
        return next((c for c in colonies if len(acquaintances(player, c.tile, _ROUND)) > 1), None)

    return player.once("trading_post", choose) if player.in_charge else None


def _has_wagon(player: Player) -> bool:
    wagon = _wagon_type(player)
    return any(unit.type == wagon for unit in player.world.units_of(player.seat))


def project_requests(player: Player, colony: Settlement) -> Iterator[ProjectRequest]:
    if colony is _trading_post(player) and not _has_wagon(player):
        yield ProjectRequest(_wagon_type(player), _WAGON_WORTH)


def stock_requests(player: Player, colony: Settlement) -> dict[str, int]:
    trades = colony is _trading_post(player) and _has_wagon(player)
    return {HORSES: player.rules.units.hold_tons // 2} if trades else {}


def run_pedlars(player: Player) -> None:
    post, kind = _trading_post(player), _wagon_type(player)
    wagons = [unit for unit in player.free_units() if unit.type == kind and not unit.automation]
    if post and wagons:
        _peddle(player, wagons[0], post)


def _peddle(player: Player, wagon: Unit, post: Settlement) -> None:
    player.take(wagon)
    if wagon.path or wagon.moves <= 0:
        return
    if wagon.tile == post.tile and player.every(3):
        _restock(player, wagon, post)
    elif wagon.tile == post.tile:
        return
    if deal := _best_deal(player, post, wagon.cargo):
        village, good = deal
        if player.send(wagon, village.tile):
            player.do(OfferCargo(wagon.id, village.id, good))
    else:
        player.send(wagon, post.tile)


def _restock(player: Player, wagon: Unit, post: Settlement) -> None:
    for good, tons in list(wagon.cargo.items()):
        player.do(UnloadCargo(wagon.id, good, tons))
    building = player.rules.buildings.get(post.project)
    spare = dict(post.stock)
    spare[TOOLS] = post.stock.get(TOOLS, 0) - (building.tools if building else 0)
    if deal := _best_deal(player, post, spare):
        good = deal[1]
        player.do(LoadCargo(wagon.id, good, min(spare[good], player.rules.units.hold_tons)))


def _best_deal(player: Player, post: Settlement, goods: Stock) -> tuple[Village, GoodId] | None:
    """What beats the port's bid, counting the calm that a sale brings. It sells no muskets."""
    world, seat, rules = player.world, player.seat, player.rules.of(PeoplesRules).trade
    lots = {
        good: min(tons, player.rules.units.hold_tons)
        for good, tons in goods.items()
        if tons >= _LEAST_TONS and good in rules.worth and good != MUSKETS
    }
    best, best_gain = None, 0
    for village in acquaintances(player, post.tile, _ROUND) if lots else []:
        if seat in tempers(world, village):
            continue
        market = market_of(world, village)
        alarm = alarm_of(world, village.seat, seat)
        for good, tons in lots.items():
            trusted = good != HORSES or alarm <= _TRUSTED_WITH_HORSES
            if trusted and check_wanted(world, village, market, good) is None:
                offer = first_offer(world, seat, village, good, tons, sum(rules.mood) // 2)
                gain = offer + _GOLD_PER_ALARM * alarm - tons * (port_price(world, seat, good) + 1)
                if gain > best_gain:
                    best, best_gain = (village, good), gain
    return best
