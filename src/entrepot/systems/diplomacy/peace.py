"""Peace deals, which can carry gold, settlements and relics either way."""

from collections.abc import Sequence

from msgspec import field

from entrepot.kernel import (
    Answer,
    Command,
    NotAsked,
    Refusal,
    Seat,
    Settlement,
    SettlementId,
    Unknown,
    World,
    check_gold,
    check_range,
)
from entrepot.systems.cities.homelands import capital_of
from entrepot.systems.diplomacy.events import PeaceDealAgreed, PeaceDealRefused
from entrepot.systems.diplomacy.records import (
    OfferLapsed,
    check_partner,
    check_wait,
    make_wait,
    remember,
)
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.state import PeaceDealProposed, Terms
from entrepot.systems.faith.relics import hand_over_relic, relics_of
from entrepot.systems.independence.state import Independence
from entrepot.systems.land.regions import is_port
from entrepot.systems.settlements.roster import transfer_settlement
from entrepot.systems.units.roster import give_orders, place_unit, transfer_unit
from entrepot.systems.war.stances import drop_grievance, make_peace

PEACE = "peace"


class NotAtWar(Refusal, frozen=True):
    other: Seat


class NoTermsInCivilWar(Refusal, frozen=True): ...


class CapitalNotCeded(Refusal, frozen=True): ...


class NamedTwice(Refusal, frozen=True): ...


def check_war(world: World, seat: Seat, other: Seat) -> Refusal | None:
    if refusal := check_partner(world, seat, other):
        return refusal
    if not world.at_war(seat, other):
        return NotAtWar(other)
    revolution = world.of(Independence).war_of(seat)
    if revolution and {seat, other} == {revolution.rebel, revolution.crown}:
        return NoTermsInCivilWar()
    return None


def _charted_settlements(world: World, seat: Seat, owner: Seat) -> list[SettlementId]:
    """The owner's settlements, as far as the seat knows."""
    if seat == owner:
        return [settlement.id for settlement in world.settlements_of(seat)]
    return [site.id for site in world.nation(seat).chart.sites.values() if site.seat == owner]


def _check_terms(world: World, seat: Seat, giver: Seat, terms: Terms) -> Refusal | None:
    """Whether the giver can keep them, by what `seat` knows. Only its own gold is known to it."""
    if refusal := check_range("gold", terms.gold, 0, world.rules.of(DiplomacyRules).most_gold):
        return refusal
    if any(len(set(named)) < len(named) for named in (terms.settlements, terms.relics)):
        return NamedTwice()
    capital = capital_of(world, giver)
    for settlement in terms.settlements:
        if settlement not in _charted_settlements(world, seat, giver):
            return Unknown("settlement to hand over", str(settlement))
        if capital and settlement == capital.id:
            return CapitalNotCeded()
    for relic in terms.relics:
        if relic not in relics_of(world, giver):
            return Unknown("relic to hand over", relic)
    if seat == giver and terms.gold:
        return check_gold(world.nation(giver).gold, terms.gold)
    return None


class ProposePeaceDeal(Command, frozen=True):
    """Offer peace on terms. They answer in their turn."""

    other: Seat
    offered: Terms = field(default_factory=Terms)
    demanded: Terms = field(default_factory=Terms)

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return (
            check_war(world, seat, self.other)
            or check_wait(world, seat, self.other, PEACE)
            or _check_terms(world, seat, seat, self.offered)
            or _check_terms(world, seat, self.other, self.demanded)
        )

    def apply(self, world: World, seat: Seat) -> None:
        make_wait(world, seat, self.other, PEACE, world.rules.of(DiplomacyRules).peace_again_turns)
        world.ask(PeaceDealProposed(self.other, seat, self.offered, self.demanded))


class AnswerPeaceDeal(Answer, frozen=True):
    accept: bool

    def check(self, world: World, seat: Seat) -> Refusal | None:
        deal = world.asked(seat, PeaceDealProposed)
        if deal is None:
            return NotAsked()
        if not self.accept:
            return None
        other = deal.other
        if check_war(world, seat, other) or _check_terms(world, other, other, deal.offered):
            return OfferLapsed()
        return _check_terms(world, seat, seat, deal.demanded)

    def apply(self, world: World, seat: Seat) -> None:
        deal = world.answered(seat, PeaceDealProposed)
        if not self.accept:
            world.emit(PeaceDealRefused(deal.other, seat))
            return
        world.emit(PeaceDealAgreed(deal.other, seat))
        make_peace(world, seat, deal.other)
        sides = ((deal.other, seat, deal.offered), (seat, deal.other, deal.demanded))
        for giver, taker, terms in sides:
            drop_grievance(world, giver, taker)
            remember(world, giver, taker, "made_terms")
            _hand_over(world, giver, taker, terms)


def _hand_over(world: World, giver: Seat, taker: Seat, terms: Terms) -> None:
    world.nation(giver).gold -= terms.gold
    world.nation(taker).gold += terms.gold
    for relic in terms.relics:
        hand_over_relic(world, relic, taker, "a peace deal")
    kept = [each for each in world.settlements_of(giver) if each.id not in terms.settlements]
    for ceded in terms.settlements:
        settlement = world.state.settlements[ceded]
        _march_out(world, settlement, kept, taker)
        transfer_settlement(world, settlement, taker)


def _march_out(world: World, ceded: Settlement, kept: Sequence[Settlement], taker: Seat) -> None:
    """Its units go to the nearest settlement that can take them, or with it if there is none."""
    for unit in [unit for unit in world.units_at(ceded.tile) if not unit.carrier]:
        sails = world.type_of(unit).domain == "sea"
        havens = [each.tile for each in kept if not sails or is_port(world, each.tile)]
        if havens:
            give_orders(unit, "")
            place_unit(world, unit, min(havens, key=lambda t: world.grid.distance(t, ceded.tile)))
        else:
            transfer_unit(world, unit, taker)
