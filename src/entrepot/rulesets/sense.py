"""Checks for values that are of the right type and would still break a rule."""

import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import get_origin

from entrepot.core.shapes import Fault
from entrepot.model.goods import Good
from entrepot.model.nations import NationType
from entrepot.model.ruleset import Ruleset
from entrepot.model.settlements import LibertyRules
from entrepot.rulesets.places import Place, Tables, lookup, places

LONGEST_TEXT = 2000
MOST_ENTRIES = 250  # the map's layers hold a byte a tile
COLOUR = re.compile(r"#[0-9a-fA-F]{6}")

LIMITS = {
    "Difficulty.level": 4,  # tables by difficulty have five entries
    "Level.rank": 3,
    "Profession.school": 3,
    ".*(sight|reach|radius|spacing)": 20,  # work grows with their square
    # These count things that are made one by one.
    "StartRules..*_cities": 20,
    "StartingCity.(population|urban_tiles)|ThreeLands..*_deposits": 100,
    "(NewWorld|ThreeLands|Sector|Size|Cover|Rivers|.*Placement.*)[.].*": 1000,
    ".*[.](least_army|fountain_recruits|troops_per_turn)": 1000,
    ".*": 1_000_000,
}
# Rules look these lists up by a difficulty, a rank or a school, or draw from them.
LEAST_ENTRIES = {
    "CongressRules.(human|computer)_cost": 5,
    "CombatRules.village_cover|TradeRules.crafted_markup": 4,
    "SettlementRules.lesson_turns": 3,
    "Father.weights|LandRules.nearness|RumourRules.table|StartRules.cities|.*colours": 1,
    "LandingRules.need_percent_by_walls|ScoreRules.rating_per_thousand": 1,
    ".*": 0,
}
# These fields link the entries of a table to each other.
CHAINS = {"buildings": "upgrades", "advances": "needs", "terrains": "clears_to"}


def senseless_values(tables: Tables, base: Tables) -> Iterator[Fault]:
    for place in places(tables, Ruleset):
        was = lookup(base, place.key)
        if place.value != was:
            yield from (Fault(place.key, cause) for cause in _out_of_bounds(place, was))
            yield from _within_table(place, tables)
    for table, link in CHAINS.items():
        yield from _circles(tables.get(table), table, link)


def _figure_for(place: Place, table: dict[str, int]) -> int:
    return next(figure for fields, figure in table.items() if re.fullmatch(fields, place.field))


def _out_of_bounds(place: Place, was: object) -> Iterator[str]:
    limit, least = _figure_for(place, LIMITS), _figure_for(place, LEAST_ENTRIES)
    match place.value:
        case int(number) if abs(number) > limit:
            yield f"{number} is beyond the limit of {limit:,}"
        case str(text) if len(text) > LONGEST_TEXT:
            yield f"the text is longer than {LONGEST_TEXT:,} characters"
        case str(text) if ".colour" in place.field and not COLOUR.fullmatch(text):
            yield f'expected a colour such as "#1f7a6d", but found "{text}"'
        case "" if was:
            yield "it cannot be empty"
        case list() | dict() if len(place.value) > MOST_ENTRIES:
            yield f"it may have at most {MOST_ENTRIES} entries"
        case list() if len(place.value) < least:
            yield f"it needs at least {least} {'entry' if least == 1 else 'entries'}"
        case [int(low), int(high)] if get_origin(place.schema) is tuple and low > high:
            yield f"a range goes from low to high, but {low} is above {high}"


def _within_table(place: Place, tables: Tables) -> Iterator[Fault]:
    if place.schema is NationType and isinstance(place.value, dict) and not tables.get("lands"):
        vessel = lookup(place.value, ("units", 0, "type"))
        if lookup(tables, ("unit_types", str(vessel), "domain")) != "sea":
            yield Fault((*place.key, "units"), "the first must be a ship, to carry the others")
    elif place.schema is LibertyRules:
        gained, lost = (lookup(place.value, (key,)) for key in ("gained_at", "lost_below"))
        if isinstance(gained, list) and isinstance(lost, list) and len(gained) != len(lost):
            yield Fault(place.key, "gained_at and lost_below must have as many entries")
    elif place.schema is Good and isinstance(place.value, dict):
        usual = Good(name="")
        low, high = place.value.get("min", usual.min), place.value.get("max", usual.max)
        if isinstance(low, int) and isinstance(high, int) and low > high:
            yield Fault(place.key, f"its min, {low}, is above its max, {high}")


def _circles(entries: object, table: str, link: str) -> Iterator[Fault]:
    graph = {}
    for name in entries if isinstance(entries, dict) else ():
        links = lookup(entries, (name, link))
        graph[name] = list(map(str, links if isinstance(links, list) else [links]))
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        circle = error.args[1]
        for name in circle[1:]:
            yield Fault((table, name, link), f"this goes round in a circle: {' → '.join(circle)}")
