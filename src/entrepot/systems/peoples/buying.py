"""Buying a village's wares, which it shows to those who have just sold or given."""

from typing import Literal

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import Answer, Refusal, Unit, Village, World, add_tons
from entrepot.kernel.refusals import Unknown
from entrepot.systems.europe.market import bid, has_port
from entrepot.systems.peoples.alarm import alarm_of, change_alarm
from entrepot.systems.peoples.events import CouldNotPay, HaggleFailed, PowerTraded
from entrepot.systems.peoples.market import market_of, record_deal, wares
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.peoples.state import WaresOffer
from entrepot.systems.peoples.villages import dice, level_of, people_of
from entrepot.systems.units.cargo import NoRoom, room_for


def port_price(world: World, seat: Seat, good: GoodId) -> int:
    """What native nations know a good to be worth to the player."""
    return bid(world, seat, good) if has_port(world, seat) else world.rules.goods[good].min


def offer_wares(world: World, carrier: Unit, village: Village, handed_over: int) -> None:
    sails = world.type_of(carrier).domain == "sea"
    tons = handed_over // world.of(PeoplesRules).trade.ship_share if sails else handed_over
    market = market_of(world, village)
    prices = {
        good: _asking_price(world, carrier.seat, village, good, market.supply[good], tons)
        for good in wares(world, market)
        if room_for(world, carrier, good) >= tons
    }
    if tons and prices:
        world.ask(WaresOffer(carrier.seat, village.id, carrier.id, tons, prices))


def _asking_price(
    world: World, seat: Seat, village: Village, good: GoodId, supply: int, tons: int
) -> int:
    rules = world.of(PeoplesRules).trade
    roll = dice(world).roll
    cost = rules.ware_price
    if good in rules.crafted:
        cost += rules.crafted_markup[level_of(world, village.seat).rank]
    if good in rules.port_priced:
        cost += rules.port_multiple[world.level] * port_price(world, seat, good)
    per_hold = cost + roll(0, cost) - rules.supply_discount * supply
    per_hold += rules.alarm_markup * alarm_of(world, village.seat, seat)
    extra = rules.price_step * (world.level + roll(0, rules.price_steps))
    return max(rules.least_price, per_hold * tons // world.rules.units.hold_tons + extra)


class AnswerWares(Answer[WaresOffer], frozen=True):
    """Buy or haggle over one of the goods on offer, or leave."""

    choice: Literal["buy", "haggle", "leave"]
    good: GoodId = ""

    def objection(self, world: World, seat: Seat, offer: WaresOffer) -> Refusal | None:
        if self.choice == "leave":
            return None
        if self.good not in offer.prices:
            return Unknown("good_on_offer", self.good)
        room = room_for(world, world.state.units[offer.unit], self.good)
        return NoRoom(offer.unit) if room < offer.tons else None

    def settle(self, world: World, seat: Seat, offer: WaresOffer) -> None:
        village = world.state.villages[offer.village]
        if self.choice == "buy":
            _buy(world, village, offer, self.good)
        elif self.choice == "haggle":
            _haggle(world, village, offer, self.good)


def _buy(world: World, village: Village, offer: WaresOffer, good: GoodId) -> None:
    seat, price = offer.seat, offer.prices[good]
    nation = world.nation(seat)
    if nation.gold < price:
        world.emit(CouldNotPay(seat, village.seat, village.tile))
        change_alarm(world, village.seat, seat, 1)
        return
    nation.gold -= price
    add_tons(world.state.units[offer.unit].cargo, good, offer.tons)
    record_deal(people_of(world, village.seat), good, -offer.tons)
    village.last_bought = good
    world.emit(PowerTraded(seat, village.seat, village.tile, good, offer.tons, price, "bought"))
    calm = dice(world).roll(0, price // world.of(PeoplesRules).trade.gold_per_calm + 1)
    change_alarm(world, village.seat, seat, -calm)


def _haggle(world: World, village: Village, offer: WaresOffer, good: GoodId) -> None:
    rules = world.of(PeoplesRules).trade
    price = offer.prices[good]
    odds = market_of(world, village).supply[good] // rules.supply_per_odds + rules.haggle_odds
    if price <= rules.least_haggled or dice(world).roll(0, odds) <= world.level + 1:
        world.emit(HaggleFailed(offer.seat, village.seat, village.tile))
        change_alarm(world, village.seat, offer.seat, rules.haggle_offence)
        return
    offer.prices = {good: max(rules.least_haggled, price - price * rules.discount_percent // 100)}
    if dice(world).one_in(rules.haggle_odds - world.level):
        change_alarm(world, village.seat, offer.seat, 1)
    world.ask(offer)
