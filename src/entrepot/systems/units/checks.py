"""The checks that most commands to a unit begin with."""

from typing import Annotated

from entrepot.core.ids import GoodId, Seat, Tile, UnitId
from entrepot.kernel import Must, Refusal, World
from entrepot.kernel.refusals import Unknown


class NotOnMap(Refusal, frozen=True):
    unit: UnitId


class NoMovesLeft(Refusal, frozen=True):
    unit: UnitId


class UnderRepair(Refusal, frozen=True):
    unit: UnitId


class WrongUnit(Refusal, frozen=True):
    unit: UnitId


class NotAdjacent(Refusal, frozen=True): ...


def check_own_unit(world: World, seat: Seat, unit_id: UnitId) -> Refusal | None:
    """Another nation's unit is as unknown as none, so that asking reveals nothing."""
    unit = world.state.units.get(unit_id)
    return Unknown("unit_of_yours", str(unit_id)) if unit is None or unit.seat != seat else None


OwnUnit = Annotated[UnitId, Must(check_own_unit)]


def check_on_map(world: World, seat: Seat, unit_id: UnitId) -> Refusal | None:
    if refusal := check_own_unit(world, seat, unit_id):
        return refusal
    unit = world.state.units[unit_id]
    if unit.place != "map":
        return NotOnMap(unit_id)
    return UnderRepair(unit_id) if unit.repair else None


UnitOnMap = Annotated[UnitId, Must(check_on_map)]


def check_ready(world: World, seat: Seat, unit_id: UnitId) -> Refusal | None:
    """The seat's own unit, on the map, with moves left."""
    if refusal := check_on_map(world, seat, unit_id):
        return refusal
    return NoMovesLeft(unit_id) if world.state.units[unit_id].moves <= 0 else None


ReadyUnit = Annotated[UnitId, Must(check_ready)]


def check_tile(world: World, tile: Tile) -> Refusal | None:
    return None if tile in world.grid else Unknown("tile", str(tile))


AnyTile = Annotated[Tile, Must(lambda world, _, it: check_tile(world, it))]


def check_beside(world: World, seat: Seat, unit_id: UnitId, tile: Tile) -> Refusal | None:
    """A ready unit, one step from a tile."""
    if refusal := check_ready(world, seat, unit_id) or check_tile(world, tile):
        return refusal
    return None if tile in world.grid.neighbours[world.state.units[unit_id].tile] else NotAdjacent()


def check_good(world: World, good: str) -> Refusal | None:
    return None if good in world.rules.goods else Unknown("good", good)


AnyGood = Annotated[GoodId, Must(lambda world, _, it: check_good(world, it))]
