"""Working toward civics and technologies, and adopting them."""

from typing import get_args

from entrepot.core.ids import Seat
from entrepot.kernel import Command, Refusal, World
from entrepot.kernel.goods import CULTURE
from entrepot.kernel.refusals import Unknown
from entrepot.systems.advances.events import CivicAdopted, TechnologyLearned
from entrepot.systems.advances.rules import Advance, Currency
from entrepot.systems.land.nations import gain, held

CURRENCIES: tuple[Currency, ...] = get_args(Currency)


class AlreadyKnown(Refusal, frozen=True):
    advance: str


class Study(Command, frozen=True):
    """Work toward a civic or technology, by way of whatever it needs first."""

    advance: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if self.advance not in world.rules.table(Advance):
            return Unknown("civic_or_technology", self.advance)
        if knows(world, seat, self.advance):
            return AlreadyKnown(self.advance)
        return None

    def apply(self, world: World, seat: Seat) -> None:
        world.nation(seat).studies[world.rules.table(Advance)[self.advance].paid_in] = self.advance


def knows(world: World, seat: Seat, advance: str) -> bool:
    return f"advances.{advance}" in world.nation(seat).grants


def way_to(world: World, seat: Seat, advance: str) -> list[str]:
    """The advances still to be made, in order, ending with this one."""
    if knows(world, seat, advance):
        return []
    before = [
        step
        for need in world.rules.table(Advance)[advance].needs
        for step in way_to(world, seat, need)
    ]
    return list(dict.fromkeys([*before, advance]))


def _is_open(world: World, seat: Seat, advance: str) -> bool:
    needs = world.rules.table(Advance)[advance].needs
    return not knows(world, seat, advance) and all(knows(world, seat, need) for need in needs)


def next_advance(world: World, seat: Seat, currency: Currency) -> str:
    """The next step toward the seat's goal. With no goal, the cheapest; empty once all is known."""
    advances = world.rules.table(Advance)
    goal = world.nation(seat).studies.get(currency)
    steps = way_to(world, seat, goal) if goal else []
    for choices in (steps, sorted(advances, key=lambda advance: advances[advance].cost)):
        for advance in choices:
            if advances[advance].paid_in == currency and _is_open(world, seat, advance):
                return advance
    return ""


def learn(world: World, seat: Seat, advance: str) -> None:
    """Make an advance without paying for it."""
    nation = world.nation(seat)
    currency = world.rules.table(Advance)[advance].paid_in
    world.grant(nation, f"advances.{advance}")
    if nation.studies.get(currency) == advance:
        del nation.studies[currency]
    event = CivicAdopted if currency == CULTURE else TechnologyLearned
    world.emit(event(seat, advance))


def make_advances(world: World, seat: Seat) -> None:
    """Buy at most one civic and one technology; what is left over carries on to the next."""
    for currency in CURRENCIES:
        if advance := next_advance(world, seat, currency):
            cost = world.rules.table(Advance)[advance].cost
            if held(world, seat, currency) >= cost:
                gain(world, seat, currency, -cost)
                learn(world, seat, advance)
