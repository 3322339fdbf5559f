"""Veterans become continentals on the turn after the declaration."""

from entrepot.kernel import Settlement, Unit, World
from entrepot.systems.independence.events import Mobilised
from entrepot.systems.independence.rules import IndependenceRules
from entrepot.systems.independence.state import Revolution
from entrepot.systems.settlements.liberty import rebel_percent
from entrepot.systems.war.forces import is_veteran
from entrepot.systems.war.rules import CombatRules


def volunteers(world: World, colony: Settlement) -> list[Unit]:
    """Those who would enlist now, horse before foot."""
    least = world.of(IndependenceRules).mobilised_from
    rebels, people = rebel_percent(world, colony), colony.population
    if rebels < least:
        return []
    places = max(1, min(people // 2, people * (rebels - least) // max(1, 100 - least)))
    veterans = [unit for unit in world.units_at(colony.tile) if is_veteran(world, unit)]
    return sorted(veterans, key=lambda unit: -world.type_of(unit).attack)[:places]


def mobilise(world: World, revolution: Revolution) -> None:
    revolution.mobilised = True
    for colony in world.colonies_of(revolution.rebel):
        enlisted = volunteers(world, colony)
        for unit in enlisted:
            unit.type = world.of(CombatRules).continentals[unit.type]
        if enlisted:
            world.emit(Mobilised(revolution.rebel, colony.id, len(enlisted)))
