"""Births and hunger."""

from entrepot.model.cities import CitizenBorn
from entrepot.model.effects import On
from entrepot.model.goods import FOOD, add_tons
from entrepot.model.settlements import ColonistBorn, ColonistStarved, FoodLow, Settlement
from entrepot.model.units import COLONIST, FREE_COLONIST
from entrepot.model.world import World
from entrepot.systems.settlements.happiness import housing
from entrepot.systems.settlements.roster import remove_settlement
from entrepot.systems.settlements.workers import add_colonist, remove_colonist
from entrepot.systems.units.roster import create_unit


def food_for_birth(world: World, settlement: Settlement) -> int:
    if not world.uses("cities"):
        return world.rules.settlements.food_for_birth
    rules = world.rules.cities
    needed = rules.growth_food + rules.growth_food_per_citizen * settlement.population
    return world.effects_at(settlement).apply(On.GROWTH_FOOD, needed)


def give_birth(world: World, settlement: Settlement) -> None:
    """A city's newborn joins it; a classic colony's waits outside."""
    needed = food_for_birth(world, settlement)
    if settlement.stock.get(FOOD, 0) < needed:
        return
    if not world.uses("cities"):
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
    return not world.uses("cities") or settlement.population < _most_citizens(world, settlement)


def _most_citizens(world: World, settlement: Settlement) -> int:
    # Nobody plans for a city that no player rules, so it keeps within its housing.
    if world.nation(settlement.seat).kind != "power":
        return housing(world, settlement).total
    return world.rules.settlements.most_population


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
