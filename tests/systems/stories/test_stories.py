"""Stories: when they are told, what their choices do, and what is refused."""

import pytest

import entrepot
from entrepot.rulesets.loader import LAYERS, load_rules
from entrepot.rulesets.mods import EXAMPLES
from entrepot.systems.stories.rules import Story
from entrepot.systems.stories.state import Stories
from tests.stories import LANDFALL, WRECK, written

COLONY = (
    LANDFALL.replace("turns = 10", "").replace("at_least = 1", "at_least = 9")
    + """
settlements = [{ at = [5, 3], name = "Hope", population = 2, stock = { furs = 30 } }]
"""
)


def tale(deeds, extra="", name="tale"):
    return f"""
[stories.{name}]
title = "{name}"
text = "In {{settlement}}."
{extra}
choices = [{{ text = "Yes", deeds = [{deeds}] }}, {{ text = "No" }}]
"""


def world_of(game):
    return game._game.world


def asked(game, title):
    """The question of that title, if it comes before the orders of this turn."""
    while (question := game.view("question")) and question["title"] != title:
        game.apply(next(act["command"] for act in question["actions"] if not act["refusal"]))
    return question


def hearings(game, title, turns, choice=1):
    heard = []
    for _ in range(turns):
        while asked(game, title):
            heard.append(game.turn)
            game.apply({"do": "answer_story", "choice": choice})
        game.apply({"do": "end_turn"})
    return heard


@pytest.fixture
def begin(tmp_path):
    return lambda text: entrepot.new_game(scenario=written(tmp_path, COLONY + text))


@pytest.mark.parametrize("ruleset", LAYERS)
def test_the_wreck_is_told_once_on_turn_3_and_pays_500(ruleset, tmp_path):
    game = entrepot.new_game(ruleset, size="small", mods=[written(tmp_path, WRECK)], stories=False)
    assert hearings(game, "A wreck on the sands", 3) == []
    keep = asked(game, "A wreck on the sands")["actions"][0]
    before = world_of(game).nation(0).gold

    game.apply(keep["command"])

    assert (game.turn, keep["hint"]) == (3, "+500 gold.")
    assert world_of(game).nation(0).gold == before + 500
    assert hearings(game, "A wreck on the sands", 3) == []


def test_each_deed_does_what_its_hint_says(begin):
    deeds = """{ do = "goods", of = "furs", amount = -30 }, { do = "citizens", amount = 1 },
        { do = "units", of = "artillery", amount = 2 }, { do = "tax", amount = 7 }"""
    game = begin(tale(deeds))
    question = asked(game, "tale")
    furs = world_of(game).colonies_of(0)[0].stock["furs"]

    game.apply(question["actions"][0]["command"])

    world = world_of(game)
    [hope] = world.colonies_of(0)
    assert question["text"] == "In Hope."
    assert question["actions"][0]["hint"] == (
        "−30 furs in Hope; +1 to the people of Hope; 2 × artillery in Hope; +7 to the tax rate."
    )
    assert (hope.stock.get("furs", 0), hope.population, world.nation(0).tax) == (furs - 30, 3, 7)
    assert [unit.type for unit in world.units_at(hope.tile)] == ["artillery"] * 2


def test_a_choice_that_cannot_be_paid_for_is_refused(begin):
    game = begin(tale('{ do = "gold", amount = -251 }'))

    assert "251" in asked(game, "tale")["actions"][0]["refusal"]


def test_a_story_comes_again_after_its_turns(begin):
    assert hearings(begin(tale("", "again = 3")), "tale", 8) == [0, 3, 6]


@pytest.mark.parametrize(("choice", "turns"), [(1, [2]), (2, [])])
def test_a_sequel_follows_only_its_choice(begin, choice, turns):
    game = begin(
        tale('{ do = "story", of = "later", turns = 2 }') + tale("", "sequel = true", "later")
    )
    asked(game, "tale")
    game.apply({"do": "answer_story", "choice": choice})

    assert hearings(game, "later", 5) == turns


def test_a_condition_can_ask_about_an_earlier_choice(begin):
    when = 'when = [{ fact = "choice", of = "tale", equals = 2 }]'
    game = begin(tale("") + tale("", when, "later"))
    asked(game, "tale")
    game.apply({"do": "answer_story", "choice": 2})

    assert hearings(game, "later", 3) == [1]


def moves_of_the_caravel(game, turns):
    moves = []
    for _ in range(turns):
        hearings(game, "tale", 1)
        asked(game, "")
        [ship] = [unit for unit in world_of(game).units_of(0) if unit.type == "caravel"]
        moves.append(ship.moves)
    return [each - min(moves) for each in moves]


def test_a_fortune_lasts_its_turns(begin):
    fortune = '[fortunes.wind]\nname = "Wind"\neffects = [{ on = "moves", scope = "sea" }]'
    game = begin(tale('{ do = "fortune", of = "wind", turns = 2 }') + fortune)

    assert [bool(extra) for extra in moves_of_the_caravel(game, 4)] == [True, True, False, False]


def test_an_effect_acts_only_while_its_conditions_hold(begin):
    game = begin("""[nations.england]
effects = [{ on = "moves", scope = "sea", when = [{ fact = "turn", equals = 2 }] }]""")

    assert [bool(extra) for extra in moves_of_the_caravel(game, 3)] == [False, True, False]


@pytest.mark.parametrize(("amount", "choice"), [(100, 1), (-100, 2)])
def test_the_computer_weighs_the_deeds(begin, amount, choice):
    game = begin(tale(f'{{ do = "gold", amount = {amount} }}'))

    game.autopilot()

    assert world_of(game).of(Stories).told["tale"][0].choice == choice


def test_only_exploration_has_stories_of_its_own_and_they_can_be_turned_off(tmp_path):
    sure = written(tmp_path, "[stories.foreign_pilot]\nchance = 100\nwhen = []")
    told = {
        wanted: world_of(entrepot.new_game(size="small", mods=[sure], stories=wanted))
        .of(Stories)
        .told
        for wanted in (True, False)
    }

    assert not load_rules("classic").table(Story)
    assert all(
        each.optional or each.sequel for each in load_rules("exploration").table(Story).values()
    )
    assert "foreign_pilot" in told[True]
    assert not told[False]


def test_the_example_crisis_runs_from_its_first_story_to_its_last(tmp_path):
    early = written(tmp_path, "[stories.cold_summer]\nwhen = []")
    game = entrepot.new_game(size="small", mods=[EXAMPLES / "cold_years.toml", early])

    while game.turn < 22:
        game.autopilot()

    assert all(0 in world_of(game).of(Stories).told[id] for id in ("second_winter", "thaw"))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (
            WRECK.replace('"gold", amount = 500', '"story", of = "wreck", turns = 1')
            + 'deeds = [{ do = "story", of = "wreck", turns = 2 }]',
            "stories.wreck.choices: whatever is chosen.*for ever",
        ),
        (WRECK.replace('"turn"', '"trun"'), r'when\[0\].fact: there is no fact called "trun"'),
        (WRECK.replace('"gold"', '"__import__"'), "there is no deed called"),
        (tale('{ do = "goods", of = "suger", amount = 1 }'), r"deeds\[0\].of: .*suger"),
        (tale('{ do = "science", amount = 1 }'), "not a system of these rules"),
        (tale("", "sequel = true"), "would never be told"),
    ],
)
def test_a_faulty_story_is_refused_by_file_and_key(tmp_path, text, problem):
    with pytest.raises(entrepot.BadInput, match=f"mod.toml: .*{problem}"):
        load_rules("classic", [written(tmp_path, text)])
