import pytest

from entrepot.kernel.land import RUMOUR
from entrepot.systems.europe.state import ImmigrantChoice
from entrepot.systems.peoples.events import RumourExplored
from entrepot.systems.peoples.rumours import AnswerMounds
from entrepot.systems.peoples.state import BurialMounds
from entrepot.systems.units.commands import Move
from tests.frontier import PLAIN, Frontier

FOUNTAIN, CITY, RUINS, MOUNDS, LOST, NOTHING, GIFT, SHRINE, SURVIVORS = range(1, 10)


def explore(*rolls, game=None, ground=".", unit="colonist", profession="", x=10):
    game = game or Frontier(PLAIN.replace(".", ground))
    tile = game.mark(x, 4, RUMOUR)
    game.load_dice("rumours", *rolls)
    game.do(Move(game.unit(unit, x + 1, 4, profession=profession).id, tile))
    return game


def outcome(game):
    return game.happened(RumourExplored)[-1].outcome


def treasure(game):
    return sum(unit.treasure for unit in game.world.units_of(0))


def test_entering_a_rumour_removes_it():
    game = explore(NOTHING)

    assert not game.nation.chart.features[game.tile(10, 4)] & RUMOUR
    assert not game.world.map.features[game.tile(10, 4)] & RUMOUR


@pytest.mark.parametrize(("roll", "gold"), [(1, 4100), (20, 6000)])
def test_a_golden_city_found_by_a_seasoned_scout(roll, gold):
    game = explore(CITY, 50, roll, ground="h", unit="scout", profession="seasoned_scout")

    assert treasure(game) == gold


@pytest.mark.parametrize(("luck", "instead"), [(10, "mounds"), (24, "shrine"), (25, "nothing")])
def test_a_golden_city_needs_the_right_ground(luck, instead):
    assert outcome(explore(CITY, luck, x=6)) == instead


def test_there_are_only_seven_golden_cities():
    game = Frontier(PLAIN.replace(".", "h"))
    game.world.state.peoples.golden_cities = 7

    assert outcome(explore(CITY, 50, game=game)) == "nothing"


def test_the_fountain_needs_three_earlier_rumours_and_brings_eight_recruits():
    game = Frontier(PLAIN.replace(".", "g"))
    game.world.state.peoples.rumours_entered = 2

    assert outcome(explore(FOUNTAIN, 50, game=game)) == "nothing"
    assert outcome(explore(FOUNTAIN, 50, game=game)) == "fountain"
    assert game.world.state.questions == [ImmigrantChoice(0)] * 8


def test_ruins_a_gift_and_survivors():
    assert explore(RUINS, 50, 1, 2, 3, unit="scout").nation.gold == 60 * 3 // 2
    assert explore(GIFT, 50, 1, 2, 3, 4).nation.gold == 20
    assert len(explore(SURVIVORS).world.units_of(0)) == 2


def test_a_nations_first_loss_is_burial_mounds_and_a_small_nation_loses_nobody():
    game = explore(LOST)
    assert game.world.asked(0, BurialMounds)
    game.do(AnswerMounds(dig=False))

    assert outcome(explore(LOST, game=game)) == "nothing"
    game.colony(13, 2, people=2)
    assert outcome(explore(LOST, game=game)) == "lost"
    assert len(game.world.units_of(0)) == 2


def test_a_scout_escapes_a_mishap_every_second_time():
    assert outcome(explore(SHRINE, 50, 2, unit="scout", x=6)) == "nothing"
    assert explore(SHRINE, 50, 1, 4, unit="scout", x=6).alarm == 4 + 5 + 5 * (2 - 1)


def test_a_shrine_needs_a_village_within_two_tiles():
    assert outcome(explore(SHRINE, x=7)) == "nothing"


@pytest.mark.parametrize(
    ("luck", "notice", "gold", "hoard", "alarm"),
    [(24, 4, 0, 0, 0), (64, 4, 30, 0, 0), (65, 4, 0, 2200, 0), (50, 3, 0, 2200, 100)],
)
def test_digging_into_burial_mounds(luck, notice, gold, hoard, alarm):
    game = explore(MOUNDS, luck, notice)

    game.do(AnswerMounds(dig=True))

    assert (game.nation.gold, treasure(game), game.alarm) == (gold, hoard, alarm)
