"""Influence spent at one's own court, on a lower tax."""

from entrepot.core.ids import Seat
from entrepot.kernel import Command, Refusal, World
from entrepot.kernel.goods import INFLUENCE
from entrepot.systems.cities.treasury import check_influence
from entrepot.systems.diplomacy.rules import DiplomacyRules
from entrepot.systems.diplomacy.state import Diplomacy
from entrepot.systems.europe.refusals import check_open
from entrepot.systems.europe.taxes import change_tax
from entrepot.systems.land.nations import gain


class NoTaxToLower(Refusal, frozen=True): ...


def lobbying_price(world: World, seat: Seat) -> int:
    rules = world.of(DiplomacyRules)
    return rules.lobbying + rules.lobbying_step * world.of(Diplomacy).lobbied.get(seat, 0)


class LobbyCourt(Command, frozen=True):
    """Spend influence to take a point off the tax. Each point costs more than the last."""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return (
            check_open(world, seat)
            or (None if world.nation(seat).tax else NoTaxToLower())
            or check_influence(world, seat, lobbying_price(world, seat))
        )

    def apply(self, world: World, seat: Seat) -> None:
        gain(world, seat, INFLUENCE, -lobbying_price(world, seat))
        lobbied = world.of(Diplomacy).lobbied
        lobbied[seat] = lobbied.get(seat, 0) + 1
        change_tax(world, seat, -1, "your_friends_at_court")
