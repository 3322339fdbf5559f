"""The rules' own names and texts in the reader's language.

They are looked up by their English, so a mod that renames a thing never gets the old name's
translation. A mod's `[translations.de]` goes before the glossary that comes with the game.
"""

import re
import tomllib
from collections import ChainMap
from collections.abc import Mapping
from functools import cache

from entrepot.core.texts import PACKAGE, capitalised, format_line, has_text, language, text, word
from entrepot.kernel.ruleset import Ruleset, Translation

_ANY_NAME = "{name}"


@cache
def shipped_glossary(language: str) -> dict[str, Translation]:
    return {
        english: translation
        for file in sorted(PACKAGE.glob(f"rulesets/glossaries/{language}/*.toml"))
        for english, translation in tomllib.loads(file.read_text("utf-8-sig")).items()
    }


def glossary(rules: Ruleset) -> Mapping[str, Translation]:
    own, shipped = rules.translations.get(language()), shipped_glossary(language())
    return ChainMap(own, shipped) if own else shipped


def term(rules: Ruleset, english: str, form: str = "") -> str:
    """A form that the glossary does not spell out is made by the catalogue's `form-FORM`."""
    forms = _forms(glossary(rules).get(english)) or _composed(rules, english)
    name = forms.get("name", english)
    if form in forms:
        return forms[form]
    if not form or not has_text(f"form-{form}"):
        return name
    facts = {"of": english, "name": name, "gender": forms.get("gender", "")}
    return format_line(
        f"form-{form}",
        facts | {"initial": name[:1].lower()},
        lambda _, of, other: term(rules, of, other),
    )


def name_in(rules: Ruleset, rule_id: str, form: str = "") -> str:
    english = rules.names.get(rule_id)
    return term(rules, english, form) if english else capitalised(word(rule_id))


def as_common_noun(name: str) -> str:
    return name.lower() if text("common-nouns") == "lower" else name


def _forms(found: Translation | None) -> dict[str, str]:
    return {"name": found} if found and isinstance(found, str) else found or {}


@cache
def _frames(language: str) -> list[str]:
    return [english for english in shipped_glossary(language) if _ANY_NAME in english]


def _composed(rules: Ruleset, english: str) -> dict[str, str]:
    """The engine makes names such as "The {name} Crown", whose translation asks for a form."""
    for frame in _frames(language()):
        before, _, after = frame.partition(_ANY_NAME)
        if english.startswith(before) and english.endswith(after):
            inner = english.removeprefix(before).removesuffix(after)
            forms = _forms(shipped_glossary(language())[frame])
            if inner in glossary(rules) or _ANY_NAME in forms["name"]:
                return {form: _framed(rules, each, inner) for form, each in forms.items()}
    return {}


def _framed(rules: Ruleset, frame: str, inner: str) -> str:
    name = re.sub(r"\{([\w-]+)\}", lambda form: term(rules, inner, form[1]), frame)
    return capitalised(name) if frame.startswith("{") else name
