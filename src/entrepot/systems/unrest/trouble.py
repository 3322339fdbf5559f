"""Whether an unhappy settlement has trouble, and of which kind."""

from entrepot.kernel import COLONIST, Settlement, World, clamp
from entrepot.systems.cities.happiness import happiness
from entrepot.systems.settlements.workers import remove_colonist
from entrepot.systems.units.roster import create_unit
from entrepot.systems.unrest.events import MigrantLeft, TroubleBrewing
from entrepot.systems.unrest.plague import can_sicken, start_plague
from entrepot.systems.unrest.ravages import dice
from entrepot.systems.unrest.revolts import start_revolt
from entrepot.systems.unrest.rules import UnrestRules
from entrepot.systems.unrest.state import Unrest
from entrepot.systems.warehouses.state import Shipping


def trouble_percent(world: World, mood: int) -> int:
    """The chance in each turn that is not a quiet one."""
    rules = world.of(UnrestRules)
    return clamp(-mood * rules.percent_per_point, 0, rules.most_percent)


def sends_migrants(world: World, settlement: Settlement) -> bool:
    """Its wharf has lately been busy with supplies for the colonies."""
    rules = world.of(UnrestRules)
    warehouse = world.of(Shipping).warehouses.get(settlement.id)
    sailings = warehouse.supply_ships_sent if warehouse else []
    recent = sum(world.turn - turn < rules.migrant_turns for turn in sailings)
    return recent >= rules.migrant_ships and settlement.population > 1


def risk_trouble(world: World, settlement: Settlement) -> None:
    rules, unrest = world.of(UnrestRules), world.of(Unrest)
    mood = happiness(world, settlement).total
    percent = trouble_percent(world, mood)
    _warn(world, settlement, mood, percent)
    if not percent or settlement.id in unrest.quiet_until or not dice(world).chance(percent, 100):
        return
    unrest.quiet_until[settlement.id] = world.turn + rules.quiet_turns
    if sends_migrants(world, settlement) and dice(world).chance(rules.migrant_percent, 100):
        _send_migrant(world, settlement)
    elif not dice(world).chance(rules.plague_percent, 100):
        start_revolt(world, settlement)
    elif can_sicken(world, settlement):
        start_plague(world, settlement, "want_and_crowding")


def _warn(world: World, settlement: Settlement, mood: int, percent: int) -> None:
    """Once, until the settlement has been happy again."""
    warned = world.of(Unrest).warned
    if percent and settlement.id not in warned:
        warned.append(settlement.id)
        world.emit(TroubleBrewing(settlement.seat, settlement.id, mood, percent))
    elif mood > 0 and settlement.id in warned:
        warned.remove(settlement.id)


def _send_migrant(world: World, settlement: Settlement) -> None:
    citizen = dice(world).pick(settlement.colonists)
    remove_colonist(world, settlement, citizen)
    migrant = create_unit(world, settlement.seat, COLONIST, settlement.tile, citizen.profession)
    world.emit(MigrantLeft(settlement.seat, settlement.id, migrant.id))
