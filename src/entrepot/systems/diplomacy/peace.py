"""Peace deals, which can carry gold, settlements and relics either way."""

from msgspec import field

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Command, Refusal, World
from entrepot.kernel.refusals import check_range
from entrepot.systems.cities.homelands import capital_of
from entrepot.systems.diplomacy.records import check_partner, check_wait, make_wait
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.land.rebellions import war_of
from entrepot.systems.war.deals import check_terms
from entrepot.systems.war.state import Deal, Terms

PEACE = "peace"


class NotAtWar(Refusal, frozen=True):
    other: Seat


class NoTermsInCivilWar(Refusal, frozen=True): ...


class CapitalNotCeded(Refusal, frozen=True): ...


def check_war(world: World, seat: Seat, other: Seat) -> Refusal | None:
    if refusal := check_partner(world, seat, other):
        return refusal
    if not world.at_war(seat, other):
        return NotAtWar(other)
    revolution = war_of(world, seat)
    if revolution and {seat, other} == {revolution.rebel, revolution.crown}:
        return NoTermsInCivilWar()
    return None


def keep_capital(world: World, seat: Seat, settlement: SettlementId) -> Refusal | None:
    capital = capital_of(world, seat)
    return CapitalNotCeded() if capital and capital.id == settlement else None


class ProposePeaceDeal(Command, frozen=True):
    """Offer peace on terms. They answer in their turn."""

    other: Seat
    offered: Terms = field(default_factory=Terms)
    demanded: Terms = field(default_factory=Terms)

    def check(self, world: World, seat: Seat) -> Refusal | None:
        most = world.of(DiplomacyRules).most_gold
        return (
            check_war(world, seat, self.other)
            or check_wait(world, seat, self.other, PEACE)
            or check_range("gold", self.offered.gold, 0, most)
            or check_range("gold", self.demanded.gold, 0, most)
            or check_terms(world, seat, seat, self.offered)
            or check_terms(world, seat, self.other, self.demanded)
        )

    def apply(self, world: World, seat: Seat) -> None:
        make_wait(world, seat, self.other, PEACE, world.of(DiplomacyRules).peace_again_turns)
        world.ask(Deal(self.other, seat, self.offered, self.demanded, peace=True))
