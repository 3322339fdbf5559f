"""Native visits to colonies and wagons: requests, gifts and demands."""

from entrepot.core.ids import GoodId, Seat, Tile
from entrepot.kernel import (
    FOOD,
    HORSES,
    MUSKETS,
    Answer,
    Settlement,
    Stock,
    Unit,
    Village,
    World,
    add_tons,
    ceil_div,
)
from entrepot.systems.peoples import alarm
from entrepot.systems.peoples.arms import ARMED, MOUNTED, equip
from entrepot.systems.peoples.buying import port_price
from entrepot.systems.peoples.events import GiftReceived
from entrepot.systems.peoples.market import market_of, wares
from entrepot.systems.peoples.missions import send_convert
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.peoples.state import VisitorsRequest
from entrepot.systems.peoples.villages import dice, is_expert_mission, level_of, people_of
from entrepot.systems.units.events import GoodsLost


def wagon_at(world: World, tile: Tile) -> Unit | None:
    """A laden one, in the open."""
    laden = (u for u in world.units_at(tile) if u.cargo and world.type_of(u).domain == "land")
    return None if tile in world.settlement_at else next(laden, None)


def visit(world: World, visitor: Unit, village: Village, tile: Tile) -> None:
    """Call on the colony or the wagon on a tile."""
    seat = world.holder(tile)
    friendly = _is_friendly(world, village, seat)
    request = VisitorsRequest(seat, village.id, visitor.id, tile, FOOD, 0, friendly)
    if wagon := wagon_at(world, tile):
        request.wagon = wagon.id
        good, tons = next(iter(wagon.cargo.items()))
        if not friendly:
            _demand(world, village, request, {good: tons})
        return
    colony = world.settlement_at[tile]
    request.settlement = colony.id
    if _is_hungry(world, village, colony):
        request.begging = True
        request.tons = colony.stock[FOOD] // 2
        world.ask(request)
    elif friendly:
        _bring_gift(world, village, colony)
    else:
        _demand(world, village, request, colony.stock)


def _is_friendly(world: World, village: Village, seat: Seat) -> bool:
    rules = world.of(PeoplesRules).visits
    grudge = alarm.grudge_of(village, seat)
    unease = max(0, alarm.alarm_of(world, village.seat, seat) - world.of(PeoplesRules).alarm.band)
    temper = dice(world).roll(1, rules.temper)
    return grudge < rules.bitter_grudge and rules.alarm_weight * unease + grudge <= temper


def _is_hungry(world: World, village: Village, colony: Settlement) -> bool:
    if colony.stock.get(FOOD, 0) < world.of(PeoplesRules).visits.food_plenty:
        return False
    market = market_of(world, village)
    return dice(world).chance(market.demand[FOOD] - market.supply[FOOD], 100)


def _bring_gift(world: World, village: Village, colony: Settlement) -> None:
    rules = world.of(PeoplesRules).visits
    seat = colony.seat
    if alarm.band_of(world, village.seat, seat) > alarm.UNEASY:
        return
    alarm.set_grudge(village, seat, 0)
    chance = level_of(world, village.seat).rank + rules.convert_chance
    chance *= 1 + is_expert_mission(world, village)
    if village.mission == seat and dice(world).chance(chance, rules.convert_out_of):
        send_convert(world, village, seat, colony.tile)
        return
    market = market_of(world, village)
    food = colony.stock.get(FOOD, 0)
    if food <= rules.food_want and market.supply[FOOD] > market.demand[FOOD]:
        good, tons = FOOD, rules.food_plenty - food
    elif spare := wares(world, market):
        good = dice(world).pick(spare)
        affordable = rules.gift_value // (port_price(world, seat, good) + 1)
        tons = max(rules.gift_tons, min(market.supply[good] + rules.gift_tons, affordable))
    else:
        return
    add_tons(colony.stock, good, tons)
    world.emit(GiftReceived(seat, village.seat, colony.tile, colony.id, good, tons))


def _demand(world: World, village: Village, request: VisitorsRequest, stock: Stock) -> None:
    hold = world.rules.units.hold_tons
    worths = {
        good: _coveted(world, village, request.seat, good) * min(tons, hold)
        for good, tons in stock.items()
    }
    if not worths:
        return
    request.good = max(worths, key=worths.__getitem__)
    request.worth = worths[request.good]
    request.tons = min(stock[request.good], hold)
    if request.settlement and dice(world).one_in(world.level + 2):
        request.tons = max(1, request.tons // 2)
    world.ask(request)


def _coveted(world: World, village: Village, seat: Seat, good: GoodId) -> int:
    rules = world.of(PeoplesRules).visits
    price = port_price(world, seat, good)
    if good == HORSES:
        price += rules.horses_worth - people_of(world, village.seat).herds
    elif good == MUSKETS:
        price += dice(world).roll(*rules.muskets_roll) + world.level + rules.muskets_worth
        price -= level_of(world, village.seat).rank
    return max(0, price)


class AnswerVisitors(Answer[VisitorsRequest], frozen=True):
    """Give what native visitors ask for, or as much as is left of it, or refuse."""

    give: bool

    def settle(self, world: World, seat: Seat, request: VisitorsRequest) -> None:
        village = world.state.villages.get(request.village)
        stock = _stock_asked_of(world, request)
        if village is None or not stock.get(request.good):
            return
        if self.give:
            _give(world, village, request, stock)
        elif request.begging:
            alarm.add_grudge(village, seat, alarm.grudge_of(village, seat) // 2)
            if not request.friendly:
                request.begging = False
                _demand(world, village, request, stock)
        else:
            alarm.add_grudge(village, seat, world.of(PeoplesRules).visits.bitter_grudge)


def _stock_asked_of(world: World, request: VisitorsRequest) -> Stock:
    """Empty if the colony or wagon has been lost since the visit."""
    host = world.state.settlements.get(request.settlement) or world.state.units.get(request.wagon)
    if host is None or host.seat != request.seat:
        return {}
    return host.stock if isinstance(host, Settlement) else host.cargo


def _give(world: World, village: Village, request: VisitorsRequest, stock: Stock) -> None:
    rules = world.of(PeoplesRules).visits
    seat, tons = request.seat, min(request.tons, stock[request.good])
    add_tons(stock, request.good, -tons)
    world.emit(GoodsLost(seat, {request.good: tons}, "given", request.settlement))
    alarm.set_grudge(village, seat, 0)
    if request.begging:
        _appease(world, village, seat, rules.food_calm * (1 + village.capital))
        if request.friendly or dice(world).one_in(world.level + 1):
            _bring_gift(world, village, world.state.settlements[request.settlement])
        return
    _appease(world, village, seat, rules.calm_per_hundred * request.worth // 100)
    if visitor := world.state.units.get(request.visitor):
        equip(world, visitor, {MUSKETS: ARMED, HORSES: MOUNTED}.get(request.good, 0))


def _appease(world: World, village: Village, seat: Seat, calm: int) -> None:
    step = world.of(PeoplesRules).alarm.step
    left = alarm.alarm_of(world, village.seat, seat) - calm
    excess = max(0, left - world.of(PeoplesRules).visits.appeased_alarm)
    alarm.change_alarm(world, village.seat, seat, -calm - step * ceil_div(excess, step))
