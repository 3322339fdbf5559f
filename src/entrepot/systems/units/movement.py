"""One step on the map, with boarding and landing."""

from collections.abc import Iterable

from entrepot.core.ids import NOBODY, Seat, Tile
from entrepot.kernel import Hitch, Query, Refusal, Unit, World
from entrepot.systems.land.regions import is_open_sea
from entrepot.systems.units.cargo import check_boarding, free_holds, is_carrier
from entrepot.systems.units.events import UnitMoved
from entrepot.systems.units.explorers import crosses_unaided, lands_freely, step_cost_for
from entrepot.systems.units.hitches import hold_up
from entrepot.systems.units.roster import disembark, embark, look, place_unit

check_free_to_leave = Query[[Tile], Refusal]()
"""Why no unit may leave a tile."""


class Occupied(Refusal, frozen=True):
    holder: Seat


class NeedsShip(Refusal, frozen=True): ...


class NeedsSea(Refusal, frozen=True): ...


def check_step(world: World, unit: Unit, tile: Tile) -> Refusal | None:
    """Whether a unit may enter a neighbouring tile, given moves."""
    holder = world.holder(tile)
    if holder not in (NOBODY, unit.seat):
        return Occupied(holder)
    if refusal := check_free_to_leave(world, unit.tile):
        return refusal
    if world.type_of(unit).domain == "sea":
        docking = tile in world.settlement_at and world.terrain(unit.tile).water
        return None if docking or is_open_sea(world, tile) else NeedsSea()
    if world.terrain(tile).water and _berth(world, unit, tile) is None:
        return None if crosses_unaided(world, unit, tile) else NeedsShip()
    return None


def _berth(world: World, unit: Unit, tile: Tile) -> Unit | None:
    return next((s for s in world.units_at(tile) if not check_boarding(world, unit, s)), None)


def step(world: World, unit: Unit, tile: Tile) -> bool:
    """Try a step that `check_step` allows. A tired unit may fail, and spends its moves anyway."""
    origin = unit.tile
    sails = world.type_of(unit).domain == "sea"
    afloat = world.terrain(origin).water
    # An explorer who needs no ship boards one only at the end of a journey.
    boards = not sails and world.terrain(tile).water and _berth(world, unit, tile) is not None
    boards = boards and not (unit.path and crosses_unaided(world, unit, tile))
    enters_settlement = tile in world.settlement_at
    lands = afloat and bool(unit.carrier) and not enters_settlement
    unit.orders, unit.work = "", 0

    cost = unit.moves if boards or lands else step_cost_for(world, unit, origin, tile)
    if lands and not boards and lands_freely(world, unit):
        cost = 0
    if unit.has_moved and cost > unit.moves and not world.dice("units").chance(unit.moves, cost):
        unit.moves = 0
        return False
    stops = enters_settlement and is_carrier(world, unit)
    unit.moves = 0 if stops else max(0, unit.moves - cost)
    unit.has_moved = True

    if boards and (ship := _berth(world, unit, tile)):
        embark(world, unit, ship)
        look(world, unit)
    else:
        if sails and not afloat:
            take_on_sentries(world, unit, world.units_at(origin))
        disembark(world, unit)
        place_unit(world, unit, tile)
    if sails and enters_settlement and not unit.path:
        for passenger in list(world.passengers(unit)):
            disembark(world, passenger)
    world.emit(UnitMoved(unit.seat, unit.id, origin, tile))
    return True


def berths_for(world: World, ship: Unit, present: Iterable[Unit]) -> tuple[list[Unit], list[Unit]]:
    """Of those here who wait for a ship, the ones that this has room for, and the rest."""
    taken: list[Unit] = []
    left: list[Unit] = []
    room = free_holds(world, ship)
    for unit in present if world.type_of(ship).holds else ():
        size = world.type_of(unit).size
        if unit.orders == "sentry" and not unit.carrier and size:
            fits = size <= room
            (taken if fits else left).append(unit)
            room -= size * fits
    return taken, left


def take_on_sentries(world: World, ship: Unit, present: Iterable[Unit]) -> None:
    """A ship that leaves takes whoever waits for one, as far as there is room."""
    taken, left = berths_for(world, ship, present)
    for unit in taken:
        embark(world, unit, ship)
    for unit in left:
        hold_up(world, unit, Hitch("no_berth"))
