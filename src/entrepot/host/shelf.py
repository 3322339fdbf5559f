"""The player's folder of mods and scenarios: what is in it, and adding to it."""

import re
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from entrepot.core.checks import lookup
from entrepot.core.files import BadInput, parse_toml, read_text
from entrepot.core.texts import ENGLISH, language
from entrepot.host.trial import playable_rules
from entrepot.kernel.ruleset import whole_ruleset
from entrepot.rulesets.checker import folded
from entrepot.rulesets.loader import DEFAULT_RULESET, LAYERS, shipped_name
from entrepot.rulesets.mods import available_mods, files_of, shipped_scenarios
from entrepot.storage.failures import failure_reported
from entrepot.systems.scenarios.rules import ScenarioRules


class ScenarioCard(msgspec.Struct):
    id: str
    name: str
    about: str
    ruleset: str
    lesson: int
    turns: int
    is_own: bool


class Shelved(msgspec.Struct):
    name: str
    is_scenario: bool
    is_kept: bool
    """False if another file has the name, and was not to be replaced."""
    digest: str
    """Of the file that has the name now."""


def scenario_files(folder: Path) -> dict[str, Path]:
    own = {name: path for name, path in available_mods(folder).items() if _scenario_in(path)}
    return shipped_scenarios() | own


def mod_files(folder: Path) -> dict[str, Path]:
    return {name: path for name, path in available_mods(folder).items() if not _scenario_in(path)}


def scenario_cards(folder: Path) -> list[ScenarioCard]:
    """The lessons first, in their order."""
    cards = [
        ScenarioCard(
            id,
            _as_read(path, each.name or id),
            _as_read(path, each.about),
            each.ruleset.lower() or DEFAULT_RULESET,
            each.lesson,
            each.turns,
            is_own=path.parent == folder,
        )
        for id, path in scenario_files(folder).items()
        if (each := _scenario_in(path))
    ]
    return sorted(cards, key=lambda card: (card.is_own, not card.lesson, card.lesson))


def _as_read(mod: Path, english: str) -> str:
    """Its rules are not loaded just to list it."""
    for file in files_of(mod) if language() != ENGLISH else ():
        with suppress(BadInput):
            own = folded(parse_toml(read_text(file), file), whole_ruleset())
            if isinstance(found := lookup(own, ("translations", language(), english)), str):
                return found
    return shipped_name(english)


def _scenario_in(mod: Path) -> ScenarioRules | None:
    """A file that cannot be read is listed as a mod, and says why when it is ticked."""
    for file in files_of(mod):
        with suppress(BadInput):
            if (table := parse_toml(read_text(file), file).get("scenario")) is not None:
                with suppress(msgspec.ValidationError):
                    return msgspec.convert(table, ScenarioRules)
                return ScenarioRules()
    return None


def shelve(folder: Path, upload: Path, name: str, over: str = "") -> Shelved:
    """Keeps a mod that some ruleset can play. It replaces only a file whose digest is `over`."""
    stem = re.sub(r"[^\w-]+", "_", re.sub(r"(?i)\.toml$", "", name)).strip("_")[:60] or "mod"
    is_scenario, refusals = _scenario_in(upload) is not None, []
    for ruleset in [None] if is_scenario else sorted(LAYERS, key=DEFAULT_RULESET.__ne__):
        try:
            playable_rules(ruleset, [upload])
            break
        except BadInput as error:
            refusals.append(str(error))
    else:
        raise BadInput(refusals[0])
    target, content = folder / f"{stem}.toml", upload.read_bytes()
    digest = sha256(content).hexdigest()
    if target.exists() and (there := sha256(target.read_bytes()).hexdigest()) not in (over, digest):
        return Shelved(stem, is_scenario, is_kept=False, digest=there)
    with failure_reported(str(target)):
        folder.mkdir(parents=True, exist_ok=True)
        draft = folder / f".{stem}.part"
        draft.write_bytes(content)
        draft.replace(target)
    return Shelved(stem, is_scenario, is_kept=True, digest=digest)
