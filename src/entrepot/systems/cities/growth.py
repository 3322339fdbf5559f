"""What a city makes of itself, and how it grows."""

from entrepot.kernel import Settlement, World
from entrepot.systems.cities.happiness import housing, yield_loss
from entrepot.systems.cities.rules import CityEffect, CityRules
from entrepot.systems.settlements.production import Production


def add_city_yields(world: World, city: Settlement, result: Production) -> int:
    rules = world.of(CityRules)
    for kind, amount in rules.base_yields.items():
        result.make(kind, "centre", amount)
    for kind, citizens in rules.citizens_per_yield.items():
        result.make(kind, "citizens", city.population // citizens)
    return yield_loss(world, city)


def food_to_grow(world: World, city: Settlement) -> int:
    rules = world.of(CityRules)
    needed = rules.growth_food + rules.growth_food_per_citizen * city.population
    return world.effects_at(city).apply(CityEffect.GROWTH_FOOD, needed)


def largest_size(world: World, city: Settlement) -> int:
    # Nobody plans for a city that no player rules, so it keeps within its housing.
    if world.nation(city.seat).kind != "power":
        return housing(world, city).total
    return world.rules.settlements.most_population
