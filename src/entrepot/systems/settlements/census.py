"""How many people a nation has."""

from entrepot.core.ids import Seat
from entrepot.kernel import World


def population(world: World, seat: Seat) -> int:
    """Those who work in its settlements."""
    return sum(len(settlement.colonists) for settlement in world.settlements_of(seat))


def colonists(world: World, seat: Seat) -> int:
    """All its people, wherever they are."""
    return population(world, seat) + sum(1 for unit in world.units_of(seat) if unit.profession)


def professions(world: World, seat: Seat) -> list[str]:
    """The profession of each of its people."""
    workers = [c.profession for s in world.settlements_of(seat) for c in s.colonists]
    return workers + [unit.profession for unit in world.units_of(seat) if unit.profession]
