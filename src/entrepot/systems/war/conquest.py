"""The fall of a settlement."""

from entrepot.kernel import Settlement, Unit, World
from entrepot.systems.land.rebellions import war_of
from entrepot.systems.settlements.census import population
from entrepot.systems.settlements.roster import remove_settlement, transfer_settlement
from entrepot.systems.units.roster import known_as, place_unit, remove_unit
from entrepot.systems.war.events import LostWithSettlement, OutpostDestroyed, SettlementCaptured
from entrepot.systems.war.fates import capture_unit, is_prize
from entrepot.systems.war.forces import is_ship
from entrepot.systems.war.repairs import damage_ship
from entrepot.systems.war.rules import CombatRules
from entrepot.systems.war.stances import add_grievance


def capture_settlement(world: World, settlement: Settlement, captor: Unit) -> None:
    loser = world.nation(settlement.seat)
    gold = _plunder(world, settlement)
    loser.gold -= gold
    world.nation(captor.seat).gold += gold
    kept, parts = world.of(CombatRules).bells_kept
    settlement.rebel_bells = settlement.rebel_bells * kept // parts
    if settlement.kind == "colony":
        add_grievance(world, loser.seat, captor.seat)
    _clear_out(world, settlement, captor)
    transfer_settlement(world, settlement, captor.seat)
    place_unit(world, captor, settlement.tile)
    world.emit(SettlementCaptured(captor.seat, loser.seat, settlement.id, gold))


def destroy_outpost(world: World, outpost: Settlement, victor: Unit) -> None:
    _clear_out(world, outpost, victor)
    world.emit(OutpostDestroyed(victor.seat, outpost.seat, outpost.tile))
    remove_settlement(world, outpost, "destroyed")


def _plunder(world: World, settlement: Settlement) -> int:
    """The colony's share of its nation's treasury, by heads."""
    if war_of(world, settlement.seat):
        return 0
    gold = max(0, world.nation(settlement.seat).gold)
    return gold * settlement.population // max(1, population(world, settlement.seat))


def _clear_out(world: World, settlement: Settlement, captor: Unit) -> None:
    """Passengers meet their fate ashore, before the ships slip away."""
    present = sorted(world.units_at(settlement.tile), key=lambda unit: is_ship(world, unit))
    if doomed := [unit for unit in present if not (is_prize(world, unit) or is_ship(world, unit))]:
        world.emit(LostWithSettlement(settlement.seat, settlement.id, list(map(known_as, doomed))))
    for unit in present:
        if is_prize(world, unit):
            capture_unit(world, unit, captor.seat, settlement.tile)
        elif is_ship(world, unit):
            damage_ship(world, unit, world.type_of(captor).defence)
        else:
            remove_unit(world, unit, "battle")
