"""What becomes of the loser of a land fight, and of the winner."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import FREE_COLONIST, Unit, World
from entrepot.systems.land.rebellions import rebellion_of
from entrepot.systems.units.roster import disembark, place_unit, remove_unit, transfer_unit
from entrepot.systems.war.events import UnitCaptured, UnitPromoted
from entrepot.systems.war.fighters import Fighter
from entrepot.systems.war.forces import is_native
from entrepot.systems.war.losses import tell_of_cargo
from entrepot.systems.war.rules import CombatRules, Fate, WarEffect


def is_prize(world: World, unit: Unit) -> bool:
    return unit.type in world.of(CombatRules).prizes or world.type_of(unit).tons > 0


def fate_of(world: World, unit: Unit, winner: Seat) -> Fate:
    if unit.type in world.of(CombatRules).demotions:
        return "demoted"
    return "captured" if is_prize(world, unit) and not is_native(world, winner) else "destroyed"


def defeat(world: World, unit: Unit, winner: Seat, winners_tile: Tile) -> Fate:
    fate = fate_of(world, unit, winner)
    if fate == "demoted":
        unit.type = world.of(CombatRules).demotions[unit.type]
    elif fate == "captured":
        capture_unit(world, unit, winner, winners_tile)
    else:
        tell_of_cargo(world, unit)
        remove_unit(world, unit, "battle")
    return fate


def capture_unit(world: World, unit: Unit, captor: Seat, tile: Tile) -> None:
    world.emit(UnitCaptured(captor, unit.seat, unit.id, unit.type, unit.tile))
    tell_of_cargo(world, unit)
    if unit.profession == world.of(CombatRules).veteran:
        unit.profession = FREE_COLONIST
    disembark(world, unit)
    transfer_unit(world, unit, captor)
    place_unit(world, unit, tile)
    unit.moves = 0


def promote(world: World, winner: Fighter, loser: Fighter) -> None:
    combat, unit = world.of(CombatRules), winner.unit
    if unit is None or unit.type not in combat.continentals:
        return
    next_profession = combat.promotions.get(unit.profession)
    may_enlist = unit.profession == combat.veteran and _is_mobilised(world, unit.seat)
    if not (next_profession or may_enlist):
        return
    hardship = world.level if world.nation(unit.seat).unaided else -world.level
    sides = winner.total + loser.total + hardship - combat.promotion_ease.get(unit.profession, 0)
    is_sure = world.effects(unit.seat).has(WarEffect.SURE_PROMOTION)
    if is_sure or world.dice("war").chance(loser.total, max(1, sides)):
        if next_profession:
            unit.profession = next_profession
        else:
            unit.type = combat.continentals[unit.type]
        world.emit(UnitPromoted(unit.seat, unit.id, next_profession or unit.type))


def _is_mobilised(world: World, seat: Seat) -> bool:
    revolution = rebellion_of(world, seat)
    return revolution is not None and revolution.mobilised
