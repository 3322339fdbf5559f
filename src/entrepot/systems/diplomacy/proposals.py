"""What one civilization can put to another: a deal, a warning or a declaration of war."""

from typing import Literal

from msgspec import field

from entrepot.core.ids import Seat
from entrepot.kernel import Command, Refusal, World
from entrepot.kernel.refusals import check_range
from entrepot.systems.diplomacy.endeavours import AwaitsAnswer, check_peace
from entrepot.systems.diplomacy.events import Warned
from entrepot.systems.diplomacy.records import check_partner, check_wait, make_wait
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.land.rebellions import war_of
from entrepot.systems.war.attack import TruceHolds
from entrepot.systems.war.deals import check_terms
from entrepot.systems.war.rules import Motive
from entrepot.systems.war.stances import declare_war, record, truce_left
from entrepot.systems.war.state import Deal, Terms

DEAL = "peace"
"""The matter that a proposal waits on. Saves know it by this name."""


class NotAtWar(Refusal, frozen=True):
    other: Seat


class NoTermsInCivilWar(Refusal, frozen=True): ...


class NoTerms(Refusal, frozen=True): ...


class NotYourMotive(Refusal, frozen=True): ...


def check_dealings(world: World, seat: Seat, other: Seat) -> Refusal | None:
    revolution = war_of(world, seat)
    is_civil_war = revolution and {seat, other} == {revolution.rebel, revolution.crown}
    return check_partner(world, seat, other) or (NoTermsInCivilWar() if is_civil_war else None)


def open_deal(world: World, seat: Seat, other: Seat) -> Deal | None:
    """The one that the seat has put and the other has not answered."""
    for deal in world.state.questions:
        if isinstance(deal, Deal) and (deal.seat, deal.other, deal.topic) == (other, seat, None):
            return deal
    return None


class ProposeDeal(Command, frozen=True):
    """Offer some things for others. In a war, the deal also makes peace."""

    other: Seat
    offered: Terms = field(default_factory=Terms)
    demanded: Terms = field(default_factory=Terms)

    def check(self, world: World, seat: Seat) -> Refusal | None:
        is_empty = self.offered == self.demanded == Terms() and not world.at_war(seat, self.other)
        return (
            self.check_terms(world, seat)
            or (NoTerms() if is_empty else None)
            or check_wait(world, seat, self.other, DEAL)
            or (AwaitsAnswer(self.other) if open_deal(world, seat, self.other) else None)
        )

    def check_terms(self, world: World, seat: Seat) -> Refusal | None:
        most = world.of(DiplomacyRules).most_gold
        for terms in (self.offered, self.demanded):
            for gold in (terms.gold, terms.gold_a_turn):
                if refusal := check_range("gold", gold, 0, most):
                    return refusal
        return (
            check_dealings(world, seat, self.other)
            or check_terms(world, seat, seat, self.other, self.offered)
            or check_terms(world, seat, self.other, seat, self.demanded)
        )

    def deal(self, world: World, seat: Seat) -> Deal:
        return Deal(self.other, seat, self.offered, self.demanded, world.at_war(seat, self.other))

    def apply(self, world: World, seat: Seat) -> None:
        make_wait(world, seat, self.other, DEAL, world.of(DiplomacyRules).peace_again_turns)
        world.ask(self.deal(world, seat))


class ProposePeaceDeal(ProposeDeal, frozen=True):
    """The same, but only to end a war."""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return (
            check_partner(world, seat, self.other)
            or (None if world.at_war(seat, self.other) else NotAtWar(self.other))
            or super().check(world, seat)
        )


class DeclareWar(Command, frozen=True):
    """End a peace, and say why. An attack does the same without a word."""

    other: Seat
    motive: Motive = ""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if self.motive in ("pact", "bargain", "king"):
            return NotYourMotive()
        if refusal := check_peace(world, seat, self.other):
            return refusal
        turns = truce_left(world, seat, self.other)
        return TruceHolds(turns) if turns and not world.nation(seat).unaided else None

    def apply(self, world: World, seat: Seat) -> None:
        declare_war(world, seat, self.other, self.motive)


class Warn(Command, frozen=True):
    """Tell another civilization what could lead to war. It binds nobody."""

    other: Seat
    motive: Literal["border", "grudge", "conqueror", "runaway"]

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return check_peace(world, seat, self.other) or check_wait(
            world, seat, self.other, "warning"
        )

    def apply(self, world: World, seat: Seat) -> None:
        make_wait(world, seat, self.other, "warning", world.of(DiplomacyRules).ask_again_turns)
        between = record(world, seat, self.other)
        between.motive, between.warned = self.motive, world.turn
        world.emit(Warned(seat, self.other, self.motive))
