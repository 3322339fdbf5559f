"""Fills the figures into a ruleset's texts, from the rules that they speak of.

`{turns}` is a key of the text's own table, and `{demand.window}` one of the ruleset. `{effects}`
puts them all into words, and `{effects.moves}` those on one step. `{regard:+}` shows the sign.
Anything else in braces is left as it was typed.
"""

import re

import msgspec

from entrepot.core.texts import ENGLISH, capitalised, language, listed, reading_in, text
from entrepot.kernel.base import Rule
from entrepot.kernel.effect_words import effects_words
from entrepot.kernel.effects import Effect
from entrepot.kernel.glossary import as_common_noun, glossary, name_in, term
from entrepot.kernel.ruleset import Ruleset

TEXTS = ("about", "explorer", "outpost")
"""The keys that hold a description."""

_PLACEHOLDER = re.compile(r"\{([\w.]+)(:\+)?\}")


def fill_in(table: Rule, rules: Ruleset) -> None:
    for key in TEXTS:
        template = getattr(table, key, None)
        if isinstance(template, str) and "{" in template:
            msgspec.structs.force_setattr(table, key, _in_english(template, table, rules))


def translated(rules: Ruleset, english: str, form: str = "") -> str:
    """Any name or text of the rules, in the reader's language."""
    entries = glossary(rules)
    if form or not entries or english in entries:
        return term(rules, english, form)
    key = language(), english
    if key not in rules.descriptions:
        rules.descriptions[key] = _described_anew(rules, english) or term(rules, english)
    return rules.descriptions[key]


def _described_anew(rules: Ruleset, english: str) -> str:
    """Rules are saved with their figures filled in, so the text is traced to its template."""
    tables = [
        table
        for table in rules.tables.values()
        if any(getattr(table, key, None) == english for key in TEXTS)
    ]
    for template in glossary(rules) if tables else ():
        if "{" in template and english.startswith(template.partition("{")[0]):
            for table in tables:
                if _in_english(template, table, rules) == english:
                    return _filled(term(rules, template), table, rules)
    return ""


def _in_english(template: str, table: Rule, rules: Ruleset) -> str:
    with reading_in(ENGLISH):
        return _filled(template, table, rules)


def _filled(template: str, table: Rule, rules: Ruleset) -> str:
    def figure(found: re.Match[str]) -> str:
        path = found[1].split(".")
        value = _look_up(table if path[0] in table.__struct_fields__ else rules, path)
        words = _in_words(value, "+" if found[2] else "", rules)
        if words is None:
            return found[0]
        opens_sentence = not found.start() or found.string.endswith(". ", 0, found.start())
        return capitalised(words) if opens_sentence else words

    return _PLACEHOLDER.sub(figure, template)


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


def _in_words(value: object, sign: str, rules: Ruleset) -> str | None:
    if isinstance(value, int):
        return format(value, f"{sign}d")
    if isinstance(value, list) and _are_effects(value):
        return effects_words(value, rules)
    if isinstance(value, dict) and all(isinstance(each, int) for each in value.values()):
        amounts = (
            text("amount-of", amount=f"{n:{sign}d}", kind=as_common_noun(name_in(rules, kind)))
            for kind, n in value.items()
        )
        return listed(amounts) or text("no-effect")
    return None
