"""An audience with the King, which the original planned and never granted."""

from entrepot.core.ids import Seat
from entrepot.kernel import Command, Refusal, World, ceil_div
from entrepot.kernel.refusals import check_gold
from entrepot.systems.europe.events import GrantReceived, PetitionAnswered
from entrepot.systems.europe.market import port_of
from entrepot.systems.europe.purchases import check_trainable, train
from entrepot.systems.europe.quirks import is_original
from entrepot.systems.europe.refusals import check_open
from entrepot.systems.europe.rules import EuropeRules, Quirk
from entrepot.systems.europe.taxes import change_tax, raise_tax


class NoAudiences(Refusal, frozen=True): ...


class AudienceTooSoon(Refusal, frozen=True):
    turns: int


class GrantRefused(Refusal, frozen=True):
    rate: int


def _check_audience(world: World, seat: Seat) -> Refusal | None:
    if is_original(world, Quirk.ROYAL_AUDIENCE):
        return NoAudiences()
    if refusal := check_open(world, seat):
        return refusal
    wait = port_of(world, seat).next_audience - world.turn
    return AudienceTooSoon(wait) if wait > 0 else None


def _attend(world: World, seat: Seat) -> None:
    port_of(world, seat).next_audience = world.turn + world.of(EuropeRules).audience.period


def grant_terms(world: World, seat: Seat) -> tuple[int, int]:
    """The gold, and the raise that comes with it."""
    rules = world.of(EuropeRules).audience
    taken = port_of(world, seat).grants_taken
    steps = max(1, rules.grant_steps[world.level] - ceil_div(taken, rules.grants_per_step))
    return rules.grant_step * steps, rules.grant_tax[world.level] + taken


def fair_rate(world: World) -> int:
    """The highest rate of which the King will hear no complaint."""
    rules = world.of(EuropeRules).audience
    eras = world.turn // rules.fair_rate_turns + 1
    return rules.fair_rate + eras * rules.fair_rate_step[world.level]


def favour_price(world: World, profession: str) -> int:
    percent = world.of(EuropeRules).audience.specialist_percent
    return world.rules.professions[profession].price * percent // 100


class AskForGrant(Command, frozen=True):
    """Take gold from the King in return for a raise."""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        most = world.of(EuropeRules).audience.grant_most_rate
        refused = GrantRefused(most) if world.nation(seat).tax > most else None
        return _check_audience(world, seat) or refused

    def apply(self, world: World, seat: Seat) -> None:
        _attend(world, seat)
        gold, points = grant_terms(world, seat)
        port_of(world, seat).grants_taken += 1
        world.nation(seat).gold += gold
        world.emit(GrantReceived(seat, gold))
        raise_tax(world, seat, points, "a_royal_grant")


class AskForLowerTaxes(Command, frozen=True):
    """Complain of the tax rate. If the King thinks it fair, he raises it."""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return _check_audience(world, seat)

    def apply(self, world: World, seat: Seat) -> None:
        _attend(world, seat)
        rules, level = world.of(EuropeRules).audience, world.level
        dice = world.dice("europe")
        if world.nation(seat).tax <= fair_rate(world):
            points = rules.rebuke_step * dice.roll(1, rules.rebuke_steps[level])
            raise_tax(world, seat, points, "your_ungrateful_petition")
        elif dice.one_in(rules.relief_one_in[level]):
            change_tax(world, seat, -dice.roll(1, rules.most_relief[level]), "your_petition")
        else:
            world.emit(PetitionAnswered(seat, "leaves_the_rate_as_it_is"))


class AskForSpecialist(Command, frozen=True):
    """Have a specialist trained cheaply, in return for a raise."""

    profession: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return (
            _check_audience(world, seat)
            or check_trainable(world, self.profession)
            or check_gold(world.nation(seat).gold, favour_price(world, self.profession))
        )

    def apply(self, world: World, seat: Seat) -> None:
        _attend(world, seat)
        train(world, seat, self.profession, favour_price(world, self.profession))
        raise_tax(world, seat, world.of(EuropeRules).audience.specialist_tax, "a_royal_favour")
