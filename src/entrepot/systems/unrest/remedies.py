"""What a settlement could build against unhappiness."""

from typing import NamedTuple

from entrepot.kernel import COLONIST, Settlement, World
from entrepot.systems.cities.happiness import overpopulation
from entrepot.systems.cities.rules import DISTRICT, SETTLER, CityEffect, CityRules
from entrepot.systems.cities.urban import needs_slot, ruin_under, ruined_fields
from entrepot.systems.settlements.projects import check_project, next_buildings


class Relief(NamedTuple):
    """Worded as `unrest-relief-KIND`."""

    kind: str
    amount: int = 0


def remedies(world: World, settlement: Settlement) -> dict[str, Relief]:
    """The projects that can be begun now, each with the good that it does."""
    covers = Relief("cover")
    found = {DISTRICT: covers} if ruined_fields(settlement) else {}
    crowded = overpopulation(world, settlement) > 0
    for id, building in next_buildings(world, settlement).items():
        for effect in building.effects:
            if effect.on == CityEffect.HAPPINESS and effect.amount > 0:
                found[id] = Relief("happiness", effect.amount)
            elif effect.on == CityEffect.HOUSING and crowded:
                found[id] = Relief("housing", effect.amount)
    if cover := cheapest_cover(world, settlement):
        found.setdefault(cover, covers)
    if crowded:
        found.setdefault(DISTRICT, Relief("housing", world.of(CityRules).housing_per_tile))
        found[COLONIST] = Relief("colonist")
        found[SETTLER] = Relief("settler")
    return {id: good for id, good in found.items() if not check_project(world, settlement, id)}


def cheapest_cover(world: World, settlement: Settlement) -> str:
    """Of the buildings that would stand on a ruin; empty if none would."""
    buildings = next_buildings(world, settlement) if settlement.city.ruins else {}
    covers = (
        id
        for id in sorted(buildings, key=lambda each: buildings[each].hammers)
        if needs_slot(world, id) and ruin_under(world, settlement, id)
    )
    return next((id for id in covers if not check_project(world, settlement, id)), "")
