"""Checks that every name in a ruleset names something."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from entrepot.core.files import suggestion
from entrepot.core.shapes import Fault, is_struct
from entrepot.model.ruleset import Ruleset
from entrepot.rulesets.places import Place, Tables, lookup, places

ID = re.compile(r"[a-z][a-z0-9_]{0,39}")
SINGULARS = {"difficulties": "difficulty", "categories": "category", "unit_types": "unit type"}


@cache
def references() -> dict[str, str]:
    """The table that each field refers to."""
    listed = tomllib.loads(Path(__file__).with_name("references.toml").read_text("utf-8"))
    return {field: table for table, fields in listed.items() for field in fields.split()}


def unknown_names(tables: Tables, base: Tables) -> Iterator[Fault]:
    """What the unmodded `base` says in a field is always allowed there, such as "teacher"."""
    usual: dict[str, set[str]] = defaultdict(set)
    for place in filter(_is_name, places(base, Ruleset)):
        usual[place.field].add(place.value)
    everywhere = list(places(tables, Ruleset))
    entries = {place.key for place in everywhere if is_struct(place.schema)}
    ids = {str(key[-1]) for key in entries if key}
    for place in filter(_is_name, everywhere):
        name, is_key = place.value, place.field.endswith(".key")
        if name in usual[place.field]:
            continue
        if table := references().get(place.field):
            yield from _unless_in_table(place, table, lookup(tables, tuple(table.split("."))))
        elif place.field == "Effect.scope":
            yield from _unless_among(place, "scope", sorted(ids | usual[place.field]))
        elif place.field == "Ruleset.systems":
            yield from _unless_among(place, "system in these rules", sorted(usual[place.field]))
        elif is_key and place.key not in entries:
            yield from _unless_among(place, "key", sorted(ids & {name} | usual[place.field]))
        elif is_key and not ID.fullmatch(name):
            yield Fault(place.key, "an id is made of small letters, digits and underscores")


def _is_name(place: Place) -> bool:
    return place.schema is str and isinstance(place.value, str) and place.value != ""


def _unless_in_table(place: Place, table: str, entries: object) -> Iterator[Fault]:
    plural = table.rpartition(".")[2]
    kind = SINGULARS.get(plural, plural.removesuffix("s"))
    known = list(map(str, entries)) if isinstance(entries, dict | list) else []
    for fault in _unless_among(place, kind, known):
        is_close = fault.hint.startswith("Did")
        yield fault._replace(
            hint=fault.hint if is_close else f"Add a [{table}.{place.value}] table. {fault.hint}"
        )


def _unless_among(place: Place, kind: str, known: Collection[str]) -> Iterator[Fault]:
    if place.value not in known:
        cause = f'there is no {kind} called "{place.value}"'
        yield Fault(place.key, cause, suggestion(place.value, known))
