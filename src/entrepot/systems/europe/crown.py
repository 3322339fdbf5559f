"""The King's frigate, the King's wars and mercenaries."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.model.base import Answer, Refusal
from entrepot.model.effects import On
from entrepot.model.europe import FrigateOffer, MercenaryOffer
from entrepot.model.europe_events import (
    KingsFrigateOffered,
    KingsWar,
    MercenariesLanded,
    MercenariesOffered,
)
from entrepot.model.europe_rules import Quirk
from entrepot.model.refusals import NotAsked, check_gold
from entrepot.model.units import UnitLost
from entrepot.model.world import World
from entrepot.systems.europe.crossing import send_from_port
from entrepot.systems.europe.docks import create_in_port
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.europe.ports import coastal_colonies
from entrepot.systems.europe.quirks import is_mended
from entrepot.systems.europe.taxes import change_tax, raise_tax
from entrepot.systems.settlements.checks import check_own_colony
from entrepot.systems.units.roster import create_unit


def _shipping_is_threatened(world: World, seat: Seat) -> bool:
    rules = world.rules.europe.frigate
    threatened = 0
    for colony in coastal_colonies(world, seat):
        raiders = [
            unit.type
            for tile in world.grid.square(colony.tile, rules.reach)
            for unit in world.units_at(tile)
            if world.at_war(seat, unit.seat)
            if world.type_of(unit).domain == "sea" and world.type_of(unit).attack
        ]
        if rules.type in raiders:
            return True
        threatened += bool(raiders)
    return threatened >= rules.settlements_threatened


def offer_frigate(world: World, seat: Seat) -> None:
    rules = world.rules.europe.frigate
    if world.turn % rules.period or any(unit.type == rules.type for unit in world.units_of(seat)):
        return
    if _shipping_is_threatened(world, seat):
        world.emit(KingsFrigateOffered(seat))
        if world.nation(seat).human:
            world.ask(FrigateOffer(seat, rules.tax))
        else:
            send_from_port(world, seat, rules.type)


class AnswerFrigate(Answer, frozen=True):
    """Take the King's frigate, with the raise that follows, or decline."""

    accept: bool

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return None if world.asked(seat, FrigateOffer) else NotAsked()

    def apply(self, world: World, seat: Seat) -> None:
        offer = world.answered(seat, FrigateOffer)
        if self.accept:
            frigate = send_from_port(world, seat, world.rules.europe.frigate.type)
            port_of(world, seat).kings_frigates.append(frigate.id)
            raise_tax(world, seat, offer.points, "the_gift_of_a_frigate")


def mourn_frigate(world: World, lost: UnitLost) -> None:
    if not is_open(world, lost.seat) or lost.unit not in port_of(world, lost.seat).kings_frigates:
        return
    port_of(world, lost.seat).kings_frigates.remove(lost.unit)
    if lost.cause != "disbanded" and is_mended(world, Quirk.FRIGATE_REFUND):
        refund = world.rules.europe.frigate.refund
        change_tax(world, lost.seat, -refund, "the_loss_of_the_royal_frigate")


def strength(world: World, seat: Seat) -> int:
    return sum(world.type_of(unit).attack for unit in world.units_of(seat))


def consider_war(world: World, seat: Seat) -> None:
    rules = world.rules.europe.kings_war
    nation, level = world.nation(seat), world.level
    if not nation.human or world.turn < rules.from_turn[level]:
        return
    rivals = [power.seat for power in world.powers() if power.seat != seat]
    at_peace = [rival for rival in rivals if world.at_peace(seat, rival)]
    at_war = any(world.at_war(seat, rival) for rival in rivals)
    if not at_peace or at_war or world.effects(seat).has(On.NO_KINGS_WARS):
        return
    dice = world.dice("europe")
    if not dice.chance(rules.chances[level], rules.out_of_by_rivals[: len(at_peace)][-1]):
        return
    enemy = dice.pick(at_peace)
    gap = max(0, strength(world, enemy) - strength(world, seat))
    gold = min(rules.gold[level] + rules.gold_per_gap * gap, rules.most_gold[level])
    soldiers = min(1 + gap // rules.gap_per_soldier, rules.most_soldiers[level])
    nation.gold += gold
    for _ in range(soldiers):
        create_in_port(world, seat, rules.type, rules.profession)
    world.emit(KingsWar(seat, enemy, gold, soldiers))


def _mercenary_seller(world: World, seat: Seat) -> Seat:
    """A power drawn by lot, if it is friendly. Rebels turn to the one that favours their cause."""
    revolution = world.state.independence.war_of(seat)
    if revolution and revolution.rebel == seat and revolution.ally != NOBODY:
        return revolution.ally
    seller = world.dice("mercenaries").pick(world.powers()).seat
    own_crown_is_the_enemy = seller == seat and world.nation(seat).has_declared
    return seller if world.at_peace(seat, seller) and not own_crown_is_the_enemy else NOBODY


def offer_mercenaries(world: World, seat: Seat) -> None:
    rules = world.rules.europe.mercenaries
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


class AnswerMercenaries(Answer, frozen=True):
    """Hire the mercenaries on offer, or decline."""

    accept: bool

    def check(self, world: World, seat: Seat) -> Refusal | None:
        offer = world.asked(seat, MercenaryOffer)
        if offer is None:
            return NotAsked()
        if not self.accept:
            return None
        refusal = check_own_colony(world, seat, offer.settlement)
        return refusal or check_gold(world.nation(seat).gold, offer.price)

    def apply(self, world: World, seat: Seat) -> None:
        offer = world.answered(seat, MercenaryOffer)
        if not self.accept:
            return
        rules = world.rules.europe.mercenaries
        tile = world.state.settlements[offer.settlement].tile
        world.nation(seat).gold -= offer.price
        for _ in range(offer.troops):
            create_unit(world, seat, rules.type, tile, rules.profession)
        for _ in range(offer.artillery):
            create_unit(world, seat, rules.artillery_type, tile)
        world.emit(MercenariesLanded(seat, offer.settlement, offer.troops + offer.artillery))
