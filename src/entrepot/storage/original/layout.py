"""The byte layout of the 1994 files. Padding covers what is unknown or of no use to us."""

from typing import Any, TypeAlias

from construct import (
    Bytes,
    Const,
    Construct,
    Container,
    ExprAdapter,
    FlagsEnum,
    Int8sl,
    Int8ul,
    Int16sl,
    Int16ul,
    Int32sl,
    Padding,
    Struct,
    this,
)

Record: TypeAlias = "Container[Any]"
Field: TypeAlias = "Construct[Any, Any]"

SIGNATURE = b"COLONIZE\x00\x1a"


def text(size: int) -> Field:
    """DOS text, which ends at a NUL or at the end of its field."""
    return ExprAdapter(
        Bytes(size),
        decoder=lambda raw, _: raw.partition(b"\0")[0].decode("cp437"),
        encoder=lambda words, _: words.encode("cp437").ljust(size, b"\0"),
    )


def _packed(count: int, bits: int) -> Field:
    """A list of small numbers, the first in the lowest bits."""
    size = count * bits // 8

    def unpack(raw: bytes, _: object) -> list[int]:
        whole = int.from_bytes(raw, "little")
        return [(whole >> place * bits) % 2**bits for place in range(count)]

    def pack(numbers: list[int], _: object) -> bytes:
        whole = sum(number << place * bits for place, number in enumerate(numbers))
        return whole.to_bytes(size, "little")

    return ExprAdapter(Bytes(size), decoder=unpack, encoder=pack)


def _bit_set(size: int) -> Field:
    """The numbers of the bits that are set, in order."""
    return ExprAdapter(
        _packed(size * 8, bits=1),
        decoder=lambda bits, _: [place for place, bit in enumerate(bits) if bit],
        encoder=lambda places, _: [int(place in places) for place in range(size * 8)],
    )


FORCE = Struct(
    "regular" / Int16sl, "cavalry" / Int16sl, "man_o_war" / Int16sl, "artillery" / Int16sl
)

RELATION = FlagsEnum(Int8ul, met=0x20, at_peace=0x40, angered_by_piracy=0x80)

HEADER = Struct(
    Const(SIGNATURE),
    "version" / Int16ul,
    "width" / Int16ul,
    "height" / Int16ul,
    Padding(2),
    "flags" / FlagsEnum(Int16ul, declared=1, intervened=2, won=8, scored=16, cheats=1 << 13),
    Padding(6),
    "year" / Int16ul,
    "season" / Int16ul,
    "turn" / Int16ul,
    Padding(4),
    "moving" / Int16sl,
    Padding(2),
    "human" / Int16sl,
    "village_count" / Int16ul,
    "unit_count" / Int16ul,
    "colony_count" / Int16ul,
    "route_count" / Int16ul,
    "revealed" / Int16ul,
    Padding(2),
    "difficulty" / Int8ul,
    "declaration_century" / Int8ul,
    "declaration_year" / Int8ul,
    Padding(39),
    "rebel_percent" / Int16sl,
    "crown" / Int16sl,
    "ally" / Int16sl,
    Padding(4),
    "royal_force" / FORCE,
    "allied_force" / FORCE,
    "market_memory" / Int16sl[16],
    Padding(4),
)

PLAYER = Struct("leader" / text(24), "land" / text(24), Padding(1), "control" / Int8ul, Padding(2))

COLONY = Struct(
    "x" / Int8ul,
    "y" / Int8ul,
    "name" / text(24),
    "nation" / Int8ul,
    Padding(1),
    "flags" / FlagsEnum(Int8ul, all_rebels=2, half_rebels=4),
    Padding(2),
    "population" / Int8ul,
    "jobs" / Int8ul[32],
    "professions" / Int8ul[32],
    "turns_in_job" / _packed(32, bits=4),
    "field_workers" / Int8sl[8],
    Padding(12),
    "buildings" / _bit_set(6),
    "exports" / _bit_set(2),
    Padding(6),
    "hammers" / Int16sl,
    "project" / Int8sl,
    "warehouse_level" / Int8ul,
    Padding(1),
    "depletion" / Int8ul,
    Padding(2),
    "stock" / Int16sl[16],
    "population_seen" / Int8ul[4],
    "fort_seen" / Int8ul[4],
    "bells" / Int32sl,
    "bells_divisor" / Int32sl,
)

UNIT = Struct(
    "x" / Int8ul,
    "y" / Int8ul,
    "kind" / Int8ul,
    "owner_and_seen" / _packed(2, bits=4),
    "flags" / FlagsEnum(Int8ul, damaged=0x80),
    "moves_spent" / Int8ul,
    "home" / Int8ul,
    Padding(1),
    "orders" / Int8ul,
    "goal_x" / Int8ul,
    "goal_y" / Int8ul,
    Padding(1),
    "holds_filled" / Int8ul,
    "hold_goods" / _packed(6, bits=4),
    "hold_tons" / Int8ul[6],  # the last is also a pioneer's tools
    "counter" / Int8ul,
    "detail" / Int8ul,  # a profession, a treasure's value or a place on a route
    Padding(4),
)

NATION = Struct(
    "flags" / FlagsEnum(Int8ul, independent=4, had_immigrant=64),
    "tax" / Int8ul,
    "candidates" / Int8ul[3],
    Padding(1),
    "recruits_bought" / Int8ul,
    "fathers" / _bit_set(4),
    Padding(1),
    "bells" / Int16sl,
    "bells_last_turn" / Int16sl,
    Padding(2),
    "father_sought" / Int16sl,
    Padding(4),
    "villages_burned" / Int8ul,
    "rebel_percent" / Int8ul,
    Padding(4),
    "artillery_bought" / Int16ul,
    "boycotts" / _bit_set(2),
    "war_chest" / Int32sl,
    "income" / Int32sl,
    "gold" / Int32sl,
    "crosses" / Int16sl,
    "crosses_needed" / Int16sl,
    "arrival_x" / Int8ul,
    "arrival_y" / Int8ul,
    "relations" / RELATION[12],
    Padding(12),
    "prices" / Int8sl[16],
    "counters" / Int16sl[16],
    "net_gold" / Int32sl[16],
    "net_sold_reported" / Int32sl[16],
    "net_sold" / Int32sl[16],
)

VILLAGE = Struct(
    "x" / Int8ul,
    "y" / Int8ul,
    "nation" / Int8ul,
    "flags" / FlagsEnum(Int8ul, brave_missing=1, has_taught=2, capital=4, scouted=8),
    "population" / Int8ul,
    "mission" / Int8ul,
    "growth" / Int8sl,
    "refused" / Int8ul,
    "last_bought" / Int8ul,
    "last_sold" / Int8ul,
    "anger" / Int16sl[4],
)

PEOPLE = Struct(
    "capital_x" / Int8ul,
    "capital_y" / Int8ul,
    "level" / Int8ul,
    "flags" / FlagsEnum(Int8ul, sides_with_crown=32, extinct=128),
    Padding(3),
    "muskets" / Int8sl,
    "herds" / Int8ul,
    Padding(1),
    "horses" / Int16sl,
    Padding(2),
    "stock" / Int16sl[16],
    Padding(12),
    "relations" / RELATION[4],
    Padding(8),
    "alarm" / Int16sl[4],
)

STOP = Struct(
    "colony" / Int16ul,
    "unload_and_load_counts" / _packed(2, bits=4),
    "load" / _packed(6, bits=4),
    "unload" / _packed(6, bits=4),
    Padding(1),
)

ROUTE = Struct("name" / text(32), "by_sea" / Int8ul, "stop_count" / Int8ul, "stops" / STOP[4])

SAVE_LAYER = Bytes(this.header.width * this.header.height)

SAVE = Struct(
    "header" / HEADER,
    "players" / PLAYER[4],
    Padding(24),
    "colonies" / COLONY[this.header.colony_count],
    "units" / UNIT[this.header.unit_count],
    "nations" / NATION[4],
    "villages" / VILLAGE[this.header.village_count],
    "peoples" / PEOPLE[8],
    Padding(727),  # report tallies
    "terrain" / SAVE_LAYER,
    "features" / SAVE_LAYER,
    "claims" / SAVE_LAYER,
    "explored" / SAVE_LAYER,
    Padding(612),  # path caches
    "seed" / Int16ul,
    "routes" / ROUTE[12],
)

MAP_HEADER = Struct("width" / Int16ul, "height" / Int16ul, "version" / Int16ul)

MAP_LAYER = Bytes(this.header.width * this.header.height)

MAP = Struct(
    "header" / MAP_HEADER, "terrain" / MAP_LAYER, "features" / MAP_LAYER, "regions" / MAP_LAYER
)


def save_length(header: Record) -> int:
    """How long a save with this header must be."""
    fixed = 4507
    return int(
        fixed
        + header.colony_count * COLONY.sizeof()
        + header.unit_count * UNIT.sizeof()
        + header.village_count * VILLAGE.sizeof()
        + 4 * header.width * header.height
    )


def map_length(header: Record) -> int:
    """How long a map with this header must be."""
    return int(MAP_HEADER.sizeof() + 3 * header.width * header.height)
