"""Selling or giving a hold of goods to a village."""

from typing import Literal

from msgspec.structs import replace

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import FOOD, HORSES, MUSKETS, Answer, Refusal, Unit, Village, World, add_tons
from entrepot.kernel.refusals import NotEnoughGoods
from entrepot.systems.peoples import alarm
from entrepot.systems.peoples.buying import offer_wares
from entrepot.systems.peoples.calling import Call, WrongCaller, make_known
from entrepot.systems.peoples.events import (
    GiftMade,
    HaggleFailed,
    PowerTraded,
    VisitorKilled,
    WagonTurnedAway,
)
from entrepot.systems.peoples.market import (
    Market,
    market_of,
    record_deal,
    stock_measures,
    wares,
    weighted_sum,
)
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.peoples.state import SaleOffer
from entrepot.systems.peoples.villages import dice, people_of
from entrepot.systems.units.cargo import is_carrier
from entrepot.systems.units.checks import check_good
from entrepot.systems.units.roster import remove_unit


class ShipsUnwelcome(Refusal, frozen=True): ...


class NotWanted(Refusal, frozen=True):
    good: GoodId
    cause: str


class AlreadyHaggled(Refusal, frozen=True): ...


def check_wanted(world: World, village: Village, market: Market, good: GoodId) -> Refusal | None:
    if good in wares(world, market):
        return NotWanted(good, "they_sell_it")
    if good == FOOD or not market.demand[good]:
        return NotWanted(good, "no_use_for_it")
    if good in (village.last_sold, village.last_bought):
        return NotWanted(good, "traded_last")
    if good == village.spurned:
        return NotWanted(good, "haggling_remembered")
    return None


def _reluctance(world: World, seat: Seat, village: Village, good: GoodId, demand: int) -> int:
    """What alarm takes off a village's offer and its patience."""
    rules = world.of(PeoplesRules).trade
    if good in rules.always_wanted:
        return 0
    band = alarm.band_of(world, village.seat, seat)
    return band if demand >= rules.keen_demand else 2 * band


def first_offer(
    world: World, seat: Seat, village: Village, good: GoodId, tons: int, mood: int, whim: int = 0
) -> int:
    rules = world.of(PeoplesRules).trade
    demand = market_of(world, village).demand[good]
    measures = stock_measures(people_of(world, village.seat))
    worth = weighted_sum(rules.worth.get(good, {}), measures) - whim
    worth += rules.generosity[world.level] + mood - _reluctance(world, seat, village, good, demand)
    per_hold = max(0, 2 * demand * worth) + rules.mood_gold * mood
    return max(1, per_hold * tons // world.rules.units.hold_tons // 2)


class OfferCargo(Call, frozen=True):
    """Show a village one hold of a good, and hear its offer."""

    good: GoodId

    def check_call(self, world: World, unit: Unit, village: Village) -> Refusal | None:
        if not is_carrier(world, unit):
            return WrongCaller("a_wagon_or_a_ship")
        if refusal := check_good(world, self.good):
            return refusal
        if self.good not in unit.cargo:
            return NotEnoughGoods(self.good, 1, 0)
        at_war = alarm.band_of(world, village.seat, unit.seat) == alarm.AT_WAR
        bitter = alarm.grudge_of(village, unit.seat) >= world.of(PeoplesRules).trade.ship_grudge
        if world.type_of(unit).domain == "sea" and (at_war or bitter):
            return ShipsUnwelcome()
        return check_wanted(world, village, market_of(world, village), self.good)

    def call(self, world: World, unit: Unit, village: Village) -> None:
        if not _is_let_in(world, unit, village):
            return
        rules = world.of(PeoplesRules).trade
        roll = dice(world).roll
        make_known(village, unit.seat)
        tons = min(unit.cargo[self.good], world.rules.units.hold_tons)
        mood, whim = roll(*rules.mood), roll(0, rules.whim.get(self.good, 0))
        gold = first_offer(world, unit.seat, village, self.good, tons, mood, whim)
        demand = market_of(world, village).demand[self.good]
        interest = demand - _reluctance(world, unit.seat, village, self.good, demand)
        patience = interest // rules.demand_per_patience - rules.impatience + roll(0, 1)
        # What its visitors have earned at outposts lets it offer up to as much again.
        purse = min(gold, world.nation(village.seat).gold)
        offer = SaleOffer(unit.seat, village.id, unit.id, self.good, tons, gold + purse, patience)
        world.ask(replace(offer, from_purse=purse))


def _is_let_in(world: World, wagon: Unit, village: Village) -> bool:
    if alarm.band_of(world, village.seat, wagon.seat) < alarm.AT_WAR:
        return True
    anger = alarm.alarm_of(world, village.seat, wagon.seat)
    roll = dice(world).roll(1, world.of(PeoplesRules).trade.wagon_risk)
    if roll <= anger:
        world.emit(VisitorKilled(wagon.seat, village.seat, village.tile, wagon.type))
        remove_unit(world, wagon, "seized")
    elif roll <= 2 * anger:
        world.emit(WagonTurnedAway(wagon.seat, village.seat, village.tile))
    return roll > 2 * anger


class AnswerSale(Answer[SaleOffer], frozen=True):
    choice: Literal["accept", "haggle", "give", "leave"]

    def objection(self, world: World, seat: Seat, offer: SaleOffer) -> Refusal | None:
        return AlreadyHaggled() if self.choice == "give" and offer.haggled else None

    def settle(self, world: World, seat: Seat, offer: SaleOffer) -> None:
        village = world.state.villages[offer.village]
        if self.choice == "haggle":
            _haggle(world, village, offer)
        elif self.choice != "leave":
            (_accept if self.choice == "accept" else _give)(world, village, offer)
            _hand_over(world, village, offer, gift=self.choice == "give")


def _haggle(world: World, village: Village, offer: SaleOffer) -> None:
    roll = dice(world).roll
    demand = market_of(world, village).demand[offer.good]
    odds = world.of(PeoplesRules).trade.haggle_odds * offer.patience
    if odds > 0 and roll(1, odds) > world.level:
        more = roll(demand // 2 + 1, 2 * demand + 1) * offer.tons // world.rules.units.hold_tons
        offer.gold += max(1, more)
        offer.patience -= 1
        offer.haggled = True
        world.ask(offer)
        return
    village.spurned = offer.good
    world.emit(HaggleFailed(offer.seat, village.seat, village.tile))
    offence = _reluctance(world, offer.seat, village, offer.good, demand) // 2 + 1
    alarm.change_alarm(world, village.seat, offer.seat, offence)


def _accept(world: World, village: Village, offer: SaleOffer) -> None:
    world.nation(offer.seat).gold += offer.gold
    world.nation(village.seat).gold -= offer.from_purse
    village.spurned = ""
    world.emit(
        PowerTraded(
            offer.seat, village.seat, village.tile, offer.good, offer.tons, offer.gold, "sold"
        )
    )
    if offer.patience > 0:
        _please(world, village, offer, world.of(PeoplesRules).trade.sale_calm * offer.patience, 1)


def _give(world: World, village: Village, offer: SaleOffer) -> None:
    world.emit(GiftMade(offer.seat, village.seat, village.tile, offer.good, offer.tons))
    if offer.patience >= 0:
        calm = world.of(PeoplesRules).trade.gift_calm * (offer.patience + 1)
        _please(world, village, offer, calm, 2)


def _please(world: World, village: Village, offer: SaleOffer, calm: int, per_ton: int) -> None:
    alarm.change_alarm(world, village.seat, offer.seat, -calm)
    if offer.tons >= world.rules.units.hold_tons:
        alarm.set_grudge(village, offer.seat, 0)
    else:
        alarm.add_grudge(village, offer.seat, -per_ton * offer.tons)


def _hand_over(world: World, village: Village, offer: SaleOffer, gift: bool) -> None:
    rules = world.of(PeoplesRules).trade
    people = people_of(world, village.seat)
    carrier = world.state.units[offer.unit]
    add_tons(carrier.cargo, offer.good, -offer.tons)
    record_deal(people, offer.good, offer.tons)
    village.last_sold = offer.good
    lots = 1 if gift else min(rules.most_lots, offer.tons // rules.tons_per_lot)
    if offer.good == MUSKETS:
        people.lots += lots
    elif offer.good == HORSES:
        people.herds += lots
        people.horses += offer.tons // rules.tons_per_horse
    offer_wares(world, carrier, village, offer.tons)
