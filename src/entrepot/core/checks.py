"""What a type can ask of a value in the rules, as in `Annotated[int, AtMost(20)]`.

`rulesets/checker.py` applies these to mods. They are not msgspec's own constraints, because the
rules in a save must go on loading whatever a later release asks of a mod.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from entrepot.core.files import suggestion
from entrepot.core.validation import Fault, Key

Tables = dict[str, Any]


def lookup(tables: object, key: Key) -> Any:
    """The value at a key, or None."""
    for part in key:
        if isinstance(tables, dict):
            tables = tables.get(part)
        elif isinstance(tables, list) and isinstance(part, int) and part < len(tables):
            tables = tables[part]
        else:
            return None
    return tables


@dataclass(frozen=True)
class Draft:
    """Modded rules as TOML tables, any of which may be faulty, and the key being checked."""

    tables: Tables
    unmodded: Tables
    key: Key = ()

    def within(self, name: str | int) -> "Draft":
        return replace(self, key=(*self.key, name))

    @property
    def id(self) -> str:
        return str(self.key[-1])

    @property
    def before(self) -> Any:
        """What the unmodded rules have at the key; None if the mod adds it."""
        return lookup(self.unmodded, self.key)

    def at(self, path: str) -> Any:
        return lookup(self.tables, tuple(path.split(".")))

    def ids(self, path: str) -> list[str]:
        entries = self.at(path)
        return list(map(str, entries)) if isinstance(entries, dict | list) else []

    def column(self, path: str, *key: str) -> list[Any]:
        """What each entry of a table has at a key."""
        return [lookup(self.at(path), (name, *key)) for name in self.ids(path)]

    def every_table(self) -> Iterator[Tables]:
        pending: list[object] = [self.tables]
        while pending:
            match pending.pop():
                case dict() as table:
                    yield table
                    pending += table.values()
                case list() as items:
                    pending += items


class Check:
    def faults(self, value: Any, draft: Draft) -> Iterator[Fault]:
        """The value may be of any type. Like a table's own `faults`, keys start from it."""
        raise NotImplementedError


@dataclass(frozen=True)
class Names(Check):
    """The id of an entry in one of these tables, or one of the words in `also`."""

    kind: str
    tables: tuple[str, ...] = ()
    also: tuple[str, ...] = ()

    def known(self, draft: Draft) -> list[str]:
        return [*(name for table in self.tables for name in draft.ids(table)), *self.also]

    def faults(self, value: Any, draft: Draft) -> Iterator[Fault]:
        if isinstance(value, str) and value not in (known := self.known(draft)):
            yield Fault((), f'there is no {self.kind} called "{value}"', self._hint(value, known))

    def _hint(self, name: str, known: Collection[str]) -> str:
        hint = suggestion(name, known)
        can_add = name and len(self.tables) == 1 and not hint.startswith("Did")
        return f"Add it to {self.tables[0]}. {hint}" if can_add else hint


@dataclass(frozen=True)
class AtMost(Check):
    limit: int

    def faults(self, value: Any, draft: Draft) -> Iterator[Fault]:
        if isinstance(value, int) and abs(value) > self.limit:
            yield Fault((), f"{value} is beyond the limit of {self.limit:,}")


@dataclass(frozen=True)
class AtLeast(Check):
    least: int

    def faults(self, value: Any, draft: Draft) -> Iterator[Fault]:
        if isinstance(value, int) and value < self.least:
            yield Fault((), f"expected a whole number of at least {self.least}, but found {value}")


@dataclass(frozen=True)
class Entries(Check):
    """For a list that a rule draws from, or looks up by a difficulty, a rank or a school."""

    least: int

    def faults(self, value: Any, draft: Draft) -> Iterator[Fault]:
        if isinstance(value, list | dict) and len(value) < self.least:
            entries = "entry" if self.least == 1 else "entries"
            yield Fault((), f"it needs at least {self.least} {entries}")


@dataclass(frozen=True)
class Matches(Check):
    pattern: str
    expected: str

    def faults(self, value: Any, draft: Draft) -> Iterator[Fault]:
        if isinstance(value, str) and not re.fullmatch(self.pattern, value):
            yield Fault((), f'expected {self.expected}, but found "{value[:60]}"')


class AnyCase:
    """Marks an id that is no `Names`. Like those, it may be typed in any letter case."""


class Freeform:
    """Marks a map, a place on one or a glossary: limits on texts, ranges and ids do not apply."""


@dataclass(frozen=True)
class NoCircle(Check):
    """For a table whose entries name each other in the field `link`."""

    link: str

    def faults(self, value: Any, draft: Draft) -> Iterator[Fault]:
        graph = {}
        for name in value if isinstance(value, dict) else ():
            links = lookup(value, (name, self.link))
            graph[name] = list(map(str, links if isinstance(links, list) else [links]))
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            circle = error.args[1]
            for name in circle[1:]:
                yield Fault((name, self.link), f"this goes round in a circle: {' → '.join(circle)}")
