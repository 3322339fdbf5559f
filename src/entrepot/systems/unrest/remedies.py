"""What a settlement could build against unhappiness."""

from entrepot.kernel import COLONIST, Settlement, World
from entrepot.systems.cities.happiness import overpopulation
from entrepot.systems.cities.rules import DISTRICT, SETTLER, CityEffect, CityRules
from entrepot.systems.cities.urban import needs_slot, ruin_under, ruined_fields
from entrepot.systems.settlements.projects import check_project, next_buildings


def remedies(world: World, settlement: Settlement) -> dict[str, str]:
    """The projects that can be begun now, each with the good that it does."""
    covers = "Builds over a ruin."
    found = {DISTRICT: covers} if ruined_fields(settlement) else {}
    crowded = overpopulation(world, settlement) > 0
    for id, building in next_buildings(world, settlement).items():
        for effect in building.effects:
            if effect.on == CityEffect.HAPPINESS and effect.amount > 0:
                found[id] = f"Adds {effect.amount} happiness."
            elif effect.on == CityEffect.HOUSING and crowded:
                found[id] = f"Houses {effect.amount} more."
    if cover := cheapest_cover(world, settlement):
        found.setdefault(cover, covers)
    if crowded:
        found.setdefault(DISTRICT, f"Houses {world.of(CityRules).housing_per_tile} more.")
        found[COLONIST] = "One citizen leaves for another settlement."
        found[SETTLER] = "One citizen leaves to found a settlement."
    return {id: good for id, good in found.items() if not check_project(world, settlement, id)}


def cheapest_cover(world: World, settlement: Settlement) -> str:
    """Of the buildings that would stand on a ruin; empty if none would."""
    costs = {
        id: building.hammers
        for id, building in next_buildings(world, settlement).items()
        if ruin_under(world, settlement, id) and needs_slot(world, id)
        if not check_project(world, settlement, id)
    }
    return min(costs, key=costs.__getitem__, default="")
