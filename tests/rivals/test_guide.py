"""The guide's course. `python -m benchmarks.guide` follows it on many more seeds."""

import re

import pytest

from entrepot.core.texts import reading_in
from entrepot.kernel import FOOD
from entrepot.rivals.guide.view import guide_view
from entrepot.systems.settlements.workers import AssignWork
from entrepot.systems.units.commands import Automate, ReportHitch
from entrepot.systems.war.stances import declare_war, meet
from tests.newcomer import follow_the_guide
from tests.scenario import Scenario
from tests.three_lands import ThreeLands


def step_of(game):
    [step] = [lesson for lesson in guide_view(game.world, 0) if lesson.step]
    return step


@pytest.mark.parametrize(("ruleset", "seed"), [("classic", 2), ("classic", 7), ("exploration", 6)])
def test_the_guides_orders_alone_lead_to_a_first_trade(ruleset, seed):
    course = follow_the_guide(ruleset, seed)

    assert course.faults == []
    assert not any(re.search(r"[Pp]ress [A-Z]", text) for _, _, text in course.steps)


def test_a_colony_of_farmers_is_told_to_make_something_that_sells():
    game = Scenario()
    colony = game.colony(7, 3)
    game.unit("caravel", 7, 3)
    game.do(AssignWork(colony.id, colony.colonists[0].id, FOOD, game.tile(6, 3)))

    step = step_of(game)

    assert step.title == "Make something that sells"
    assert step.actions[0].command["do"] == "assign_work"


def test_a_step_keeps_its_id_in_another_language():
    game = Scenario("~~~~ ~..~ ~..~ ~~~~")
    game.unit("soldier", 1, 1)

    with reading_in("de"):
        step = step_of(game)

    assert (step.id, step.title) == (step_of(game).id, "Eine Kolonie gründen")
    assert step.text.startswith("Dein Soldat steht")


def test_a_key_is_named_apart_from_the_text_and_with_the_unit_that_it_acts_on():
    game = Scenario("~~~~ ~..~ ~..~ ~~~~")
    game.unit("caravel", 0, 1)
    colonist = game.unit("colonist", 1, 1)

    step = step_of(game)

    assert (step.unit, step.keys) == (colonist.id, "Press B for “Found colony”.")
    assert "Press" not in step.text


def test_no_key_is_named_for_an_order_that_must_wait_for_the_next_turn():
    game = Scenario("~~~~ ~..~ ~..~ ~~~~")
    game.unit("colonist", 1, 1).moves = 0

    step = step_of(game)

    assert step.keys == ""
    assert [a.command["do"] for a in step.actions if not a.refusal] == ["end_turn"]


def test_the_guide_has_a_ship_sent_for_an_explorer_who_waits_for_one():
    game = ThreeLands()
    game.charter.points = 100
    explorer, ship = game.unit("explorer", 5, 6), game.unit("caravel", 5, 6)
    game.do(Automate(explorer.id, "prospect"))
    game.do(ReportHitch(explorer.id, "awaits_ship"))

    order = step_of(game).actions[0].command

    assert order == {"do": "automate", "unit": ship.id, "task": "ship"}


def test_an_outpost_that_gathers_nothing_does_not_end_the_search():
    game = ThreeLands()
    game.charter.points = 100
    game.outpost(10, 2)
    game.unit("explorer", 14, 4)

    assert step_of(game).title == "Plant an outpost"


def test_the_only_farmer_is_not_sent_to_the_mines_of_a_colony_that_would_starve():
    game = Scenario("~~~~~ ~.hh~ ~hdh~ ~~~~~")
    colony = game.colony(2, 2)
    game.unit("caravel", 2, 2)
    game.do(AssignWork(colony.id, colony.colonists[0].id, FOOD, game.tile(1, 1)))

    assert "assign_work" not in [each.command["do"] for each in step_of(game).actions]


def orders_of(game, title):
    [lesson] = [each for each in guide_view(game.world, 0) if each.title == title]
    return [each.command for each in lesson.actions]


def test_a_city_without_a_governor_is_offered_one():
    game = ThreeLands()

    [order] = orders_of(game, "Your cities")

    assert (order["do"], order["settlement"]) == ("set_governor", game.capital.id)


def test_troops_on_the_docks_are_called_into_the_city():
    game = ThreeLands()
    soldier = game.unit("soldier")

    assert orders_of(game, "Man the walls") == [{"do": "enter_city", "unit": soldier.id}]


@pytest.mark.parametrize(("began_it", "gold"), [(False, 0), (True, 800)])
def test_the_peace_that_it_offers_is_one_that_the_enemy_would_take(began_it, gold):
    game = ThreeLands(also=["faith", "diplomacy"], gold=900)
    (declare_war if began_it else meet)(game.world, 1, 0)

    orders = orders_of(game, "You are at war")

    assert [order["offered"].get("gold", 0) for order in orders] == [gold]


def test_the_lessons_of_a_war_are_steps_which_the_screen_gives_again():
    game = ThreeLands(also=["faith", "diplomacy"])
    game.nation.stances[1] = game.world.nation(1).stances[0] = "war"
    game.unit("soldier")

    steps = {lesson.title for lesson in guide_view(game.world, 0) if lesson.step}

    assert {"Man the walls", "You are at war"} <= steps
