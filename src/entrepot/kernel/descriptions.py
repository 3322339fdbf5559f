"""Fills the figures into a ruleset's texts, from the rules that they speak of.

`{turns}` is a key of the text's own table, and `{demand.window}` one of the ruleset. `{effects}`
puts them all into words, and `{effects.moves}` those on one step. `{regard:+}` shows the sign.
Anything else in braces is left as it was typed.
"""

import re
from collections.abc import Mapping

import msgspec

from entrepot.kernel.base import Rule
from entrepot.kernel.effect_words import effects_words
from entrepot.kernel.effects import Effect

TEXTS = ("about", "explorer", "outpost")
"""The keys that hold a description."""

_PLACEHOLDER = re.compile(r"\{([\w.]+)(:\+)?\}")


def fill_in(table: Rule, rules: Rule, names: Mapping[str, str]) -> None:
    def figure(found: re.Match[str]) -> str:
        path = found[1].split(".")
        value = _look_up(table if path[0] in table.__struct_fields__ else rules, path)
        words = _in_words(value, "+" if found[2] else "", names)
        if words is None:
            return found[0]
        opens_sentence = not found.start() or found.string.endswith(". ", 0, found.start())
        return words[:1].upper() + words[1:] if opens_sentence else words

    for key in TEXTS:
        text = getattr(table, key, None)
        if isinstance(text, str) and "{" in text:
            msgspec.structs.force_setattr(table, key, _PLACEHOLDER.sub(figure, text))


def _look_up(value: object, path: list[str]) -> object:
    for key in path:
        if isinstance(value, Rule):
            value = msgspec.structs.asdict(value)
        if isinstance(value, dict):
            value = value.get(key)
        elif _are_effects(value) and isinstance(value, list):
            value = [effect for effect in value if effect.on == key]
        else:
            return None
    return value


def _are_effects(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(each, Effect) for each in value)


def _in_words(value: object, sign: str, names: Mapping[str, str]) -> str | None:
    if isinstance(value, int):
        return format(value, f"{sign}d")
    if isinstance(value, list) and _are_effects(value):
        return effects_words(value, names)
    if isinstance(value, dict) and all(isinstance(each, int) for each in value.values()):
        amounts = (f"{n:{sign}d} {names.get(kind, kind).lower()}" for kind, n in value.items())
        return " and ".join(amounts) or "nothing"
    return None
