"""Making, placing and removing units. Only this module changes the indexes of units."""

from bisect import bisect_left, insort
from operator import attrgetter

from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.kernel import COLONIST, FREE_COLONIST, TOOLS, Unit, World
from entrepot.kernel.units import Orders, Place
from entrepot.systems.land.sight import reveal
from entrepot.systems.units.events import UnitLost
from entrepot.systems.units.hitches import assign, move_on
from entrepot.systems.units.rules import UnitEffect

_BY_ID = attrgetter("id")


def create_unit(
    world: World, seat: Seat, type_id: str, tile: Tile = NOWHERE, profession: str = ""
) -> Unit:
    """A new unit with its equipment and its moves. Without a tile it stands in port."""
    unit_type = world.rules.unit_types[type_id]
    unit = Unit(
        world.new_id(),
        seat,
        type_id,
        place="port",
        profession=profession or (FREE_COLONIST if unit_type.person else ""),
        tools=unit_type.equipment.get(TOOLS, 0),
    )
    unit.moves = full_moves(world, unit)
    world.state.units[unit.id] = unit
    _enter(world.units_by_seat, seat, unit)
    if tile != NOWHERE:
        place_unit(world, unit, tile)
    return unit


def remove_unit(world: World, unit: Unit, cause: str) -> None:
    """Take a unit and its passengers out of the game, on the record."""
    for passenger in list(world.passengers(unit)):
        remove_unit(world, passenger, cause)
    world.emit(UnitLost(unit.seat, unit.id, unit.type, unit.tile, dict(unit.cargo), cause))
    dissolve_unit(world, unit)


def dissolve_unit(world: World, unit: Unit) -> None:
    """Take out an empty unit that is not lost but has become something else."""
    disembark(world, unit)
    _leave(world.units_by_tile, unit.tile, unit)
    _leave(world.units_by_seat, unit.seat, unit)
    world.former_names[unit.id] = unit.type
    del world.state.units[unit.id]


def place_unit(world: World, unit: Unit, tile: Tile) -> None:
    """Put a unit and its passengers on a tile, from anywhere."""
    _put(world, unit, tile, "map")
    look(world, unit)


def take_off_map(world: World, unit: Unit, place: Place) -> None:
    """Put a unit and its passengers in port or on the crossing."""
    _put(world, unit, NOWHERE, place)
    give_orders(unit, "")


def _put(world: World, unit: Unit, tile: Tile, place: Place) -> None:
    _leave(world.units_by_tile, unit.tile, unit)
    unit.tile, unit.place = tile, place
    move_on(unit)
    if tile != NOWHERE:
        _enter(world.units_by_tile, tile, unit)
    for passenger in world.passengers(unit):
        _put(world, passenger, tile, place)


def embark(world: World, unit: Unit, ship: Unit) -> None:
    disembark(world, unit)
    _put(world, unit, ship.tile, ship.place)
    unit.carrier = ship.id
    _enter(world.units_by_carrier, ship.id, unit)
    give_orders(unit, "sentry")


def disembark(world: World, unit: Unit) -> None:
    if unit.carrier:
        _leave(world.units_by_carrier, unit.carrier, unit)
        unit.carrier = 0
        unit.orders = ""


def transfer_unit(world: World, unit: Unit, seat: Seat) -> None:
    """Give a unit and its passengers to another nation."""
    for passenger in world.passengers(unit):
        transfer_unit(world, passenger, seat)
    _leave(world.units_by_seat, unit.seat, unit)
    unit.seat = seat
    assign(unit, "")
    _enter(world.units_by_seat, seat, unit)
    give_orders(unit, "sentry" if unit.carrier else "")
    look(world, unit)


def give_orders(unit: Unit, orders: Orders) -> None:
    """Replace whatever the unit was doing. No order shortens a crossing."""
    # A unit that runs by itself sets out anew each turn, which is not yet to get anywhere.
    if orders or not unit.automation:
        move_on(unit)
    unit.orders = orders
    if unit.place not in ("to_port", "from_port"):
        unit.work = 0
    unit.path = []


def _enter(index: dict[int, list[Unit]], key: int, unit: Unit) -> None:
    insort(index.setdefault(key, []), unit, key=_BY_ID)


def _leave(index: dict[int, list[Unit]], key: int, unit: Unit) -> None:
    units = index.get(key, [])
    at = bisect_left(units, unit.id, key=_BY_ID)
    if at < len(units) and units[at] is unit:
        del units[at]
        if not units:
            del index[key]


def full_moves(world: World, unit: Unit) -> int:
    """A turn's movement points."""
    unit_type = world.type_of(unit)
    moves = world.effects(unit.seat).apply(
        UnitEffect.MOVES, unit_type.moves, unit.type, unit_type.domain
    )
    if unit_type.tons and (origin := world.state.settlements.get(unit.haul.origin)):
        moves = world.effects_at(origin).apply(UnitEffect.PACE, moves, unit.type)
    return max(1, moves) * world.rules.units.points_per_move


def tiles_in_sight(world: World, unit: Unit) -> tuple[Tile, ...]:
    """Past the first ring, a ship sees only water and a land unit only its own landmass."""
    unit_type = world.type_of(unit)
    if unit_type.tons:
        # Wagons and fleets cost nothing, so no effect makes scouts of them.
        return (unit.tile,)
    radius = world.effects(unit.seat).apply(
        UnitEffect.SIGHT, unit_type.sight, unit.type, unit_type.domain
    )
    if radius <= 1 or unit.carrier:
        return world.grid.square(unit.tile, min(radius, 1))
    sails = unit_type.domain == "sea"

    def view() -> tuple[Tile, ...]:
        far, region = world.grid.square(unit.tile, radius), world.regions.of
        if sails:
            seen = [tile for tile in far if world.regions.water[tile]]
        else:
            seen = [tile for tile in far if region[tile] == region[unit.tile]]
        return tuple(dict.fromkeys([*world.grid.square(unit.tile, 1), *seen]))

    return world.memo(("view", unit.tile, radius, sails), view)


def look(world: World, unit: Unit) -> None:
    sees = unit.tile != NOWHERE and not world.type_of(unit).tons
    if sees and world.nation(unit.seat).chart.terrain:
        reveal(world, unit.seat, tiles_in_sight(world, unit))


def known_as(unit: Unit) -> str:
    return unit.profession if unit.type == COLONIST else unit.type
