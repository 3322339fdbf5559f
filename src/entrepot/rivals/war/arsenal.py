"""Colonies that make their own muskets and breed their own horses, whatever the tax."""

from collections.abc import Iterator

from entrepot.kernel import BELLS, FOOD, HORSES, MUSKETS, TOOLS, Settlement
from entrepot.rivals.war.revolution import is_preparing, is_rebelling, seeks_independence
from entrepot.systems.land.rules import LandEffect
from entrepot.systems.settlements.buildings import buildings_with, walls
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.settlements.projects import next_buildings
from entrepot.systems.settlements.rules import SettlementEffect
from entrepot.systems.units.play.player import Player

_WORKSHOP_TOWN = 5
_BREEDING_STOCK = 10
_KIT = 50
_YOUNG = 45


def _is_arming(player: Player) -> bool:
    return is_preparing(player) or (is_rebelling(player) and seeks_independence(player))


def arsenal_projects(player: Player, colony: Settlement) -> Iterator[ProjectRequest]:
    world = player.world
    if not seeks_independence(player):
        return
    if not walls(world, colony):
        yield from (ProjectRequest(each, 55) for each in buildings_with(world, LandEffect.WALLS))
    if colony.population < _WORKSHOP_TOWN:
        return
    for id, building in next_buildings(world, colony).items():
        makes = player.rules.jobs[building.job].makes if building.job else ""
        if makes in (TOOLS, MUSKETS) and building.level <= 2:
            is_first = not building.upgrades
            yield ProjectRequest(id, (140 if is_first else 80) if _is_arming(player) else 40)
    for id in buildings_with(world, SettlementEffect.BREEDING):
        yield ProjectRequest(id, 70 if _is_arming(player) else 0)


def arsenal_outputs(player: Player, colony: Settlement) -> dict[str, int]:
    """Each link of the chain is worth more than the last, until there is a store of it."""
    if not seeks_independence(player):
        return {}
    # Rebels provoke the King's taxes, and a young nation needs gold and people more.
    is_young = player.turn < _YOUNG
    worths = (
        {FOOD: 2, BELLS: -12} if is_young else {FOOD: 3, BELLS: 0 if _is_arming(player) else -3}
    )
    ore = next(job.uses for job in player.rules.jobs.values() if job.makes == TOOLS)
    if colony.population < _WORKSHOP_TOWN:
        worths[FOOD] += _WORKSHOP_TOWN
    else:
        chain = {ore: 9, TOOLS: 20, MUSKETS: 32} if _is_arming(player) else {ore: 2, TOOLS: 5}
        worths |= {g: gold for g, gold in chain.items() if colony.stock.get(g, 0) < 2 * _KIT - 10}
    return worths


def arsenal_stock(player: Player, colony: Settlement) -> dict[str, int]:
    if not seeks_independence(player) or colony.population < _WORKSHOP_TOWN - 1:
        return {}
    ore = next(job.uses for job in player.rules.jobs.values() if job.makes == TOOLS)
    return {HORSES: _KIT if _is_arming(player) else _BREEDING_STOCK, ore: _KIT}
