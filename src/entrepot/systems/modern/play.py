"""How the computer industrialises."""

from collections.abc import Iterator

from entrepot.kernel import Command, Settlement
from entrepot.kernel.effects import Effect
from entrepot.systems.advances.rules import Advance
from entrepot.systems.advances.study import Study, knows
from entrepot.systems.cities.rules import DISTRICT
from entrepot.systems.cities.urban import NoBuildingSlot
from entrepot.systems.land.tiles import deposit_at
from entrepot.systems.modern.factories import shifts_at, suppliers
from entrepot.systems.modern.opening import SpendLegacy, advantages_for
from entrepot.systems.modern.rules import ModernEffect, ModernRules
from entrepot.systems.modern.state import LegacyUnspent
from entrepot.systems.settlements.buildings import workplaces
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.settlements.projects import check_project
from entrepot.systems.units.play.player import Player
from entrepot.systems.warehouses.gathering import deposits_in_reach

_FACTORY_WORTH = 140
_RAILWAY_WORTH = 75
_SPECIALIST_WORTH = 4
_SHIFTS_PER_DEPOSIT = 3


def study_industry(player: Player) -> None:
    """The technologies of this age before those that are left of the last."""
    world, table = player.world, player.rules.table(Advance)
    wanted = (
        id
        for id, advance in table.items()
        if any(_serves_industry(player, effect) for effect in advance.effects)
        if not knows(world, player.seat, id)
    )
    goal = next(wanted, "")
    if goal and player.nation.studies.get(table[goal].paid_in) != goal:
        player.do(Study(goal))


def _serves_industry(player: Player, effect: Effect) -> bool:
    rules = player.rules.of(ModernRules)
    return effect.scope in (rules.factory, rules.railway, rules.fuel) or effect.on in tuple(
        ModernEffect
    )


def _spare_shifts(player: Player, site: Settlement) -> int:
    """Those that the fuel within its reach would feed, beyond the factories that stand."""
    world, rules = player.world, player.rules.of(ModernRules)
    stores = suppliers(world, site)
    deposits = sum(
        deposit_at(world, t) == rules.fuel for s in stores for t in deposits_in_reach(world, s)
    )
    busy = [s for s in stores if s is not site and rules.factory in (*s.buildings, s.project)]
    return _SHIFTS_PER_DEPOSIT * deposits - sum(shifts_at(world, each) for each in busy)


def project_requests(player: Player, site: Settlement) -> Iterator[ProjectRequest]:
    world, rules = player.world, player.rules.of(ModernRules)
    if rules.factory in site.buildings:
        wanted = ProjectRequest(rules.railway, _RAILWAY_WORTH)
    elif shifts_at(world, site) and _spare_shifts(player, site) > 0:
        wanted = ProjectRequest(rules.factory, _FACTORY_WORTH)
    else:
        return
    yield wanted
    if check_project(world, site, wanted.project) == NoBuildingSlot():
        yield wanted._replace(project=DISTRICT)


def specialist_outputs(player: Player, site: Settlement) -> dict[str, int]:
    """Whoever works indoors, at whatever, mans the factory too."""
    world, rules = player.world, player.rules.of(ModernRules)
    if rules.factory not in site.buildings:
        return {}
    made = (player.rules.jobs[job].makes for job in workplaces(world, site))
    return dict.fromkeys(filter(None, made), _SPECIALIST_WORTH)


def spend_legacy(player: Player, asked: LegacyUnspent) -> Command:
    return SpendLegacy(player.dice.pick(list(advantages_for(player.world, asked.legacy))))
