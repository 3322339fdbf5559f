import pytest

from entrepot.systems.peoples.daily_life import run_peoples
from entrepot.systems.peoples.events import ConvertJoined, GiftReceived
from entrepot.systems.peoples.state import VisitorsRequest
from entrepot.systems.peoples.visits import AnswerVisitors, visit
from entrepot.systems.settlements.roster import remove_settlement
from tests.frontier import PLAIN, Frontier

FRIENDLY, UNFRIENDLY = 328, 1


def visited(*rolls, stock=None, grudge=10, mission=False, **settings):
    game = Frontier(**settings)
    colony = game.colony(9, 4, **stock or {})
    game.home.grudges[0] = grudge
    if mission:
        game.home.mission = 0
    game.visitor = game.warriors(8, 4)
    game.roll(*rolls)
    visit(game.world, game.visitor, game.home, colony.tile)
    game.settle()
    return game, colony


def test_friendly_visitors_bring_a_hungry_colony_food_and_forget_their_grudge():
    game, colony = visited(FRIENDLY, stock={"food": 25})

    assert (colony.stock["food"], game.home.grudges) == (75, {})


def test_otherwise_they_bring_a_ware():
    _, colony = visited(FRIENDLY, 0, stock={"food": 26})

    assert colony.stock["cotton"] == 12 + 5


@pytest.mark.parametrize(("roll", "comes"), [(3, True), (4, False)])
def test_a_mission_in_a_village_sends_a_convert_three_times_in_sixteen(roll, comes):
    game, _ = visited(FRIENDLY, roll, mission=True)

    assert bool(game.happened(ConvertJoined)) == comes


def test_restless_visitors_bring_nothing():
    game, _ = visited(FRIENDLY, alarm=50)

    assert not game.happened(GiftReceived)


@pytest.mark.parametrize(
    ("give", "food", "alarm", "grudge"), [(True, 50, 15, 0), (False, 100, 20, 15)]
)
def test_a_hungry_village_asks_for_half_the_food(give, food, alarm, grudge):
    game, colony = visited(
        FRIENDLY, 49, stock={"food": 100}, alarm=20, drawing=PLAIN.replace(".", "d")
    )

    game.do(AnswerVisitors(give))

    assert (colony.stock["food"], game.alarm) == (food, alarm)
    assert game.home.grudges.get(0, 0) == grudge


def test_unfriendly_visitors_demand_what_is_worth_most_and_arm_themselves_with_it():
    game, colony = visited(UNFRIENDLY, 1, 2, stock={"muskets": 150, "lumber": 100}, alarm=60)
    request = game.world.asked(0, VisitorsRequest)
    assert (request.good, request.tons) == ("muskets", 100)

    game.do(AnswerVisitors(give=True))

    assert (colony.stock["muskets"], game.visitor.type) == (50, "armed_braves")
    assert game.alarm == 60 - 4 * (2 + 1 + 2 + 4 - 1)


def test_giving_brings_alarm_down_to_70_or_less_by_fives():
    game, _ = visited(UNFRIENDLY, 2, stock={"lumber": 50}, alarm=74)
    game.regard().alarm = 84

    game.do(AnswerVisitors(give=True))

    assert game.alarm == 84 - 2 - 15


def test_refusing_a_demand_adds_128_to_the_grudge():
    game, _ = visited(UNFRIENDLY, 2, stock={"lumber": 50})

    game.do(AnswerVisitors(give=False))

    assert game.home.grudges[0] == 138


def test_a_demand_can_be_answered_after_the_colony_is_lost():
    game, colony = visited(UNFRIENDLY, 2, stock={"lumber": 50})
    remove_settlement(game.world, colony, "abandoned")

    game.do(AnswerVisitors(give=True))

    assert game.world.question(0) is None


def test_warriors_walk_to_a_neighbouring_colony_and_do_not_call_again_at_once():
    game = Frontier()
    game.colony(9, 4)
    game.warriors()

    for _ in range(10):
        run_peoples(game.world)
        game.world.state.turn += 1
    game.settle()

    assert len(game.happened(GiftReceived)) == 1
