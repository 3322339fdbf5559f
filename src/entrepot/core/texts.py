"""The Fluent catalogues, and the language of whoever is reading.

A folder keeps its texts in `en.ftl`, and their translations beside it. What is worded must never
be saved, or kept without its language, since the next reader may have another.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

from babel import negotiate_locale
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType

ENGLISH = "en"
PACKAGE = Path(__file__).parents[1]

Namer = Callable[[str, Any, str], str]
"""Is given the name of one of the functions below, a fact, and the form that is wanted."""

_NAMING = ("NATION", "ADJECTIVE", "SETTLEMENT", "UNIT", "NAME", "TERM", "STOCK", "HITCH")
_LONGEST_FACT = 2000
_namer: ContextVar[Namer] = ContextVar("namer")
_chosen = ContextVar("language", default="")


@cache
def languages() -> list[str]:
    return sorted(file.stem for file in Path(__file__).parent.glob("*.ftl"))


def best_language(wanted: Iterable[str]) -> str | None:
    """The first that we have of tags such as `de`, `es-MX` and `de_DE.UTF-8`."""
    tags = [each.strip().lower().partition(".")[0].replace("_", "-") for each in wanted]
    found = negotiate_locale(tags, languages(), sep="-", aliases={})
    return found and found.lower()


@cache
def _language_set_as(setting: str) -> str:
    return best_language([setting]) or ENGLISH


def language() -> str:
    return _chosen.get() or _language_set_as(os.environ.get("ENTREPOT_LANGUAGE", ""))


@contextmanager
def reading_in(chosen: str) -> Iterator[None]:
    token = _chosen.set(chosen)
    try:
        yield
    finally:
        _chosen.reset(token)


def text(key: str, /, **facts: object) -> str:
    """For a line that names nothing in a game. `kernel.say` is for the others."""
    return format_line(key, facts) if facts else _plain(language(), key)


def has_text(key: str) -> bool:
    return any(_bundle(each).has_message(key) for each in (language(), ENGLISH))


def format_line(key: str, facts: Mapping[str, object], namer: Namer | None = None) -> str:
    token = _namer.set(namer) if namer else None
    try:
        given = {name: _argument(fact) for name, fact in facts.items()}
        worded, errors = _formatted(language(), key, given)
        if errors and language() != ENGLISH:
            worded, errors = _formatted(ENGLISH, key, given)
    finally:
        if token:
            _namer.reset(token)
    if errors:
        raise errors[0]
    return worded


def number(amount: int) -> str:
    return text("number", amount=amount)


def noun(count: int, of: str, form: str = "") -> str:
    return text(f"noun-{of}", count=count, form=form)


def counted(count: int, of: str, form: str = "") -> str:
    return f"{number(count)} {noun(count, of, form)}"


def word(id: str | list[str]) -> str:
    """For an id of the engine's own, such as a cause or a part of a breakdown."""
    if isinstance(id, list | tuple):
        return listed([word(each) for each in id])
    return text(f"word-{id}") if has_text(f"word-{id}") else id.replace("_", " ")


def worded_ids() -> list[str]:
    return [key.removeprefix("word-") for key in _english() if key.startswith("word-")]


def retold(english: str, *kinds: str) -> str:
    """A line that a file keeps in English, as a save's label does. Its key begins with a kind."""
    for key, line in _english().items() if language() != ENGLISH else ():
        if key.startswith(kinds):
            pattern = re.sub(r"\\{\\ \\\$(\w+)\\ \\}", r"(?P<\1>.*)", re.escape(line))
            if found := re.fullmatch(pattern, english):
                return text(key, **found.groupdict())
    return english


@cache
def _english() -> dict[str, str]:
    """The first line of each."""
    files = (file.read_text("utf-8-sig") for file in PACKAGE.glob(f"**/{ENGLISH}.ftl"))
    return dict(re.findall(r"(?m)^([\w-]+) =[ ]*(.*)", "\n".join(files)))


def listed(items: Iterable[str], joint: str = "and") -> str:
    """The joint is "and" or "or"."""
    *first, last = [*items] or [""]
    if not first:
        return last
    # A list can be longer than Fluent allows, so only its joint is looked up.
    sound = re.sub("^hie", "y", last.lower()).removeprefix("h")[:1]  # an "h" is silent in Spanish
    between = text(f"list-{joint}", next_sound=sound)
    return f"{', '.join(first)} {between} {last}"


def capitalised(words: str) -> str:
    opening = len(words) - len(words.lstrip("¿¡"))
    return words[: opening + 1].upper() + words[opening + 1 :]


@dataclass
class _Opaque(FluentType):
    """Carries a list or a table through Fluent, which knows only text and numbers."""

    fact: object


def _opened(fact: Any) -> Any:
    return fact.fact if isinstance(fact, _Opaque) else fact


def _name(function: str, fact: Any, form: str = "") -> str:
    return _clipped(_namer.get()(function, _opened(fact), form))


def _clipped(words: str) -> str:
    """Fluent refuses a part of over 2,500 characters, and a fact may be anything that was typed."""
    return words if len(words) <= _LONGEST_FACT else f"{words[:_LONGEST_FACT]}…"


def _argument(fact: object) -> object:
    if isinstance(fact, list | tuple | dict):
        return _Opaque(fact)
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    return fact if isinstance(fact, int | float) else _clipped(str(fact))


@cache
def _plain(_language: str, key: str) -> str:
    return format_line(key, {})


def _formatted(language: str, key: str, given: dict[str, object]) -> tuple[str, list[Exception]]:
    bundle = _bundle(language)
    pattern = bundle.get_message(key).value if bundle.has_message(key) else None
    if pattern is None:
        return "", [LookupError(f'No catalogue has "{key}".')]
    worded, errors = bundle.format_pattern(pattern, given)
    return str(worded), errors


@cache
def _bundle(language: str) -> FluentBundle:
    functions: dict[str, Any] = {each: partial(_name, each) for each in _NAMING}
    functions |= {"NOUN": noun, "COUNT": counted, "WORDS": lambda fact: word(_opened(fact))}
    functions["LIST"] = lambda items, joint="and": _clipped(listed(_opened(items), joint))
    bundle = FluentBundle([language], functions, use_isolating=False)
    for file in sorted(PACKAGE.glob(f"**/{language}.ftl")):
        bundle.add_resource(FluentResource(file.read_text("utf-8-sig")))
    return bundle
