"""The Fluent catalogues: one `en.ftl` in the kernel, and one in each system's folder."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

Namer = Callable[[str, Any], str]
"""Is given the name of one of the functions below, and a fact."""

_NAMING = ("NATION", "ADJECTIVE", "SETTLEMENT", "UNIT", "NAME", "A_NAME", "WORDS", "STOCK", "HITCH")
_LONGEST_FACT = 1000
_namer: ContextVar[Namer] = ContextVar("namer")


@dataclass
class _Opaque(FluentType):
    """Carries a list or a table through Fluent, which knows only text and numbers."""

    fact: object


def _name(function: str, fact: Any) -> str:
    return _clipped(_namer.get()(function, fact.fact if isinstance(fact, _Opaque) else fact))


def _clipped(words: str) -> str:
    """Fluent refuses a part of over 2,500 characters, and a fact may be anything that was typed."""
    return words if len(words) <= _LONGEST_FACT else f"{words[:_LONGEST_FACT]}…"


def _argument(fact: object) -> object:
    if isinstance(fact, list | tuple | dict):
        return _Opaque(fact)
    return _clipped(fact) if isinstance(fact, str) else fact


def noun(count: int, of: str) -> str:
    return text(f"noun-{of}", {"count": count})


def counted(count: int, of: str) -> str:
    return f"{count:,} {noun(count, of)}"


@cache
def _bundle() -> FluentBundle:
    functions: dict[str, Any] = {each: partial(_name, each) for each in _NAMING}
    functions |= {"NOUN": noun, "COUNT": counted}
    bundle = FluentBundle(["en"], functions, use_isolating=False)
    for file in sorted(Path(__file__).parents[1].glob("**/en.ftl")):
        bundle.add_resource(FluentResource(file.read_text("utf-8")))
    return bundle


def has_text(key: str) -> bool:
    return _bundle().has_message(key)


def text(key: str, facts: Mapping[str, object], namer: Namer | None = None) -> str:
    given = {name: _argument(fact) for name, fact in facts.items()}
    if namer:
        _namer.set(namer)
    pattern = _bundle().get_message(key).value
    assert pattern
    worded, errors = _bundle().format_pattern(pattern, given)
    if errors:
        raise errors[0]
    return str(worded)
