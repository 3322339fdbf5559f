"""A game is played, and all that its player can read is read in every language."""

import os
import re

import msgspec
import pytest

from entrepot.core import texts
from entrepot.core.texts import ENGLISH, languages, reading_in
from entrepot.game.digest import digest
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.runner import GameRunner
from entrepot.host.screens import VIEWS, params_of, view
from entrepot.host.session import news_of
from entrepot.kernel import translated
from entrepot.views.messages import worded
from tests.scenario import rules_of

TURNS = int(os.environ.get("LANGUAGE_TURNS", "15"))
OTHERS = [each for each in languages() if each != ENGLISH]
ENGLISH_WORD = re.compile(r"\b(the|and|of|your|you|is|are|with|for|turns?|from)\b", re.IGNORECASE)


def played(ruleset):
    """Gives the world and its news, every 15 turns."""
    world, news = new_game(rules_of(ruleset), Setup(seed=1, size="small")), []
    runner = GameRunner(world, lambda events: news.extend(news_of(world, events)))
    while world.turn < TURNS and not world.state.ending:
        runner.play_round()
        if world.turn % 15 == 0 or world.state.ending:
            yield world, [saved for _, saved in news]
            news.clear()


def everything(world, news):
    units, sites = world.units_of(0)[:8], world.settlements_of(0)[:3]
    subjects = {
        (): [()],
        ("settlement",): [(each.id,) for each in sites],
        ("settlement", "colonist"): [(s.id, c.id) for s in sites for c in s.colonists[:1]],
        ("unit",): [(each.id,) for each in units],
        ("tile",): [(tile,) for tile in [*world.nation(0).chart.sites][:9]],
        ("good",): [("furs",)],
        ("land", "good"): [(land, "silk") for land in world.rules.lands],
    }
    shown = {"news": [worded(world, each) for each in news]}
    for screen in VIEWS:
        needs = tuple(f.name for f in msgspec.structs.fields(params_of(screen)) if f.required)
        for given in subjects.get(needs, ()):
            shown[screen, given] = view(world, 0, screen, dict(zip(needs, given, strict=True)))
    return {key: msgspec.to_builtins(each) for key, each in shown.items()}


def strings(value, key=""):
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from [("part", name)] if key == "parts" else strings(inner, name)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from strings(inner, key)
    elif isinstance(value, str):
        yield key, value


def left_in_english(world, news):
    shown = everything(world, news)
    names = shown["catalog", ()]["names"]
    places = {each.name for each in world.state.settlements.values()}
    places |= {*world.former_names.values()}
    known = {*world.rules.names.values(), *(each.name for each in world.state.nations)}
    foreign = {each for each in known if translated(world.rules, each) != each} - places
    foreign -= {translated(world.rules, each) for each in known}
    for screen, each in shown.items():
        for key, said in strings(each):
            if key == "part":
                is_worded = said in names or said in places or said in known - foreign
            else:
                is_worded = said not in foreign and not (" " in said and ENGLISH_WORD.search(said))
            if not is_worded and said not in places:
                yield screen[0] if isinstance(screen, tuple) else screen, key, said


@pytest.mark.parametrize("ruleset", ["classic", "exploration"])
def test_nothing_is_left_in_english_and_the_game_is_the_same(ruleset, monkeypatch):
    left, has_text = set(), texts.has_text
    # An id with no `word-` line would be shown as it is spelt.
    unworded = set()
    monkeypatch.setattr(texts, "has_text", lambda key: has_text(key) or unworded.add(key))
    for world, news in played(ruleset):
        for language in OTHERS:
            with reading_in(language):
                left |= {(language, *each) for each in left_in_english(world, news)}
    with reading_in("de"):
        *_, (again, _) = played(ruleset)

    assert sorted(left) == []
    assert unworded <= {"word-"}
    assert digest(again.state) == digest(world.state)


def test_the_search_finds_english():
    world, news = next(played("classic"))

    assert {"news", "encyclopedia"} <= {each[0] for each in left_in_english(world, news)}
