"""Muskets and horses among warriors."""

from entrepot.core.ids import Seat
from entrepot.kernel import Unit, World
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.peoples.villages import dice, people_of

# The bits of a warrior's place in the ruleset's list of them.
ARMED = 1
MOUNTED = 2


def arms_of(world: World, unit_type: str) -> int:
    warriors = world.of(PeoplesRules).life.warriors
    return warriors.index(unit_type) if unit_type in warriors else 0


def equip(world: World, warrior: Unit, arms: int) -> None:
    warrior.type = world.of(PeoplesRules).life.warriors[arms_of(world, warrior.type) | arms]


def can_draw_arms(world: World, warrior: Unit) -> bool:
    """Whether resting at home would bring muskets or horses."""
    people = people_of(world, warrior.seat)
    on_offer = ARMED if people.lots else 0
    if people.horses >= world.of(PeoplesRules).life.horses_per_warrior:
        on_offer |= MOUNTED
    return bool(on_offer and on_offer & ~arms_of(world, warrior.type))


def draw_arms(world: World, warrior: Unit, horses_needed: int) -> None:
    """From the nation's stocks."""
    people = people_of(world, warrior.seat)
    arms = arms_of(world, warrior.type)
    if people.lots and not arms & ARMED:
        equip(world, warrior, ARMED)
        people.lots -= dice(world).one_in(world.level + 1)
    if people.horses >= horses_needed and not arms & MOUNTED:
        equip(world, warrior, MOUNTED)
        people.horses -= horses_needed


def return_arms(world: World, people: Seat, unit_type: str) -> None:
    stocks, arms = people_of(world, people), arms_of(world, unit_type)
    if arms & ARMED:
        stocks.lots += 1
    if arms & MOUNTED:
        stocks.horses += world.of(PeoplesRules).life.horses_per_warrior
