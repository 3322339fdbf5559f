"""The rules' own names and texts in the reader's language.

They are looked up by their English, so a mod that renames a thing never gets the old name's
translation. A mod's `[translations.de]` goes before the `de.toml` that comes with the game.
"""

import tomllib
from collections.abc import Mapping
from functools import cache

from entrepot.core.texts import PACKAGE, format_line, has_text, language, text
from entrepot.kernel.ruleset import Ruleset, Translation


@cache
def shipped_glossary(language: str) -> Mapping[str, Translation]:
    return {
        english: translation
        for file in sorted(PACKAGE.glob(f"rulesets/glossaries/{language}/*.toml"))
        for english, translation in tomllib.loads(file.read_text("utf-8-sig")).items()
    }


def translated(rules: Ruleset, english: str, form: str = "") -> str:
    """A form that the glossary does not spell out is made by the catalogue's `form-FORM`."""
    found = rules.translations.get(language(), {}).get(english)
    found = found or shipped_glossary(language()).get(english) or english
    forms = {"name": found} if isinstance(found, str) else found
    name = forms.get("name", english)
    if form in forms:
        return forms[form]
    if not form or not has_text(f"form-{form}"):
        return name
    facts = {"of": english, "name": name, "gender": forms.get("gender", "")}
    return format_line(
        f"form-{form}",
        facts | {"initial": name[:1].lower()},
        lambda _, of, other: translated(rules, of, other),
    )


def as_common_noun(name: str) -> str:
    return name.lower() if text("common-nouns") == "lower" else name
