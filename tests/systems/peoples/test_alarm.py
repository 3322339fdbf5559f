import pytest

from entrepot.systems.peoples.alarm import band_of, change_alarm
from entrepot.systems.peoples.calling import NoTreaty
from entrepot.systems.peoples.contact import AnswerTreaty, inherit_regards
from entrepot.systems.peoples.events import AlarmRose, MissionsBurned
from entrepot.systems.peoples.pressure import pressures, weigh_neighbours
from entrepot.systems.peoples.skills import LearnSkill
from entrepot.systems.peoples.state import TreatyOffer
from entrepot.systems.units.commands import Move
from tests.frontier import Frontier


@pytest.mark.parametrize(("alarm", "band"), [(24, 0), (25, 1), (74, 2), (75, 3), (100, 3)])
def test_alarm_has_four_bands_and_the_last_is_war(alarm, band):
    game = Frontier()

    change_alarm(game.world, game.people, 0, alarm)

    assert band_of(game.world, game.people, 0) == band
    assert game.world.at_war(0, game.people) == (band == 3)
    assert any(isinstance(event, AlarmRose) for event in game.settle()) == (band > 0)


def test_each_rise_is_halved_for_france_and_no_fall_is():
    game = Frontier(nations=("france", "england"), alarm=10)

    change_alarm(game.world, game.people, 0, 9)
    change_alarm(game.world, game.people, 0, -2)

    assert game.alarm == 10 + 4 - 2


@pytest.mark.parametrize(("alarm", "grudge"), [(47, 200), (45, 32), (55, 96)])
def test_a_fall_past_a_multiple_of_five_caps_the_grudges(alarm, grudge):
    game = Frontier(alarm=alarm)
    game.home.grudges[0] = 200

    change_alarm(game.world, game.people, 0, -1)

    assert game.home.grudges[0] == grudge


@pytest.mark.parametrize(("roll", "burned"), [(4, True), (5, False)])
def test_full_alarm_burns_the_missions_four_times_in_eleven_on_conquistador(roll, burned):
    game = Frontier(alarm=95)
    game.home.mission = 0
    game.roll(roll)

    change_alarm(game.world, game.people, 0, 10)

    assert (MissionsBurned(0, game.people) in game.settle()) == burned
    assert (game.home.mission == 0) != burned


def test_first_contact_caps_alarm_at_20_and_offers_a_treaty():
    game = Frontier(alarm=60, met=False)

    game.do(Move(game.unit("colonist", 6, 4).id, game.tile(5, 4)))

    assert game.world.asked(0, TreatyOffer)
    assert game.alarm == 20


def test_a_ship_makes_no_contact():
    game = Frontier(met=False)
    game.village(1, 1)

    game.do(Move(game.unit("caravel", 3, 0).id, game.tile(2, 0)))

    assert not game.world.has_met(0, game.people)


def test_refusing_the_treaty_is_war_and_bars_learning_for_good():
    game = Frontier(met=False)
    game.do(Move(game.unit("colonist", 6, 4).id, game.tile(5, 4)))

    game.do(AnswerTreaty(accept=False))

    assert game.alarm == 100
    change_alarm(game.world, game.people, 0, -100)
    assert game.refusal(LearnSkill(game.unit("colonist", 5, 4).id, game.home.id)) == NoTreaty()


def test_a_nation_that_splits_off_is_regarded_as_its_parent_was():
    game = Frontier(alarm=80)

    inherit_regards(game.world, 0, 1)

    assert game.regard(1).alarm == 80
    assert game.world.at_war(1, game.people)


def pressed(people=8, **settings):
    """Seven starting buildings make b = (7 - 8) // 4 + 2 = 1, three tiles from the village."""
    game = Frontier(**settings)
    game.colony(7, 4, people=people)
    return game


def pressure_on(game):
    return pressures(game.world)[game.home.id].amount


def test_pressure_grows_with_a_colony_and_falls_with_distance():
    assert pressure_on(pressed()) == (2 * (1 + 8 + 2 + 1) - 3 - 1) // (3 + 4)


def test_a_colony_more_than_six_tiles_away_puts_no_pressure():
    game = Frontier()
    game.colony(11, 4, people=20)

    assert pressures(game.world) == {}


def test_troops_add_their_attack_and_half_of_it_from_further_off():
    game = pressed()
    game.unit("dragoon", 5, 4)
    game.unit("artillery", 6, 4)
    game.unit("scout", 3, 4)

    assert pressure_on(game) == 2 + 3 + 7 // 2


@pytest.mark.parametrize(
    ("owner", "expert", "pressure"), [(0, False, 7), (0, True, 5), (1, False, 13), (1, True, 18)]
)
def test_a_mission_eases_its_owners_pressure_and_sharpens_a_rivals(owner, expert, pressure):
    game = pressed()
    game.unit("artillery", 5, 4)
    game.home.mission, game.home.expert_mission = owner, expert

    assert pressure_on(game) == pressure


def test_a_capital_feels_pressure_twice_and_france_puts_half():
    assert pressure_on(pressed(capital=True)) == 4
    assert pressure_on(pressed(nations=("france", "england"))) == 1


def test_pressure_feeds_the_grudge_and_every_eight_of_it_is_a_point_of_alarm():
    game = pressed(alarm=10)
    game.roll(*[13] * 8)

    for _ in range(4):
        weigh_neighbours(game.world, game.people, pressures(game.world))

    assert game.alarm == 11
    assert game.home.grudges[0] == 4 * (2 + 10 // 5)


def test_an_expert_mission_calms_by_four_a_turn_and_wears_the_grudge_down():
    game = Frontier(alarm=10)
    game.home.mission, game.home.expert_mission, game.home.grudges[0] = 0, True, 30
    game.roll(13, 13)

    weigh_neighbours(game.world, game.people, {})

    assert (game.regard().calm, game.home.grudges[0]) == (4, 30 - 12)


def test_time_calms_an_angry_nation_faster_but_not_in_a_revolution():
    game = Frontier(alarm=80)
    game.roll(*[1] * 10, 13)
    weigh_neighbours(game.world, game.people, {})
    assert (game.alarm, game.regard().calm) == (79, 2)

    game.nation.has_declared = True
    weigh_neighbours(game.world, game.people, {})
    assert (game.alarm, game.regard().calm) == (79, 2)
