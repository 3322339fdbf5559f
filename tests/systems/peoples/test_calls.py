import pytest

from entrepot.systems.peoples.calling import WrongCaller
from entrepot.systems.peoples.chiefs import SpeakWithChief
from entrepot.systems.peoples.events import ChiefMet, ConvertLeft, TributeRefused
from entrepot.systems.peoples.missions import (
    BadTarget,
    DenounceMission,
    FoundMission,
    Incite,
    MissionStands,
    denunciation_odds,
    founding_alarm,
    incite_price,
    lose_stray_converts,
)
from entrepot.systems.peoples.skills import LearnSkill, TaughtAlready, settle_skill
from entrepot.systems.peoples.tribute import DemandTribute, PaidAlready, resolve, threat
from entrepot.systems.war.stances import make_peace
from tests.frontier import PLAIN, Frontier

TRAINING, TALES, GOLD = range(3)


def audience(*rolls, **settings):
    game = Frontier(**settings)
    game.home.skill = "expert_farmer"
    scout = game.unit("scout", 5, 4)
    game.roll(*rolls)
    game.do(SpeakWithChief(scout.id, game.home.id))
    return game, scout


def test_a_chief_tells_the_skill_and_the_three_goods_most_wanted():
    game, scout = audience(0)

    (met,) = game.happened(ChiefMet)
    assert (met.skill, met.wants) == ("expert_farmer", ["tobacco", "coats", "tools"])
    assert (scout.moves, game.home.has_given) == (0, False)


def test_a_chiefs_gift_is_training_or_tales_or_gold():
    assert audience(50, TRAINING)[1].profession == "seasoned_scout"
    assert audience(50, GOLD, 1, 2, 3, 5)[0].nation.gold == 6 * 4 * 5 * 2
    game, _ = audience(50, TALES, explored=False)
    assert game.nation.chart.terrain[game.tile(10, 4)]
    assert not game.nation.chart.terrain[game.tile(11, 4)]


def test_a_chief_gives_only_once():
    game, _ = audience(50, TRAINING)
    game.roll(50, GOLD)

    game.do(SpeakWithChief(game.unit("scout", 5, 4).id, game.home.id))

    assert game.nation.gold == 0


@pytest.mark.parametrize(
    ("alarm", "roll", "lives"), [(24, 0, True), (40, 10, False), (40, 11, True), (75, 100, False)]
)
def test_an_alarmed_chief_may_kill_the_scout(alarm, roll, lives):
    game, scout = audience(roll, alarm=alarm)

    assert (scout.id in game.world.state.units) == lives


def test_the_arawak_kill_one_scout_in_seven_on_conquistador_however_calm():
    game = Frontier()
    game.world.nation(game.people).id = "arawak"
    unlucky, lucky = game.unit("scout", 5, 4), game.unit("scout", 5, 4)
    game.roll(0, 1, 0, 7)

    game.do(SpeakWithChief(unlucky.id, game.home.id))
    game.do(SpeakWithChief(lucky.id, game.home.id))

    assert list(game.world.units_of(0)) == [lucky]


def test_the_skill_is_drawn_once_from_what_the_village_supplies():
    game = Frontier()
    game.roll(120 * 3 // 4 + 1)

    assert settle_skill(game.world, game.home) == "master_cotton_planter"
    assert settle_skill(game.world, game.home) == "master_cotton_planter"


def test_trappers_teach_scouting_on_every_third_diagonal_and_a_shore_teaches_fishing():
    woods, shore = Frontier(PLAIN.replace(".", "f")), Frontier()
    woods.roll(15, 15)
    shore.roll(1, 4)

    assert settle_skill(woods.world, woods.home) == "expert_fur_trapper"
    assert settle_skill(woods.world, woods.village(8, 4)) == "seasoned_scout"
    assert settle_skill(shore.world, shore.village(8, 1)) == "expert_fisherman"


def lesson(game, profession="free_colonist"):
    game.home.skill = "expert_farmer"
    pupil = game.unit("colonist", 5, 4, profession=profession)
    return pupil, LearnSkill(pupil.id, game.home.id)


@pytest.mark.parametrize("capital", [False, True])
def test_a_village_teaches_once_and_a_capital_without_limit(capital):
    game = Frontier(capital=capital)
    pupil, learn = lesson(game, "indentured_servant")

    game.do(learn)

    assert pupil.profession == "expert_farmer"
    assert game.refusal(lesson(game)[1]) == (None if capital else TaughtAlready())


@pytest.mark.parametrize("profession", ["petty_criminal", "convert", "master_weaver"])
def test_only_free_colonists_and_servants_learn(profession):
    game = Frontier()

    assert isinstance(game.refusal(lesson(game, profession)[1]), WrongCaller)


@pytest.mark.parametrize(
    ("alarm", "roll", "learns", "after"),
    [(30, 50, False, 30), (30, 51, True, 30), (50, 1, False, 53)],
)
def test_the_uneasy_teach_by_lot_and_the_restless_take_offence(alarm, roll, learns, after):
    game = Frontier(alarm=alarm)
    pupil, learn = lesson(game)
    game.roll(roll)

    game.do(learn)

    assert (pupil.profession == "expert_farmer", game.alarm) == (learns, after)


def test_tribute_sets_the_army_on_the_landmass_against_the_nations():
    game = Frontier(alarm=10, nations=("spain", "england"))
    game.unit("soldier", 5, 4)
    game.unit("dragoon")
    game.warriors()

    assert threat(game.world, 0, game.home) == ((16 + 24) // 2 + 16) * 3 // 2
    assert resolve(game.world, 0, game.home) == 2 * (8 + 4) + 5


def test_a_village_that_yields_pays_the_nearest_colony_once():
    game = Frontier()
    colony = game.colony(10, 4)
    soldier = game.unit("soldier", 5, 4)
    game.roll(1, 0)

    game.do(DemandTribute(soldier.id, game.home.id))

    assert (colony.stock, game.alarm) == ({"food": 100}, 2 * 3)
    assert game.refusal(DemandTribute(soldier.id, game.home.id)) == PaidAlready()


def test_a_stronger_nation_refuses_tribute_and_takes_offence():
    game = Frontier()
    game.colony(10, 4)
    game.warriors()
    game.roll(0, 0)

    game.do(DemandTribute(game.unit("soldier", 5, 4).id, game.home.id))

    assert game.happened(TributeRefused) and game.alarm == 3


def test_a_first_mission_calms_and_uses_the_missionary_up():
    game = Frontier(alarm=30)
    jesuit = game.unit("missionary", 5, 4, profession="jesuit_missionary")

    game.do(FoundMission(jesuit.id, game.home.id))

    assert (game.home.mission, game.home.expert_mission, game.alarm) == (0, True, 30 - 15)
    assert not game.world.units_of(0)
    another = game.unit("missionary", 5, 4)
    assert game.refusal(FoundMission(another.id, game.home.id)) == MissionStands()


def test_each_further_mission_is_less_welcome_and_a_capital_feels_it_nine_times():
    game = Frontier(capital=True)
    for x in (7, 9, 11, 13):
        game.village(x, 6).mission = 0

    assert founding_alarm(game.world, 0, game.home) == 9 * (4 * 8 - 25)


def denouncing():
    game = Frontier(alarm=10, nations=("england", "spain"))
    other = game.village(10, 4)
    game.home.size, other.size = 4, 3
    game.home.mission = other.mission = 1
    game.regard(1).alarm = 20
    return game


def test_the_odds_of_denouncing_a_mission():
    game = denouncing()

    assert denunciation_odds(game.world, 0, game.home) == (27, 32 - 27)


@pytest.mark.parametrize(("roll", "owner", "alarms"), [(27, 0, (7, 24)), (28, 1, (14, 17))])
def test_the_winner_of_a_denunciation_has_the_mission_and_the_loser_the_alarm(roll, owner, alarms):
    game = denouncing()
    game.roll(roll, 3, 4)

    game.do(DenounceMission(game.unit("missionary", 5, 4).id, game.home.id))

    assert (game.home.mission, (game.alarm, game.regard(1).alarm)) == (owner, alarms)
    assert not game.world.units_of(0)


@pytest.mark.parametrize(("nation", "gold"), [("england", 5100), ("france", 3400)])
def test_the_price_of_inciting_a_nation(nation, gold):
    game = Frontier(level="camp", alarm=10, nations=(nation, "spain"))
    game.stocks.herds = 2
    for x in range(5):
        game.village(2 * x + 5, 7)
    for _ in range(10):
        game.warriors()

    assert incite_price(game.world, game.unit("missionary", 5, 4), game.home) == gold


def test_inciting_turns_a_nation_on_a_rival_that_you_have_met():
    game = Frontier(gold=600, nations=("england", "spain"))
    incite = Incite(game.unit("missionary", 5, 4).id, game.home.id, against=1)
    assert game.refusal(incite) == BadTarget()
    make_peace(game.world, 0, 1)

    game.do(incite)

    assert (game.nation.gold, game.regard(1).alarm) == (100, 100)
    assert len(game.world.units_of(0)) == 1


def test_a_convert_goes_home_after_nine_turns_alone_in_the_wild():
    game = Frontier()
    game.unit("colonist", 9, 4, profession="convert")
    kept = [game.unit("colonist", 9, 6, profession="convert"), game.unit("soldier", 9, 6)]

    for _ in range(8):
        lose_stray_converts(game.world)
    assert len(game.world.units_of(0)) == 3
    lose_stray_converts(game.world)

    assert list(game.world.units_of(0)) == kept
    assert ConvertLeft(0, game.tile(9, 4)) in game.settle()
