"""The catalogues word everything that a player can be told."""

import re
from pathlib import Path

import entrepot
from entrepot.kernel import Event, Rank, Refusal, words
from entrepot.kernel.catalogue import declared
from entrepot.kernel.effects import effect_steps
from entrepot.systems.europe.routes import TooManyRoutes
from entrepot.systems.settlements.events import SettlementFounded
from entrepot.systems.settlements.roster import remove_settlement
from entrepot.views.messages import message, worded
from tests.scenario import Scenario

PACKAGE = Path(entrepot.__file__).parent
ENTRIES = [
    entry
    for file in PACKAGE.rglob("en.ftl")
    for entry in re.findall(r"^([\w-]+) =(.*(?:\n[ }].*)*)", file.read_text("utf-8"), re.MULTILINE)
]


def test_every_event_and_refusal_is_worded_once_and_only_from_its_own_facts():
    kinds = {f"why-{tag}": kind for tag, kind in declared(Refusal).items()}
    kinds |= {
        f"news-{tag}": kind for tag, kind in declared(Event).items() if kind.rank > Rank.SILENT
    }
    worded = [(key, text) for key, text in ENTRIES if key.startswith(("news-", "why-"))]

    assert sorted(key for key, _ in worded) == sorted(kinds)
    for key, text in worded:
        assert set(re.findall(r"\$(\w+)", text)) <= set(kinds[key].__struct_fields__), key


def test_every_hitch_and_effect_is_worded():
    source = "".join(file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    hitches = {f"hitch-{why}" for why in re.findall(r'[Hh]itch\("(\w+)"', source)}

    assert hitches | {f"effect-{step}" for step in effect_steps()} <= dict(ENTRIES).keys()


def test_one_of_a_thing_is_not_plural():
    world = Scenario().world

    assert words(world, TooManyRoutes(1)) == "A nation may keep 1 route."
    assert words(world, TooManyRoutes(1200)) == "A nation may keep 1,200 routes."


def test_news_keeps_the_name_that_a_place_had():
    game = Scenario()
    colony = game.colony(4, 3)
    name = colony.name
    saved = message(game.world, 0, SettlementFounded(0, colony.id))

    remove_settlement(game.world, colony, "abandoned")
    game.world.former_names.clear()

    assert not saved.text and worded(game.world, saved).text == f"{name} is founded."
