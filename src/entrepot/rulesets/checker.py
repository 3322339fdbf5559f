"""Finds every fault in modded rules by walking them beside their types.

It knows no topic. A type says what it asks with the annotations of `core/checks.py`, and a table
whose fields must agree, with each other or with other tables, has a method `faults(draft)`.
"""

from collections.abc import Iterator
from typing import Any, Literal, get_args, get_origin

import msgspec

from entrepot.core.checks import AnyCase, AtMost, Check, Draft, Freeform, Matches, Names, Tables
from entrepot.core.validation import Fault, fields_of, is_struct, parts, type_faults, unwrapped

ANY_NUMBER = AtMost(1_000_000)
NEW_ID = Matches("[a-z][a-z0-9_]{0,39}", "an id of small letters, digits and underscores")
LONGEST_TEXT = 2000
MOST_ENTRIES = 250  # the map's layers hold a byte a tile


def faults_in(tables: Tables, unmodded: Tables, schema: Any) -> list[Fault]:
    """Those that the mods bring. The rules of an old save may have had some before."""
    found = list(_faults(tables, schema, Draft(tables, unmodded)))
    before = set(_faults(unmodded, schema, Draft(unmodded, unmodded))) if found else set()
    return type_faults(tables, schema) + [fault for fault in found if fault not in before]


def _faults(value: object, schema: Any, draft: Draft) -> Iterator[Fault]:
    kind, notes = unwrapped(schema)
    checks = [note for note in notes if isinstance(note, Check)]
    found = [fault for check in checks for fault in check.faults(value, draft)]
    if not found and value != draft.before:
        found = [] if Freeform in notes else list(_faults_of_any(value, kind, draft))
        found += _faults_of_table(value, kind, draft)
    yield from (fault._replace(key=(*draft.key, *fault.key)) for fault in found)
    for part in parts(value, kind):
        # An empty name stands for none, where that is the default.
        is_none = part.value == "" and is_struct(kind) and _default(kind, str(part.name)) == ""
        yield from _faults(part.value, str if is_none else part.schema, draft.within(part.name))


def folded(value: Any, schema: Any) -> Any:
    """With every id that refers to something in small letters, as all ids are."""
    kind, notes = unwrapped(schema)
    if isinstance(value, str):
        is_id = get_origin(kind) is Literal or any(
            n is AnyCase or isinstance(n, Names) for n in notes
        )
        return value.lower() if is_id else value
    inner = {part.name: folded(part.value, part.schema) for part in parts(value, kind)}
    if isinstance(value, list):
        return [inner.get(place, each) for place, each in enumerate(value)]
    if not isinstance(value, dict):
        return value
    keys = [folded(key, get_args(kind)[0]) if get_origin(kind) is dict else key for key in value]
    names = keys if len(set(keys)) == len(keys) else value
    return {name: inner.get(key, value[key]) for name, key in zip(names, value, strict=True)}


def _default(struct: type[msgspec.Struct], name: str) -> object:
    return fields_of(struct)[name].default


def _faults_of_any(value: object, kind: Any, draft: Draft) -> Iterator[Fault]:
    yield from ANY_NUMBER.faults(value, draft)
    match value:
        case str() if len(value) > LONGEST_TEXT:
            yield Fault((), f"the text is longer than {LONGEST_TEXT:,} characters")
        case "" if draft.before:
            yield Fault((), "it cannot be empty")
        case list() | dict() if len(value) > MOST_ENTRIES:
            yield Fault((), f"it may have at most {MOST_ENTRIES} entries")
        case [int(low), int(high)] if get_origin(kind) is tuple and low > high:
            if not draft.before or draft.before[0] <= draft.before[1]:  # else it is no range
                yield Fault((), f"a range goes from low to high, but {low} is above {high}")
        case dict() if get_origin(kind) is dict and get_args(kind)[0] is str:
            for name in value:
                yield from (fault._replace(key=(name,)) for fault in NEW_ID.faults(name, draft))


def _faults_of_table(value: object, kind: Any, draft: Draft) -> Iterator[Fault]:
    if is_struct(kind) and hasattr(kind, "faults"):
        try:
            table = msgspec.convert(value, kind)
        except msgspec.ValidationError:
            return  # `type_faults` says why
        yield from table.faults(draft)
