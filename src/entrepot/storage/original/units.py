"""Units: where they are, what they carry and what they were told to do."""

from entrepot.core.ids import NOBODY, NOWHERE, Tile
from entrepot.kernel import Unit, add_tons
from entrepot.kernel.units import Orders, Place
from entrepot.storage.original import numbering
from entrepot.storage.original.layout import Record
from entrepot.storage.original.source import Source
from entrepot.systems.units import journeys, roster
from entrepot.systems.units.cargo import free_holds

# Off the map, both coordinates are one of these plus the nation's number.
OFF_MAP: dict[int, Place] = {
    224: "from_port",
    228: "from_port",
    232: "from_port",
    236: "port",
    240: "to_port",
    244: "to_port",
}
STANDING_ORDERS: dict[int, Orders] = {1: "sentry", 5: "fortifying", 6: "fortified"}
ON_A_ROUTE, GO_TO, FOUND_COLONY, CLEAR_OR_PLOW, BUILD_ROAD = 2, 3, 7, 8, 9
GOLD_PER_TREASURE_POINT = 100


def bring_units(source: Source) -> None:
    world = source.world
    records = list(enumerate(source.save.units))
    for place, record in sorted(records, key=lambda pair: _boarding_order(source, pair[1])):
        seat = source.seats.get(record.owner_and_seen[0])
        tile = source.tile(record.x, record.y)
        if seat is None or not _type_of(record) or (tile == NOWHERE and not stage_of(record)):
            source.leave_out("unit")
            continue
        unit = roster.create_unit(world, seat, _type_of(record))
        _describe(source, record, unit)
        if settle(source, record, unit, tile):
            source.units[place] = unit
            _take_orders(source, record, unit)
        else:
            source.leave_out("unit-at-sea")
            roster.dissolve_unit(world, unit)


def _type_of(record: Record) -> str:
    kind = numbering.named(numbering.UNIT_TYPES, record.kind)
    return "damaged_artillery" if kind == "artillery" and record.flags.damaged else kind


def _is_ship(source: Source, record: Record) -> bool:
    return (
        bool(_type_of(record)) and source.world.rules.unit_types[_type_of(record)].domain == "sea"
    )


def _boarding_order(source: Source, record: Record) -> int:
    """Ships come first, so that passengers find them, and then treasure, which needs most room."""
    return 0 if _is_ship(source, record) else 1 if _type_of(record) == "treasure" else 2


def stage_of(record: Record) -> int:
    """The key of OFF_MAP that a unit is at, or 0."""
    stage = int(record.x - record.x % len(numbering.POWERS))
    return stage if stage in OFF_MAP else 0


def _describe(source: Source, record: Record, unit: Unit) -> None:
    kind = source.world.type_of(unit)
    unit.moves = max(0, unit.moves - record.moves_spent)
    unit.has_moved = record.moves_spent > 0
    if kind.person:
        unit.profession = numbering.profession(record.detail)
    if kind.pioneer:
        limits = source.world.rules.units
        unit.tools = min(max(record.hold_tons[-1], limits.tools_per_job), limits.most_tools)
    if kind.treasure:
        unit.treasure = record.detail * GOLD_PER_TREASURE_POINT
    if kind.domain == "sea" and record.flags.damaged:
        unit.repair = max(1, kind.defence - record.counter)  # the counter is the work done
    for hold in range(min(record.holds_filled, kind.holds)):
        tons = min(record.hold_tons[hold], source.world.rules.units.hold_tons)
        add_tons(unit.cargo, numbering.GOODS[record.hold_goods[hold]], tons)


def settle(source: Source, record: Record, unit: Unit, tile: Tile) -> bool:
    """Put a unit where the file has it. False if it cannot be there."""
    world = source.world
    if tile == NOWHERE:
        roster.take_off_map(world, unit, OFF_MAP[stage_of(record)])
    elif world.holder(tile) in (unit.seat, NOBODY):
        roster.place_unit(world, unit, tile)
    else:
        return False
    is_afloat = world.terrain(tile).water if tile != NOWHERE else unit.place != "port"
    return _is_ship(source, record) or not is_afloat or _board(source, record, unit)


def _board(source: Source, record: Record, unit: Unit) -> bool:
    """The file does not say whose passenger a unit is, so it takes the first ship with room."""
    world = source.world
    size = world.type_of(unit).size
    for place, ship in source.units.items():
        berth = source.save.units[place]
        is_here = (berth.x, berth.y, ship.seat) == (record.x, record.y, unit.seat)
        if is_here and _is_ship(source, berth) and 0 < size <= free_holds(world, ship):
            roster.embark(world, unit, ship)
            return True
    return False


def _take_orders(source: Source, record: Record, unit: Unit) -> None:
    world = source.world
    if unit.carrier:
        return
    orders = STANDING_ORDERS.get(record.orders, "")
    if unit.tile == NOWHERE:
        # On the docks, a sentry is one who takes the next ship.
        if orders == "sentry" and not _is_ship(source, record):
            unit.orders = orders
        return
    unit.orders = orders
    if record.orders in (CLEAR_OR_PLOW, BUILD_ROAD) and world.type_of(unit).pioneer:
        on_ground: Orders = "clear" if world.terrain(unit.tile).clears_to else "plow"
        unit.orders = "road" if record.orders == BUILD_ROAD else on_ground
        unit.work = record.counter
    elif world.nation(unit.seat).unaided and record.orders in (
        FOUND_COLONY,
        CLEAR_OR_PLOW,
        BUILD_ROAD,
    ):
        source.leave_out("work-order")


def bring_journeys(source: Source) -> None:
    """Go-to orders, which can be planned only once the charts are in."""
    for place, unit in source.units.items():
        record = source.save.units[place]
        if record.orders != GO_TO or not source.world.nation(unit.seat).unaided:
            continue
        if unit.carrier:
            source.leave_out("go-to-aboard")
            continue
        goal = source.tile(record.goal_x, record.goal_y)
        if NOWHERE not in (unit.tile, goal):
            unit.path = journeys.plan(source.world, unit, [goal]) or []
        if unit.tile != NOWHERE and not unit.path:
            source.leave_out("go-to")
