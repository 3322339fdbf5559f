"""The harm that revolt and plague have in common."""

from entrepot.core.dice import Dice
from entrepot.kernel import Settlement, World
from entrepot.systems.cities.ruins import ruin_something
from entrepot.systems.unrest.events import Ravaged


def dice(world: World) -> Dice:
    return world.dice("unrest")


def ravage(world: World, settlement: Settlement, cause: str) -> None:
    if ruin := ruin_something(world, settlement, "unrest"):
        what = ruin.building or "farmland"
        world.emit(Ravaged(settlement.seat, settlement.id, ruin.tile, what, cause))
