"""What a settlement could build against unhappiness."""

from entrepot.kernel import COLONIST, Settlement, World
from entrepot.systems.cities.happiness import overpopulation
from entrepot.systems.cities.rules import DISTRICT, REBUILDING, SETTLER, CityEffect, CityRules
from entrepot.systems.settlements.projects import check_project, next_buildings


def remedies(world: World, settlement: Settlement) -> dict[str, str]:
    """The projects that can be begun now, each with the good that it does."""
    found = {REBUILDING: "Clears a ruin, and the unhappiness that it causes."}
    crowded = overpopulation(world, settlement) > 0
    for id, building in next_buildings(world, settlement).items():
        for effect in building.effects:
            if effect.on == CityEffect.HAPPINESS and effect.amount > 0:
                found[id] = f"Adds {effect.amount} happiness."
            elif effect.on == CityEffect.HOUSING and crowded:
                found[id] = f"Houses {effect.amount} more."
    if crowded:
        found[DISTRICT] = f"Houses {world.of(CityRules).housing_per_tile} more."
        found[COLONIST] = "One citizen leaves for another settlement."
        found[SETTLER] = "One citizen leaves to found a settlement."
    return {id: good for id, good in found.items() if not check_project(world, settlement, id)}
