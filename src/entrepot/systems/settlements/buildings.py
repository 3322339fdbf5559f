"""What stands in a settlement."""

from entrepot.kernel import On, Query, Refusal, Settlement, World
from entrepot.kernel.settlements import Building
from entrepot.systems.land.rules import LandEffect
from entrepot.systems.settlements.rules import SettlementEffect

is_town = Query[[Settlement], bool]()
"""A town has no specialists, no projects and no choice of governor."""


class OnlyATown(Refusal, frozen=True): ...


def workplaces(world: World, settlement: Settlement) -> dict[str, Building]:
    """The best building for each indoor job."""
    if is_town(world, settlement):
        return {}

    def best() -> dict[str, Building]:
        built = [world.rules.buildings[building] for building in settlement.buildings]
        return {b.job: b for b in sorted(built, key=lambda b: b.level) if b.job}

    return world.memo(("workplaces", settlement.id), best, tuple(settlement.buildings))


def top_tiers(world: World, settlement: Settlement) -> list[str]:
    """The buildings that no upgrade has replaced."""
    replaced = {world.rules.buildings[building].upgrades for building in settlement.buildings}
    return [building for building in settlement.buildings if building not in replaced]


def buildings_with(world: World, step: On) -> list[str]:
    """Those of the ruleset that act on a step."""
    table = world.rules.buildings
    return world.memo(
        ("buildings_with", step),
        lambda: [name for name in table if any(each.on == step for each in table[name].effects)],
    )


def walls(world: World, settlement: Settlement) -> int:
    return world.effects_at(settlement).total(LandEffect.WALLS)


def add_building(world: World, settlement: Settlement, building: str) -> None:
    if building not in settlement.buildings:
        settlement.buildings.append(building)
        world.forget_effects(settlement)


def add_free_buildings(world: World, settlement: Settlement) -> None:
    """Those that an effect gives to every settlement large enough for them."""
    if free := world.effects_at(settlement).scopes(SettlementEffect.FREE_BUILDING):
        for building_id, building in world.rules.buildings.items():
            is_free = building_id in free or "" in free
            if is_free and settlement.population >= building.population:
                add_building(world, settlement, building_id)
