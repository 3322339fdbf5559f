"""What a colony would gain by each building, judged by what the building does."""

from collections.abc import Iterator

from entrepot.kernel import CROSSES, FOOD, HAMMERS, HORSES, Settlement
from entrepot.kernel.settlements import TEACHER, Building
from entrepot.systems.land.rules import LandEffect
from entrepot.systems.settlements.buildings import workplaces
from entrepot.systems.settlements.play.fields import room_in
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.settlements.projects import next_buildings
from entrepot.systems.settlements.rules import SettlementEffect
from entrepot.systems.settlements.stores import free_storage
from entrepot.systems.units.play.player import Player


def building_requests(player: Player, colony: Settlement) -> Iterator[ProjectRequest]:
    for building_id, building in next_buildings(player.world, colony).items():
        by_effects = [_effect_worth(player, colony, effect.on) for effect in building.effects]
        if worth := max([_workplace_worth(player, colony, building), *by_effects]):
            yield ProjectRequest(building_id, worth)


def _workplace_worth(player: Player, colony: Settlement, building: Building) -> int:
    if not building.job:
        return 0
    if building.job == TEACHER:
        table = player.rules.professions
        can_teach = any(table[c.profession].school == building.level for c in colony.colonists)
        pupils = sum(bool(table[c.profession].taught_to) for c in colony.colonists)
        return 20 + 4 * pupils if can_teach and pupils >= 2 and colony.population >= 5 else 0
    makes = player.rules.jobs[building.job].makes
    if makes == HAMMERS:
        return 60
    if makes == CROSSES:
        return 70 if colony.governor == "faith" else 10
    if building.job not in workplaces(player.world, colony):
        return 8
    workers = sum(colonist.job == building.job for colonist in colony.colonists)
    return 22 + 12 * workers if workers else 0


def _effect_worth(player: Player, colony: Settlement, on: str) -> int:
    world, human = player.world, player.nation.unaided
    match on:
        case SettlementEffect.FISHING:
            water = world.regions.water_neighbours[colony.tile]
            return min(95, 15 * water + (45 if room_in(player, colony) < 3 else 15))
        case SettlementEffect.PRESS:
            keen = human or colony.governor == "liberty"
            return (30 if keen else 10) + 3 * min(8, colony.population)
        case SettlementEffect.STORAGE:
            filling = any(g != FOOD and free_storage(world, colony, g) < 25 for g in colony.stock)
            return 45 if human and filling else 9
        case LandEffect.WALLS:
            return 10 + colony.population if colony.population >= 5 else 0
        case SettlementEffect.BREEDING:
            return 14 if HORSES in colony.stock else 0
        case "ship_repair":
            return 6
    return 0
