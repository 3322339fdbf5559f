"""Reading the files that people hand us, with limits and plain complaints."""

import difflib
import json
import math
import re
import tomllib
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import charset_normalizer

from entrepot.core.texts import text

LARGEST_TYPED_FILE = 2**20
DEEPEST_NESTING = 32
CHOICES_SHOWN = 40
LONGEST_NUMBER = 100  # digits
PYTHONS_OWN_LIMIT = "integer string conversion"  # not shown

# The lowest that fits is taken. The library's own guess reads a short UTF-8 "€5" as Windows-1252.
ENCODINGS = {"utf_8": 0, "cp1252": 1, "utf_16": 2, "utf_16_le": 2, "utf_16_be": 2}

# The TOML parser takes quadratic time over a key of thousands of dotted parts.
LONG_DOTTED_KEY = re.compile(rf"^(?:[^.=#\n]*+\.){{{DEEPEST_NESTING * 8}}}", re.MULTILINE)


class BadInput(ValueError):
    """A file, flag or request that cannot be used. The message says where and why."""


@contextmanager
def blaming(source: object) -> Iterator[None]:
    """Puts the name of a file or flag before any complaint from within."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{source}: {error}") from None


def suggestion(name: str, known: Collection[str]) -> str:
    """What to try in place of a name that is not known."""
    if close := difflib.get_close_matches(name[:80].lower(), known, n=1):
        return text("did-you-mean", name=close[0])
    choices = ", ".join(islice(known, CHOICES_SHOWN)) + ("…" if len(known) > CHOICES_SHOWN else ".")
    return text("use-one-of", choices=choices) if known else text("none-to-choose")


def first_bytes(path: Path, count: int) -> bytes:
    try:
        if path.is_dir():
            raise BadInput(text("file-is-folder", file=path))
        with path.open("rb") as file:
            return file.read(count)
    except OSError as error:
        raise BadInput(text("file-unreadable", file=path, cause=error.strerror)) from None


def check_replaceable(path: Path) -> None:
    if path.exists() and not path.is_file():
        what = "folder" if path.is_dir() else "device"
        raise BadInput(text(f"file-name-a-file-not-{what}", file=path))


def read_bytes(path: Path, limit: int) -> bytes:
    content = first_bytes(path, limit + 1)
    if len(content) > limit:
        raise BadInput(text("file-too-large", file=path, most=limit // 2**20))
    return content


def read_text(path: Path) -> str:
    """A typed file's text, whichever encoding and line ends its editor chose."""
    content = read_bytes(path, LARGEST_TYPED_FILE)
    readings = charset_normalizer.from_bytes(
        content, cp_isolation=list(ENCODINGS), threshold=math.inf, preemptive_behaviour=False
    )
    texts = [each for each in readings if "\0" not in str(each)]
    if not texts:
        raise BadInput(text("file-not-text", file=path))
    typed = str(min(texts, key=lambda each: ENCODINGS[each.encoding]))
    # Text pasted from a page has no-break spaces, and some Windows tools end a file with Ctrl-Z.
    typed = typed.replace("\N{NO-BREAK SPACE}", " ")
    return typed.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def parse_toml(typed: str, source: object) -> dict[str, Any]:
    if LONG_DOTTED_KEY.search(typed):
        raise _too_deep(source)
    return _parse(tomllib.loads, typed, source, "TOML")


def parse_json(typed: str, source: object) -> dict[str, Any]:
    return _parse(_strict_json, typed, source, "JSON")


def _strict_json(typed: str) -> Any:
    document = json.loads(typed, object_pairs_hook=_unique_keys)
    json.dumps(document, ensure_ascii=False).encode()  # half a surrogate pair is not text
    return document


def _parse(parser: Callable[[str], Any], typed: str, source: object, syntax: str) -> dict[str, Any]:
    try:
        document = parser(typed)
    except RecursionError:
        raise _too_deep(source) from None
    except ValueError as error:
        if PYTHONS_OWN_LIMIT in str(error):
            raise _too_long(source) from None
        raise BadInput(text("file-not-valid", file=source, syntax=syntax, cause=error)) from None
    if not isinstance(document, dict):
        raise BadInput(text("file-not-a-table", file=source, syntax=syntax))
    _check_size(document, source)
    return document


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"the key {key!r} is given twice")
        table[key] = value
    return table


def _check_size(value: object, source: object, key: tuple[str, ...] = ()) -> None:
    if isinstance(value, int) and abs(value) >= 10**LONGEST_NUMBER:
        raise _too_long(f"{source}: {'.'.join(key)}")
    if isinstance(value, dict | list):
        if len(key) == DEEPEST_NESTING:
            raise _too_deep(source)
        for name, inner in value.items() if isinstance(value, dict) else enumerate(value):
            _check_size(inner, source, (*key, str(name)))


def _too_long(source: object) -> BadInput:
    return BadInput(text("file-number-too-long", file=source, most=LONGEST_NUMBER))


def _too_deep(source: object) -> BadInput:
    return BadInput(text("file-too-deep", file=source, most=DEEPEST_NESTING))
