"""Public works: gold that buys a settlement room and good humour, at an ever higher price."""

from entrepot.core.ids import Seat
from entrepot.kernel import Command, Refusal, Settlement, World
from entrepot.kernel.refusals import check_gold
from entrepot.systems.cities.rules import CityRules
from entrepot.systems.settlements.checks import OwnColony


def works_price(world: World, settlement: Settlement) -> int:
    return world.of(CityRules).public_works.price * (1 + settlement.city.public_works)


class FundPublicWorks(Command, frozen=True):
    """Pay for wells, squares and almshouses. They take no ground, and stay with the settlement."""

    settlement: OwnColony

    def check(self, world: World, seat: Seat) -> Refusal | None:
        price = works_price(world, world.state.settlements[self.settlement])
        return check_gold(world.nation(seat).gold, price)

    def apply(self, world: World, seat: Seat) -> None:
        settlement = world.state.settlements[self.settlement]
        world.nation(seat).gold -= works_price(world, settlement)
        settlement.city.public_works += 1
