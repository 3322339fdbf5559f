"""Paying for what a colony's project still lacks."""

from entrepot.core.ids import Seat
from entrepot.kernel import TOOLS, Breakdown, Command, Refusal, Settlement, World, add_tons
from entrepot.kernel.refusals import check_gold
from entrepot.systems.europe.events import ProjectBought
from entrepot.systems.europe.market import ask, has_port
from entrepot.systems.europe.refusals import PortClosed
from entrepot.systems.settlements.checks import OwnColony
from entrepot.systems.settlements.projects import check_finishing, still_needed


def purchase_price(world: World, settlement: Settlement) -> Breakdown:
    """Of what the present project lacks."""
    rules = world.rules.settlements
    missing = still_needed(world, settlement)
    price = Breakdown()
    price.add("hammers", rules.rush_per_hammer * missing.hammers)
    price.add(
        "tools", (rules.rush_tool_markup + ask(world, settlement.seat, TOOLS)) * missing.tools
    )
    return price


def rush_price(world: World, settlement: Settlement) -> Breakdown:
    price = purchase_price(world, settlement)
    if not settlement.hammers:
        price.add("not_yet_begun", price.total)
    return price


class NothingToHurry(Refusal, frozen=True): ...


class RushProject(Command, frozen=True):
    """Pay for the hammers and tools that a project lacks. It completes next turn."""

    settlement: OwnColony

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if not has_port(world, seat):
            return PortClosed()
        settlement = world.state.settlements[self.settlement]
        if not settlement.project or not any(still_needed(world, settlement)):
            return NothingToHurry()
        return check_finishing(world, settlement, settlement.project) or check_gold(
            world.nation(seat).gold, rush_price(world, settlement).total
        )

    def apply(self, world: World, seat: Seat) -> None:
        settlement = world.state.settlements[self.settlement]
        buy_project(world, settlement, rush_price(world, settlement).total)


def buy_project(world: World, settlement: Settlement, price: int) -> None:
    missing = still_needed(world, settlement)
    world.nation(settlement.seat).gold -= price
    settlement.hammers += missing.hammers
    settlement.bought = settlement.project
    add_tons(settlement.stock, TOOLS, missing.tools)
    world.emit(ProjectBought(settlement.seat, settlement.id, settlement.project, price))
