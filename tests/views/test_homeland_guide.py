"""The guide and the advisors in a game of three lands."""

import pytest

from entrepot.rivals.guide.view import guide_view
from entrepot.systems.advances.study import Study
from entrepot.systems.congress.elections import nominate
from entrepot.systems.congress.state import convene
from entrepot.systems.units.commands import Automate, ReportHitch
from entrepot.views.advice import advice_view
from tests.three_lands import SYSTEMS, ThreeLands


def lessons(game):
    return {lesson.title: lesson for lesson in guide_view(game.world, 0)}


@pytest.mark.parametrize(
    ("homeland", "x", "bearings"),
    [
        ("inland_sea", 5, "east overland for the Monsoon Lands, or west by sea for the Far Shores"),
        ("jungle", 12, "east by sea for the Far Shores, or west overland for the Inland Sea"),
        ("maritime", 24, "east by sea for the Inland Sea, or west by sea for the Monsoon Lands"),
    ],
)
def test_the_guide_says_which_way_the_distant_lands_lie(homeland, x, bearings):
    game = ThreeLands()
    game.nation.homeland = homeland
    game.nation.capital = game.capital.id
    game.land("", range(7) if homeland != "inland_sea" else [7])
    game.unit("explorer", x, 3)

    assert bearings in lessons(game)["Seek the distant lands"].text


def test_an_outpost_is_not_urged_on_the_divide_but_in_a_distant_land():
    game = ThreeLands()
    game.unit("explorer", 7, 2)
    assert "Plant an outpost" not in lessons(game)

    arrived = game.unit("explorer", 12, 2)
    assert lessons(game)["Plant an outpost"].tile == arrived.tile


def test_an_advisor_says_when_an_automated_explorer_has_no_ship():
    game = ThreeLands()
    explorer = game.unit("explorer", 5, 6)
    game.do(Automate(explorer.id, "prospect"))
    game.do(ReportHitch(explorer.id, "awaits_ship"))
    assert any("waits for a ship" in each.text for each in advice_view(game.world, 0))

    game.do(Automate(game.unit("caravel", 5, 6).id, "ship"))
    assert not any("waits for a ship" in each.text for each in advice_view(game.world, 0))


@pytest.mark.parametrize(("turn", "is_asked"), [(0, False), (4, False), (5, True)])
def test_a_newcomer_is_not_met_by_the_congress(turn, is_asked):
    game = ThreeLands(turn=turn, also=["congress"])
    convene(game.world, 0).bells = 3

    nominate(game.world, 0)

    assert bool(game.world.question(0)) == is_asked


def test_the_lesson_on_study_waits_until_a_goal_is_chosen():
    game = ThreeLands(turn=30, mod={"systems": [*SYSTEMS, "advances"]})
    assert "Choose what to study" in lessons(game)

    game.do(Study("theology"))

    assert "Choose what to study" not in lessons(game)
