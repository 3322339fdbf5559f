import pytest

from entrepot.systems.congress.state import convene
from entrepot.systems.independence.endings import Retire, check_endings
from entrepot.systems.independence.events import DefeatLooms, RetirementNears
from entrepot.systems.independence.score import rating, score
from tests.scenario import Scenario
from tests.systems.war.arena import revolt

ISLAND = """
    ~~~~~~~~=
    ~...~~.~=
    ~...~~~~=
    ~...~~~~=
    ~~~~~~~~=
"""


def ending(game):
    check_endings(game.world)
    game.settle()
    found = game.world.state.ending
    return found and (found.kind, found.cause)


@pytest.mark.parametrize(("turn", "result"), [(106, None), (107, ("defeat", "dismissed"))])
def test_a_human_with_no_colony_is_dismissed_in_1600(turn, result):
    assert ending(Scenario(turn=turn)) == result


@pytest.mark.parametrize(
    ("reserve", "won"),
    [
        ({"regular": 3}, True),
        ({"regular": 4}, False),
        ({"regular": 1, "cavalry": 9, "artillery": 9}, True),
        ({"regular": 2, "cavalry": 1, "artillery": 1}, False),
    ],
)
def test_the_rebels_win_when_the_reserve_is_spent(reserve, won):
    game = Scenario()
    game.colony(7, 3)
    revolt(game, **reserve)
    assert ending(game) == (("independence", "victory") if won else None)


@pytest.mark.parametrize(("x", "result"), [(1, None), (6, ("independence", "victory"))])
def test_a_royal_unit_prolongs_the_war_unless_it_is_a_stray_on_an_island(x, result):
    game = Scenario(ISLAND)
    game.colony(3, 2)
    game.unit("regular", x, 1, seat=revolt(game).crown)
    assert ending(game) == result


def test_the_war_is_lost_with_the_last_port():
    game = Scenario()
    game.colony(4, 3)
    game.colony(7, 3, seat=revolt(game).crown)
    assert ending(game) == ("defeat", "crushed")


@pytest.mark.parametrize(("held", "result"), [(16, None), (17, ("defeat", "crushed"))])
def test_the_war_is_lost_when_the_crown_rules_nine_tenths(held, result):
    game = Scenario()
    game.colony(7, 3)
    game.colony(3, 3, seat=revolt(game).crown, people=held)
    assert ending(game) == result
    assert bool(game.happened(DefeatLooms)) is (result is None)


@pytest.mark.parametrize(
    ("turn", "at_war", "over", "notice"),
    [
        (487, False, False, True),
        (507, False, True, False),
        (507, True, False, False),
        (607, True, True, False),
    ],
)
def test_retirement_comes_in_1800_or_in_1850_during_the_war(turn, at_war, over, notice):
    game = Scenario(turn=turn)
    game.colony(7, 3)
    if at_war:
        revolt(game, regular=9)
    assert ending(game) == (("score", "calendar") if over else None)
    assert bool(game.happened(RetirementNears)) is notice


def test_a_game_without_humans_goes_to_the_best_score_in_1800():
    game = Scenario(human=False, turn=507)
    game.colony(7, 3, seat=1)
    assert ending(game) == ("score", "calendar")
    assert game.world.state.ending.winner == 1


def test_one_human_may_retire_while_another_plays_on():
    game = Scenario()
    game.world.nation(1).seat_a_person()
    game.do(Retire())
    assert game.world.state.ending is None
    game.do(Retire(), seat=1)
    assert game.world.state.ending.kind == "score"


def test_the_score_counts_people_fathers_gold_and_sentiment():
    game = Scenario(gold=2999)
    game.colony(7, 3, people=["expert_farmer", "free_colonist", "convert"])
    game.unit("soldier", profession="petty_criminal")
    convene(game.world, 0).fathers = ["adam_smith"]
    game.nation.rebel_percent = 30
    assert score(game.world, 0).total == (4 + 2 + 1 + 1) + 5 + 2 + 30


def test_victory_after_one_free_rival_adds_half():
    game = Scenario(difficulty="governor", gold=960_000)
    revolution = revolt(game)
    revolution.year, revolution.outcome = 1760, "won"
    game.world.state.independence.freed = [1]
    assert score(game.world, 0).total == 1500
    assert rating(game.world, 1500) == 60
