"""The harm that revolt and plague have in common."""

from entrepot.core.dice import Dice
from entrepot.model.settlements import Settlement
from entrepot.model.unrest import Ravaged
from entrepot.model.world import World
from entrepot.systems.cities.ruins import ruin_something


def dice(world: World) -> Dice:
    return world.dice("unrest")


def ravage(world: World, settlement: Settlement, cause: str) -> None:
    if ruin := ruin_something(world, settlement, "unrest"):
        what = ruin.building or "farmland"
        world.emit(Ravaged(settlement.seat, settlement.id, ruin.tile, what, cause))
