"""Whom a village's warriors will attack."""

from enum import IntEnum

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import Village, World
from entrepot.systems.peoples.alarm import AT_WAR, band_at, grudge_of
from entrepot.systems.peoples.rules import PeoplesEffect, PeoplesRules
from entrepot.systems.peoples.villages import people_of
from entrepot.systems.war.forces import troops_at


class Temper(IntEnum):
    PEACEFUL = 0
    PREYING = 1
    """On lone treasure, artillery and the unarmed."""
    HOSTILE = 2
    """To any unit in the open."""
    FURIOUS = 3


def tempers(world: World, village: Village) -> dict[Seat, Temper]:
    """Toward each seat that it has met and is not peaceful to."""
    met = world.nation(village.seat).stances
    if not met:
        return {}
    rules = world.of(PeoplesRules)
    besiegers = besiegers_of(world, village)
    found = {}
    for seat, regard in people_of(world, village.seat).regards.items():
        if seat not in met:
            continue
        grudge = grudge_of(village, seat)
        if (
            band_at(world, regard.alarm) == AT_WAR
            or grudge >= rules.visits.bitter_grudge
            or seat in besiegers
        ):
            found[seat] = Temper.FURIOUS
        elif regard.alarm > rules.alarm.band:
            found[seat] = Temper.HOSTILE if grudge >= rules.war.open_grudge else Temper.PREYING
    return found


def besiegers_of(world: World, village: Village) -> list[Seat]:
    """Those with too many troops at its gates. A garrison is no siege."""
    troops: dict[Seat, int] = {}
    for tile in world.units_by_tile.keys() & world.grid.neighbours[village.tile]:
        if tile not in world.settlement_at and world.units_by_tile[tile][0].seat != village.seat:
            for unit in troops_at(world, tile):
                troops[unit.seat] = troops.get(unit.seat, 0) + (not unit.carrier)
    if not troops:
        return []
    return [seat for seat in sorted(troops) if troops[seat] >= world.of(PeoplesRules).war.besiegers]


def is_prey(world: World, village: Village, tile: Tile, temper: Temper) -> bool:
    """For a tile held by the seat that the temper is toward."""
    if tile in world.settlement_at:
        return temper == Temper.FURIOUS
    units = world.units_at(tile)
    seat = units[0].seat
    if world.terrain(tile).water:
        return False
    safe = all(world.effects(seat).has(PeoplesEffect.SAFE_CONDUCT, unit.type) for unit in units)
    if safe and not world.at_war(village.seat, seat):
        return False
    if temper == Temper.PREYING:
        kind = world.type_of(units[0])
        return len(units) == 1 and (kind.artillery or not kind.attack)
    return temper > Temper.PREYING
