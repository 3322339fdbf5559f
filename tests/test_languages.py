"""Everything that a player reads is in a catalogue, and in every language."""

import re

import pytest

from entrepot.core.texts import ENGLISH, languages
from tests.catalogues import CLIENT, ENGINE, lines, loose_texts

OTHERS = [each for each in languages() if each != ENGLISH]
GRAMMAR = ("form-", "list-")
"""Each language has the lines of this kind that it needs, and reads the facts that it needs."""
FOR_AUTHORS = ("bots/", "lab/", "rulesets/", "core/checks", "core/validation", "server/schema")
"""What only authors of mods, bots and experiments read is in English, as their manual is."""
OLD_FORMATS = ("format1.py", "migrations.py", "original/numbering.py", "original/layout.py")
"""Their strings are lists of ids."""

ASKED_FOR = {
    ENGINE: ("*.py", r"""\b(?:text\(|(?:say|phrase)\(\s*[\w.]+,)\s*"([\w-]+)\""""),
    CLIENT: ("*.ts*", r"""\b(?:t|rich)\(\s*"([\w-]+)\""""),
}


def sources(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_text("utf-8")
        for file in sorted(folder.rglob(ASKED_FOR[folder][0]))
    }


def wording(folder, language):
    found = lines(folder, language).items()
    return {key: facts[0] - {"form"} for key, facts in found if not key.startswith(GRAMMAR)}


@pytest.mark.parametrize("folder", [ENGINE, CLIENT], ids=["engine", "client"])
@pytest.mark.parametrize("language", OTHERS)
def test_a_translation_has_each_line_with_the_same_placeholders(folder, language):
    english, other = wording(folder, ENGLISH), wording(folder, language)

    assert [key for key in english | other if english.get(key) != other.get(key)] == []


@pytest.mark.parametrize("folder", [ENGINE, CLIENT], ids=["engine", "client"])
def test_no_line_is_given_twice(folder):
    twice = [key for each in languages() for key, all in lines(folder, each).items() if all[1:]]

    assert twice == []


@pytest.mark.parametrize("folder", [ENGINE, CLIENT], ids=["engine", "client"])
def test_every_line_that_the_code_asks_for_is_there(folder):
    asked = set(re.findall(ASKED_FOR[folder][1], "".join(sources(folder).values())))

    assert asked and asked - lines(folder, ENGLISH).keys() == set()


def test_no_counted_noun_is_said_twice():
    english = "".join(file.read_text("utf-8") for file in ENGINE.rglob("en.ftl"))

    assert re.findall(r'COUNT\([^)]*of: "(\w{3})\w*"\) \} \1.*', english) == []


def test_the_engine_writes_no_text_outside_a_catalogue():
    loose = [
        f"{name}:{line}: {said}"
        for name, source in sources(ENGINE).items()
        if not name.startswith(FOR_AUTHORS) and not name.endswith(OLD_FORMATS)
        for line, said in loose_texts(source)
    ]

    assert "\n".join(loose) == ""


def test_the_search_finds_text_wherever_it_can_be_written():
    source = """f("Close", f"{n} turns", f"{'Not now' if x else id}", "an_id")"""

    assert [said for _, said in loose_texts(source)] == ["Close", "§ turns", "Not now"]
