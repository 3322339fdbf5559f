"""The gold that a computer seat is given each turn."""

from entrepot.core.ids import Seat
from entrepot.kernel import World


def subsidy(world: World, colonies: int) -> int:
    rules = world.rules.computer
    if world.turn < rules.gold_from_turn:
        return 0
    gold = colonies + (world.year - rules.gold_from_year) // rules.gold_step_years
    if world.year >= rules.gold_doubles_in:
        gold *= 2
    return rules.gold_multiplier * (gold * world.difficulty.computer_gold_percent // 100)


def pay_subsidy(world: World, seat: Seat) -> None:
    if not world.nation(seat).unaided:
        world.nation(seat).gold += subsidy(world, len(world.colonies_of(seat)))
