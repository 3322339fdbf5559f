"""Reads a ruleset's TOML files and lays mods over them."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from entrepot.core.files import BadInput, suggestion
from entrepot.model.ruleset import Ruleset

Tables = dict[str, Any]

_HERE = Path(__file__).parent
LAYERS = {"classic": ("classic",), "exploration": ("classic", "exploration")}
"""The folders that make up each ruleset, lowest first."""
DEFAULT_RULESET = "exploration"


def merge(base: Tables, overlay: Tables) -> Tables:
    """Tables merge; values and arrays replace."""
    merged = dict(base)
    for key, value in overlay.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = merge(base[key], value) if both_tables else value
    return merged


def _lay_over(tables: Tables, path: Path) -> Tables:
    for file in sorted(path.glob("*.toml")) if path.is_dir() else [path]:
        tables = merge(tables, tomllib.loads(file.read_text(encoding="utf-8")))
    return tables


@cache
def ruleset_tables(name: str) -> Tables:
    if name not in LAYERS:
        raise BadInput(f'There is no ruleset called "{name}". {suggestion(name, LAYERS)}')
    tables: Tables = {}
    for layer in LAYERS[name]:
        tables = _lay_over(tables, _HERE / layer)
    return tables


def load_rules(name: str, mods: Sequence[Path] = ()) -> Ruleset:
    tables = ruleset_tables(name)
    for mod in mods:
        tables = _lay_over(tables, mod)
    return msgspec.convert(tables, Ruleset)


def modded_midway(rules: Ruleset, mods: Sequence[Path]) -> Ruleset:
    tables = msgspec.to_builtins(rules)
    for mod in mods:
        tables = _lay_over(tables, mod)
    return msgspec.convert(tables, Ruleset)
