"""Endeavours between players: bought with influence, and the other side may refuse."""

from entrepot.core.ids import Seat
from entrepot.kernel import Answer, Breakdown, Command, Refusal, World, plus_percent
from entrepot.kernel.goods import INFLUENCE
from entrepot.kernel.refusals import NoChange, Unknown
from entrepot.systems.cities.treasury import check_influence
from entrepot.systems.diplomacy.city_states import friends_income
from entrepot.systems.diplomacy.events import EndeavourAgreed, EndeavourEnded, EndeavourRefused
from entrepot.systems.diplomacy.promises import still_binds
from entrepot.systems.diplomacy.records import (
    check_partner,
    check_wait,
    make_wait,
    pacts_between,
    remember,
)
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.state import Diplomacy, EndeavourProposed, Pact
from entrepot.systems.faith.beliefs import borrowed_cards
from entrepot.systems.faith.believers import affinities_of, believer, creed_of, is_founder
from entrepot.systems.faith.religions import join_religion
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.land.nations import gain
from entrepot.systems.land.sight import reveal_around
from entrepot.systems.outposts.charters import award
from entrepot.systems.war.deals import OfferLapsed


class NeedsPeace(Refusal, frozen=True):
    other: Seat


class UnderWay(Refusal, frozen=True): ...


class AwaitsAnswer(Refusal, frozen=True):
    other: Seat


class NeedsConversionCard(Refusal, frozen=True): ...


class LeadsNoReligion(Refusal, frozen=True):
    other: Seat


def price(world: World, seat: Seat, influence: int) -> int:
    discount = sum(affinity.endeavour_discount for affinity in affinities_of(world, seat))
    return plus_percent(influence, -min(discount, 100))


def check_peace(world: World, seat: Seat, other: Seat) -> Refusal | None:
    return check_partner(world, seat, other) or (
        None if world.at_peace(seat, other) else NeedsPeace(other)
    )


def _check_possible(world: World, seat: Seat, other: Seat, endeavour: str) -> Refusal | None:
    """What must hold both when it is proposed and when it is agreed."""
    if refusal := check_peace(world, seat, other):
        return refusal
    if any(pact.endeavour == endeavour for pact in pacts_between(world, seat, other)):
        return UnderWay()
    if world.of(DiplomacyRules).endeavours[endeavour].converts:
        return _check_conversion(world, seat, other)
    return None


def _check_conversion(world: World, seat: Seat, other: Seat) -> Refusal | None:
    if not is_founder(world, other):
        return LeadsNoReligion(other)
    if creed_of(world, seat) == creed_of(world, other):
        return NoChange()
    cards = world.of(FaithRules).beliefs
    held = [*believer(world, seat).beliefs, *borrowed_cards(world, seat)]
    if not any(cards[belief].allows_conversion for belief in held):
        return NeedsConversionCard()
    return None


def proposal_to(world: World, seat: Seat, other: Seat) -> EndeavourProposed | None:
    """The one that the seat has made and the other has not answered."""
    for question in world.state.questions:
        if isinstance(question, EndeavourProposed) and (question.other, question.seat) == (
            seat,
            other,
        ):
            return question
    return None


class ProposeEndeavour(Command, frozen=True):
    """Pay the influence and ask. They answer in their turn, and a refusal returns the price."""

    other: Seat
    endeavour: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        endeavour = world.of(DiplomacyRules).endeavours.get(self.endeavour)
        if endeavour is None:
            return Unknown("endeavour", self.endeavour)
        return (
            _check_possible(world, seat, self.other, self.endeavour)
            or (AwaitsAnswer(self.other) if proposal_to(world, seat, self.other) else None)
            or check_wait(world, seat, self.other, self.endeavour)
            or check_influence(world, seat, price(world, seat, endeavour.influence))
        )

    def apply(self, world: World, seat: Seat) -> None:
        endeavour = world.of(DiplomacyRules).endeavours[self.endeavour]
        paid = price(world, seat, endeavour.influence)
        gain(world, seat, INFLUENCE, -paid)
        if self.other in world.of(Diplomacy).agreeable and not endeavour.converts:
            _begin(world, seat, self.other, self.endeavour)
        else:
            world.ask(EndeavourProposed(self.other, seat, self.endeavour, paid))


class AgreeToEndeavours(Command, frozen=True):
    """Choose whether to agree, without being asked, to every endeavour but a conversion."""

    always: bool

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return NoChange() if self.always == (seat in world.of(Diplomacy).agreeable) else None

    def apply(self, world: World, seat: Seat) -> None:
        _set_agreeable(world, seat, self.always)


def _set_agreeable(world: World, seat: Seat, always: bool) -> None:
    state = world.of(Diplomacy)
    state.agreeable = [each for each in state.agreeable if each != seat] + [seat] * always


class AnswerEndeavour(Answer[EndeavourProposed], frozen=True):
    """To accept `always` is also to agree to those that follow, without being asked."""

    accept: bool
    always: bool = False

    def objection(self, world: World, seat: Seat, asked: EndeavourProposed) -> Refusal | None:
        if not self.accept:
            return None
        gone = world.nation(asked.other).out
        lapsed = gone or _check_possible(world, asked.other, seat, asked.endeavour)
        return OfferLapsed() if lapsed else None

    def settle(self, world: World, seat: Seat, asked: EndeavourProposed) -> None:
        if self.accept:
            if self.always:
                _set_agreeable(world, seat, True)
            _begin(world, asked.other, seat, asked.endeavour)
            return
        gain(world, asked.other, INFLUENCE, asked.paid)
        make_wait(
            world, asked.other, seat, asked.endeavour, world.of(DiplomacyRules).ask_again_turns
        )
        remember(world, asked.other, seat, "refused_us")
        world.emit(EndeavourRefused(asked.other, seat, asked.endeavour))


def _begin(world: World, seat: Seat, other: Seat, endeavour_id: str) -> None:
    endeavour = world.of(DiplomacyRules).endeavours[endeavour_id]
    conclude(world, seat, other, endeavour_id)
    if endeavour.turns:
        world.of(Diplomacy).pacts.append(Pact(endeavour_id, seat, other, endeavour.turns))
    if endeavour.converts:
        join_religion(world, seat, creed_of(world, other))
    if endeavour.opens_borders:
        for guest, host in ((seat, other), (other, seat)):
            for settlement in world.settlements_of(host):
                reveal_around(world, guest, settlement.tile, world.rules.settlements.reach)


def conclude(world: World, seat: Seat, other: Seat, endeavour: str) -> None:
    """Announce an endeavour, which earns its proposer charter points once in a while a partner."""
    rules = world.of(DiplomacyRules)
    world.emit(EndeavourAgreed(seat, other, endeavour))
    if not check_wait(world, seat, other, "charter_points"):
        make_wait(world, seat, other, "charter_points", rules.charter_turns)
        award(world, seat, rules.charter_points, "endeavours")


def pact_income(world: World, seat: Seat) -> dict[str, Breakdown]:
    """By yield, with what friendly city-states give."""
    income = friends_income(world, seat)
    for pact in world.of(Diplomacy).pacts:
        if seat in (pact.seat, pact.other):
            endeavour = world.of(DiplomacyRules).endeavours[pact.endeavour]
            for kind, amount in endeavour.yields.items():
                income.setdefault(kind, Breakdown()).add(endeavour.name, amount)
    return income


def end_pacts(world: World) -> None:
    for pact in list(world.of(Diplomacy).pacts):
        if not still_binds(world, pact):
            world.of(Diplomacy).pacts.remove(pact)
            world.emit(EndeavourEnded(pact.seat, pact.other, pact.endeavour))


def run_pacts(world: World) -> None:
    for nation in world.powers():
        for kind, income in pact_income(world, nation.seat).items():
            gain(world, nation.seat, kind, income.total)
    for pact in world.of(Diplomacy).pacts:
        pact.turns_left -= 1
    end_pacts(world)
