"""Makes a game of a 1994 save or map, topic by topic."""

from collections.abc import Callable
from zlib import crc32

from msgspec.structs import replace

from entrepot.core.files import BadInput
from entrepot.core.texts import text
from entrepot.game.new_game import empty_world, new_game, open_systems
from entrepot.game.setup import Setup
from entrepot.kernel import Ruleset, World
from entrepot.kernel.cursor import ORDERS
from entrepot.kernel.land import Map
from entrepot.kernel.state import Cursor, Options
from entrepot.storage.original import (
    colonies,
    europe,
    files,
    land,
    nations,
    numbering,
    peoples,
    units,
    wars,
)
from entrepot.storage.original.layout import Record
from entrepot.storage.original.source import Source

LEAST_SEA = 16

# In order: each may rely on those above it.
TOPICS: tuple[Callable[[Source], None], ...] = (
    nations.bring_powers,
    lambda source: open_systems(source.world),
    nations.withdraw_powers,
    europe.bring_ports,
    wars.bring_treaties,
    wars.bring_crown,
    colonies.bring_colonies,
    europe.bring_custom_houses,
    peoples.bring_fathers,
    peoples.bring_peoples,
    units.bring_units,
    peoples.bring_homes,
    peoples.bring_rumours_and_ceded_land,
    europe.bring_crossings,
    europe.bring_routes,
    land.bring_resources,
    land.bring_charts,
    units.bring_journeys,
)

NEVER_KEPT = ("plans", "dice", "options")


def import_save(content: bytes, name: str, rules: Ruleset) -> tuple[World, list[str]]:
    """The game, and in words for the player what the file held that it does not."""
    save = files.parse_save(content, name)
    header = save.header
    difficulty = numbering.named(numbering.DIFFICULTIES, header.difficulty)
    if not difficulty:
        raise BadInput(text("original-difficulty", file=name, level=header.difficulty))
    rules = _dated(rules, header)
    setup = Setup(crc32(content), difficulty, options=Options(cheats=header.flags.cheats))
    source = Source(save, empty_world(rules, setup, playable_map(save, name, rules)))
    source.world.state.turn = header.turn
    for bring in TOPICS:
        bring(source)
    state = source.world.state
    state.cursor = Cursor(nations.person_to_move(save), ORDERS)
    for what in NEVER_KEPT:
        source.leave_out(what)
    counted = [what if n == 1 else f"{what} ({n})" for what, n in source.left_out.items()]
    return World(state, rules), counted


def _dated(rules: Ruleset, header: Record) -> Ruleset:
    """An edited save may have a year that is not its turn's. The calendar then follows it."""
    calendar = rules.calendar
    first_year = calendar.first_year + header.year - calendar.year(header.turn)
    return replace(rules, calendar=replace(calendar, first_year=first_year))


def start_on_map(content: bytes, name: str, rules: Ruleset, setup: Setup) -> World:
    return new_game(rules, setup, playable_map(files.parse_map(content, name), name, rules))


def playable_map(file: Record, name: str, rules: Ruleset) -> Map:
    ground = land.read_map(file, rules)
    inner = (ground.terrain[t] for t in range(len(ground.terrain)) if (t + 1) % ground.width > 1)
    if sum(rules.terrain_table[code].water for code in inner) < LEAST_SEA:
        raise BadInput(text("original-too-little-sea", file=name))
    return ground
