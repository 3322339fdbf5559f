"""Troops that a friendly power offers for hire."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Answer, Refusal, World
from entrepot.kernel.refusals import check_gold
from entrepot.systems.europe.events import MercenariesLanded, MercenariesOffered
from entrepot.systems.europe.ports import coastal_colonies
from entrepot.systems.europe.rules import EuropeRules
from entrepot.systems.europe.state import MercenaryOffer
from entrepot.systems.land.rebellions import war_of
from entrepot.systems.settlements.checks import check_own_colony
from entrepot.systems.units.roster import create_unit


def _mercenary_seller(world: World, seat: Seat) -> Seat:
    """A power drawn by lot, if it is friendly. Rebels turn to the one that favours their cause."""
    revolution = war_of(world, seat)
    if revolution and revolution.rebel == seat and revolution.ally != NOBODY:
        return revolution.ally
    seller = world.dice("mercenaries").pick(world.powers()).seat
    own_crown_is_the_enemy = seller == seat and world.nation(seat).has_declared
    return seller if world.at_peace(seat, seller) and not own_crown_is_the_enemy else NOBODY


def offer_mercenaries(world: World, seat: Seat) -> None:
    rules = world.of(EuropeRules).mercenaries
    nation = world.nation(seat)
    dice = world.dice("mercenaries")
    if not dice.one_in(rules.one_in):
        return
    seller, landings = _mercenary_seller(world, seat), coastal_colonies(world, seat)
    if seller == NOBODY or not landings:
        return
    troops, artillery = dice.roll(*rules.troops), 0
    if dice.one_in(2):
        troops += 1
    else:
        artillery = dice.roll(*rules.artillery)
    base = rules.wartime_price if nation.has_declared else rules.price
    each = base[world.level] + rules.price_step * dice.roll(*rules.price_steps)
    price = each * (troops + rules.artillery_counts * artillery)
    if price <= nation.gold:
        world.emit(MercenariesOffered(seat, price))
        world.ask(MercenaryOffer(seat, seller, troops, artillery, price, dice.pick(landings).id))


class AnswerMercenaries(Answer[MercenaryOffer], frozen=True):
    """Hire the mercenaries on offer, or decline."""

    accept: bool

    def objection(self, world: World, seat: Seat, offer: MercenaryOffer) -> Refusal | None:
        if not self.accept:
            return None
        refusal = check_own_colony(world, seat, offer.settlement)
        return refusal or check_gold(world.nation(seat).gold, offer.price)

    def settle(self, world: World, seat: Seat, offer: MercenaryOffer) -> None:
        if not self.accept:
            return
        rules = world.of(EuropeRules).mercenaries
        tile = world.state.settlements[offer.settlement].tile
        world.nation(seat).gold -= offer.price
        for _ in range(offer.troops):
            create_unit(world, seat, rules.type, tile, rules.profession)
        for _ in range(offer.artillery):
            create_unit(world, seat, rules.artillery_type, tile)
        world.emit(MercenariesLanded(seat, offer.settlement, offer.troops + offer.artillery))
