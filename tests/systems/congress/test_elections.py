import pytest

from entrepot.kernel.refusals import NotAsked, Unknown
from entrepot.systems.congress.elections import (
    ChooseFather,
    credit_bells,
    father_cost,
    seat_father,
    standing,
)
from entrepot.systems.congress.events import FatherJoined
from entrepot.systems.congress.state import FatherChoice, convene
from entrepot.systems.congress.views.screen import congress_view
from tests.scenario import Scenario

YEAR_1550 = 58


def congress(seated=0, **settings):
    game = Scenario(congress=True, **settings)
    for father in list(game.world.rules.fathers)[:seated]:
        seat_father(game.world, 0, father)
    return game


@pytest.mark.parametrize(
    ("difficulty", "human", "seated", "bells"),
    [
        ("discoverer", True, 0, 24),
        ("discoverer", True, 1, 97),
        ("discoverer", True, 9, 481),
        ("viceroy", True, 0, 56),
        ("viceroy", True, 1, 225),
        ("viceroy", True, 9, 1121),
        ("viceroy", False, 0, 40),
    ],
)
def test_a_father_costs_more_with_difficulty_and_with_each_one_seated(
    difficulty, human, seated, bells
):
    game = congress(seated, difficulty=difficulty, human=human, turn=YEAR_1550)

    assert father_cost(game.world, 0).total == bells


def test_the_cost_rises_by_half_in_1600_and_again_in_1650():
    assert father_cost(congress(1, turn=108).world, 0).total == 2 * 120 + 1
    assert father_cost(congress(1, turn=208).world, 0).total == 2 * 180 + 1


def test_the_first_bells_bring_one_candidate_from_each_category():
    game = congress()
    game.colony(4, 4)

    game.end_turn()

    fathers = game.world.rules.fathers
    categories = [fathers[id].category for id in game.world.asked(0, FatherChoice).candidates]
    assert categories == ["trade", "exploration", "military", "political", "religious"]


def test_only_unseated_fathers_with_weight_in_the_era_stand():
    early, late = congress(1), congress(turn=308)

    assert standing(early.world, 0, "trade") == {
        "peter_minuit": 9,
        "peter_stuyvesant": 2,
        "jan_de_witt": 2,
    }
    assert "peter_minuit" not in standing(late.world, 0, "trade")


def test_only_a_candidate_can_be_chosen_and_the_choice_is_final():
    game = congress()
    game.world.ask(FatherChoice(0, ["paul_revere", "william_penn"]))

    assert game.refusal(ChooseFather("adam_smith")) == Unknown("candidate", "adam_smith")
    game.do(ChooseFather("paul_revere"))
    assert game.refusal(ChooseFather("william_penn")) == NotAsked()


def test_the_father_joins_when_the_pool_reaches_the_cost_and_the_rest_is_lost():
    game = congress()
    convene(game.world, 0).sought = "paul_revere"

    credit_bells(game.world, 0, 39)
    assert convene(game.world, 0).fathers == []
    credit_bells(game.world, 0, 7)

    assert FatherJoined(0, "paul_revere") in game.settle()
    assert (convene(game.world, 0).fathers, convene(game.world, 0).bells) == (["paul_revere"], 0)


def test_no_father_joins_after_the_declaration():
    game = congress()
    convene(game.world, 0).sought = "paul_revere"
    game.nation.has_declared = True

    credit_bells(game.world, 0, 1000)

    assert convene(game.world, 0).fathers == []


def test_a_computer_seat_picks_from_the_fullest_category_and_the_later_of_equals():
    # Before 1600, trade and politics have four fathers with any weight, and the military three.
    game = congress(human=False)
    game.world.ask(FatherChoice(0, ["jan_de_witt", "paul_revere", "pocahontas"]))

    game.autoplay()

    assert convene(game.world, 0).sought == "pocahontas"


def test_the_autopilot_goes_for_bells_first():
    game = congress()
    game.world.ask(FatherChoice(0, ["jan_de_witt", "thomas_jefferson", "william_penn"]))

    game.autoplay()

    assert convene(game.world, 0).sought == "thomas_jefferson"


def test_the_screen_counts_the_turns_to_the_next_father():
    game = congress()
    game.employ(game.colony(4, 4), "bells")
    convene(game.world, 0).sought, convene(game.world, 0).bells = "paul_revere", 10

    view = congress_view(game.world, 0)

    assert (view.income.total, view.turns) == (3 + 1, 8)
    assert sum(len(category.fathers) for category in view.categories) == 25
