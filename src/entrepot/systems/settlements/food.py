"""Births and hunger."""

from entrepot.kernel import COLONIST, FOOD, FREE_COLONIST, Query, Settlement, World, add_tons
from entrepot.systems.settlements.events import CitizenBorn, ColonistBorn, ColonistStarved, FoodLow
from entrepot.systems.settlements.production import Production
from entrepot.systems.settlements.roster import remove_settlement
from entrepot.systems.settlements.workers import add_colonist, remove_colonist
from entrepot.systems.units.roster import create_unit

growth_food = Query[[Settlement], int]()
most_citizens = Query[[Settlement], int]()
"""Like the last, for a settlement that grows as a city."""


def food_for_birth(world: World, settlement: Settlement) -> int:
    needed = growth_food(world, settlement)
    return world.rules.settlements.food_for_birth if needed is None else needed


def give_birth(world: World, settlement: Settlement) -> None:
    """A city's newborn joins it; a classic colony's waits outside."""
    needed = food_for_birth(world, settlement)
    if settlement.stock.get(FOOD, 0) < needed:
        return
    if most_citizens(world, settlement) is None:
        add_tons(settlement.stock, FOOD, -needed)
        create_unit(world, settlement.seat, COLONIST, settlement.tile)
        world.emit(ColonistBorn(settlement.seat, settlement.id))
    elif has_room_to_grow(world, settlement):
        add_tons(settlement.stock, FOOD, -needed)
        add_colonist(world, settlement, FREE_COLONIST)
        world.emit(CitizenBorn(settlement.seat, settlement.id, settlement.population))
    elif world.nation(settlement.seat).kind != "power":
        # Or a conqueror would find the food of a century waiting.
        settlement.stock[FOOD] = needed


def has_room_to_grow(world: World, settlement: Settlement) -> bool:
    most = most_citizens(world, settlement)
    return most is None or settlement.population < most


def go_hungry(world: World, settlement: Settlement, produced: Production) -> None:
    """Warn of hunger or suffer it. This may be the end of the settlement."""
    net_food = produced.net(FOOD)
    if net_food >= 0:
        return
    if produced.food_before == 0 and _someone_starves(world, settlement, shortage=-net_food):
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
    human = world.nation(settlement.seat).unaided
    if not human and shortage < world.rules.computer.hunger_ignored_below:
        return False
    if world.difficulty.merciful and world.year < world.rules.settlements.mercy_until_year:
        return False
    return world.dice("settlements").one_in(world.difficulty.starve_one_in)
