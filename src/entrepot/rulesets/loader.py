"""Reads a ruleset's TOML files and lays mods over them."""

import difflib
import tomllib
from collections.abc import Sequence
from functools import cache, reduce
from pathlib import Path

import msgspec

from entrepot.core.checks import Tables, lookup
from entrepot.core.files import BadInput, parse_toml, read_text, suggestion
from entrepot.core.texts import ENGLISH, language
from entrepot.core.validation import Fault
from entrepot.kernel import Ruleset
from entrepot.kernel.descriptions import fill_in
from entrepot.kernel.glossary import term
from entrepot.kernel.ruleset import whole_ruleset
from entrepot.rulesets.checker import faults_in, folded
from entrepot.rulesets.mods import files_of
from entrepot.systems.scenarios.drawing import scenario_faults
from entrepot.systems.scenarios.rules import ScenarioRules

_HERE = Path(__file__).parent
LAYERS = {"classic": ("classic",), "exploration": ("classic", "exploration")}
"""The folders that make up each ruleset, lowest first."""
DEFAULT_RULESET = "exploration"
PROBLEMS_SHOWN = 200


def merge(base: Tables, overlay: Tables) -> Tables:
    """Tables merge; values and arrays replace."""
    merged = dict(base)
    for key, value in overlay.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = merge(base[key], value) if both_tables else value
    return merged


@cache
def ruleset_tables(name: str) -> Tables:
    if name not in LAYERS:
        raise BadInput(f'There is no ruleset called "{name}". {suggestion(name, LAYERS)}')
    return _laid_over({}, *LAYERS[name])


def _laid_over(base: Tables, *layers: str) -> Tables:
    files = [file for layer in layers for file in files_of(_HERE / layer)]
    return reduce(merge, (tomllib.loads(file.read_text("utf-8")) for file in files), base)


def modern_rules(rules: Ruleset) -> Ruleset:
    """The modern age, laid over the rules that a game has been played by."""
    tables = _laid_over(msgspec.json.decode(msgspec.json.encode(rules)), "modern")
    return rules_from(tables | {"systems": [*rules.systems, "modern"]})


def load_rules(name: str, mods: Sequence[Path] = ()) -> Ruleset:
    """Raises `BadInput` with every problem in the mods."""
    return _modded(ruleset_tables(name), mods)


def shipped_name(english: str) -> str:
    """A name or text in the reader's language, where the rules that it is from are not at hand."""
    return english if language() == ENGLISH else term(_unmodded(), english)


@cache
def _unmodded() -> Ruleset:
    return load_rules(DEFAULT_RULESET)


def ruleset_for(mods: Sequence[Path]) -> str:
    """The one that a scenario among them names, or else the default."""
    for file, overlay in _read(mods)[0]:
        name = lookup(overlay, ("scenario", "ruleset"))
        if isinstance(name, str) and name not in LAYERS:
            cause = f'there is no ruleset called "{name}". {suggestion(name, LAYERS)}'
            raise BadInput(f"{file}: scenario.ruleset: {cause}")
        if isinstance(name, str):
            return name
    return DEFAULT_RULESET


def modded_midway(rules: Ruleset, mods: Sequence[Path]) -> Ruleset:
    """For a game under way, whose state has no place for a new good, nation or the like."""
    if not mods:
        return rules
    modded = _modded(msgspec.json.decode(msgspec.json.encode(rules)), mods)
    files = ", ".join(map(str, mods))
    if modded.of(ScenarioRules) != rules.of(ScenarioRules):
        raise BadInput(
            f"{files}: a scenario begins a new game, and cannot be laid over a saved one"
        )
    if added := [name for name in modded.names if name not in rules.names]:
        raise BadInput(f"{files}: {added[0]}: a saved game's rules can be changed but not added to")
    for old, new in ((rules.buildings, modded.buildings), (rules.unit_types, modded.unit_types)):
        if freed := [name for name in old if old[name].hammers and not new[name].hammers]:
            raise BadInput(f"{files}: {freed[0]}: it may be under way, so its hammers cannot be 0")
    return modded


def _modded(base: Tables, mods: Sequence[Path]) -> Ruleset:
    overlays, problems = _read(mods)
    tables = reduce(merge, (overlay for _, overlay in overlays), base)
    if overlays:
        for fault in faults_in(tables, base, whole_ruleset()):
            problems.append(f"{_culprit(fault, overlays)}: {_with_hint(fault, base)}")
    if not problems:
        names = [mod.name if mod.is_dir() else mod.stem for mod in mods]
        rules = rules_from(tables | {"mods": [*base.get("mods", ()), *names]})
        is_scenario = any("scenario" in overlay for _, overlay in overlays)
        for fault in scenario_faults(rules.of(ScenarioRules), rules) if is_scenario else ():
            fault = fault._replace(key=("scenario", *fault.key))
            problems.append(f"{_culprit(fault, overlays)}: {fault}")
    if problems:
        more = len(problems) - PROBLEMS_SHOWN
        raise BadInput("\n".join(problems[:PROBLEMS_SHOWN] + [f"... and {more} more"] * (more > 0)))
    return rules


def rules_from(tables: Tables) -> Ruleset:
    rules = msgspec.convert(tables, whole_ruleset())
    for table in rules.tables.values():
        fill_in(table, rules)
    return rules


def _read(mods: Sequence[Path]) -> tuple[list[tuple[Path, Tables]], list[str]]:
    """A file that cannot be read is one more problem, and does not hide those of the others."""
    overlays, problems = [], []
    for mod in mods:
        files = files_of(mod)
        if not files:
            problems.append(f"{mod}: there is no .toml file in this folder")
        for file in files:
            try:
                overlays.append((file, folded(parse_toml(read_text(file), file), whole_ruleset())))
            except BadInput as error:
                problems.append(str(error))
    return overlays, problems


def _with_hint(fault: Fault, base: Tables) -> Fault:
    """A new entry that lacks keys is most often a known one, misspelt."""
    siblings = lookup(base, fault.key[:-1])
    if fault.hint or not isinstance(siblings, dict) or not fault.key or fault.key[-1] in siblings:
        return fault
    close = difflib.get_close_matches(str(fault.key[-1]).lower(), siblings, n=1)
    return fault._replace(hint=f'Did you mean "{close[0]}"?') if close else fault


def _culprit(fault: Fault, overlays: list[tuple[Path, Tables]]) -> Path:
    """The last file that sets the key, or else the most of it."""
    for length in range(len(fault.key), 0, -1):
        for file, overlay in reversed(overlays):
            if lookup(overlay, fault.key[:length]) is not None:
                return file
    return overlays[-1][0]
