"""Births and hunger."""

from entrepot.model.goods import FOOD, add_tons
from entrepot.model.settlements import ColonistBorn, ColonistStarved, FoodLow, Settlement
from entrepot.model.units import COLONIST
from entrepot.model.world import World
from entrepot.systems.settlements.roster import remove_settlement
from entrepot.systems.settlements.workers import remove_colonist
from entrepot.systems.units.roster import create_unit


def give_birth(world: World, settlement: Settlement) -> None:
    needed = world.rules.settlements.food_for_birth
    if settlement.stock.get(FOOD, 0) >= needed:
        add_tons(settlement.stock, FOOD, -needed)
        create_unit(world, settlement.seat, COLONIST, settlement.tile)
        world.emit(ColonistBorn(settlement.seat, settlement.id))


def go_hungry(world: World, settlement: Settlement, food_before: int, net_food: int) -> None:
    """Warn of hunger or suffer it. This may be the end of the settlement."""
    if net_food >= 0:
        return
    if food_before == 0 and _someone_starves(world, settlement, shortage=-net_food):
        victim = world.dice("settlements").pick(settlement.colonists)
        remove_colonist(world, settlement, victim)
        world.emit(ColonistStarved(settlement.seat, settlement.id, victim.profession))
        if not settlement.colonists:
            remove_settlement(world, settlement, "starved")
    elif (left := settlement.stock.get(FOOD, 0)) < (
        world.rules.settlements.hunger_warning_turns * -net_food
    ):
        world.emit(FoodLow(settlement.seat, settlement.id, left))


def _someone_starves(world: World, settlement: Settlement, shortage: int) -> bool:
    human = world.nation(settlement.seat).human
    if not human and shortage < world.rules.computer.hunger_ignored_below:
        return False
    if world.difficulty.merciful and world.year < world.rules.settlements.mercy_until_year:
        return False
    return world.dice("settlements").one_in(world.difficulty.starve_one_in)
