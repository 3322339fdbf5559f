"""The rules' own names and texts, in every language."""

import re
import tomllib

import pytest

from entrepot.core.texts import ENGLISH, languages, reading_in
from entrepot.kernel import name_in, translated
from entrepot.kernel.glossary import shipped_glossary
from entrepot.rulesets.loader import load_rules
from entrepot.rulesets.mods import EXAMPLES
from tests.scenario import rules_of

OTHERS = [each for each in languages() if each != ENGLISH]
PLACES = {"settlement_names", "city_names", "name_prefixes", "settlements.name", "map"}
"""A settlement has one name for everybody, since players rename them and speak of them."""


def texts_in(value, path=()):
    if isinstance(value, dict):
        for key, inner in value.items():
            if key != "translations":
                yield from texts_in(inner, (*path, key))
    elif isinstance(value, list):
        for inner in value:
            yield from texts_in(inner, path)
    elif isinstance(value, str) and (re.match(r"[^#]*[A-Z{ ]", value) or path[-1] == "centre"):
        yield from [] if PLACES & {path[-1], ".".join(path[-2:])} else [value]


def shipped_texts(language):
    """Each with the translation that its own file or the glossary gives."""
    for file in sorted(EXAMPLES.parent.glob("*/*.toml")):
        tables = tomllib.loads(file.read_text("utf-8"))
        glossary = shipped_glossary(language) | tables.get("translations", {}).get(language, {})
        yield from ((english, glossary.get(english)) for english in texts_in(tables))


def placeholders(text):
    return set(re.findall(r"\{.*?\}", text["name"] if isinstance(text, dict) else text))


@pytest.mark.parametrize("language", OTHERS)
def test_every_shipped_name_and_text_is_translated_with_the_same_placeholders(language):
    found = dict(shipped_texts(language))

    assert len(found) > 500
    assert [english for english, translation in found.items() if translation is None] == []
    assert [each for each in found if placeholders(each) != placeholders(found[each])] == []


@pytest.mark.parametrize(
    ("language", "english", "form", "expected"),
    [
        ("en", "Artillery", "a", "an Artillery"),
        ("de", "Caravel", "a-dat", "einer Karavelle"),
        ("de", "Colonist", "your-acc", "deinen Kolonisten"),
        ("de", "Netherlands", "the-dat", "den Niederlanden"),
        ("de", "England", "the-gen", "Englands"),
        ("de", "The French Crown", "name", "Französische Krone"),
        ("de", "The French Crown", "the-dat", "der französischen Krone"),
        ("de", "The Iron Crown", "", "The Iron Crown"),
        ("es", "Inca Empire", "of", "del Imperio inca"),
        ("es", "Free Dutch Colonies", "to", "a las Colonias libres neerlandesas"),
        ("es", "Free City of York", "the", "la Ciudad Libre de York"),
    ],
)
def test_a_name_takes_the_form_that_its_sentence_needs(language, english, form, expected):
    with reading_in(language):
        assert translated(rules_of("classic"), english, form) == expected


def modded(tmp_path, text):
    (tmp_path / "mod.toml").write_text(text, "utf-8")
    return load_rules("classic", [tmp_path / "mod.toml"])


def test_a_description_is_translated_with_a_mod_s_figures_and_saved_in_english(tmp_path):
    with reading_in("de"):
        rules = modded(tmp_path, "[settlements]\nherd = 77")
        about = rules.buildings["stable"].about

        assert "instead of 77" in about
        assert "statt 77 Tieren" in translated(rules, about)


def test_a_mod_brings_its_own_translations_and_what_it_lacks_stays_english(tmp_path):
    rules = modded(
        tmp_path,
        """
        goods.sugar.name = "Cane"
        goods.rum.name = "Grog"
        translations.DE = { Cane = { name = "Zuckerrohr", the-gen = "des Rohrs" }, Furs = "Felle" }
        """,
    )

    with reading_in("de"):
        names = [name_in(rules, good) for good in ("sugar", "furs", "rum", "ore")]

    assert names == ["Zuckerrohr", "Felle", "Grog", "Erz"]
