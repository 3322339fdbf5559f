import pytest

from entrepot.kernel.refusals import NotEnoughGold
from entrepot.systems.land.claims import is_claimed
from entrepot.systems.peoples.land import AnswerLandClaim, BuyLand, Unclaimed, land_price
from entrepot.systems.peoples.state import LandClaim
from entrepot.systems.settlements.workers import AssignWork
from entrepot.systems.units.pioneers import Improve
from tests.frontier import Frontier

DIFFICULTIES = ["discoverer", "explorer", "conquistador", "governor", "viceroy"]


def price(colonists=10, resource="", **settings):
    game = Frontier(**settings)
    game.colony(12, 4, people=colonists)
    return land_price(game.world, 0, game.home, game.mark(5, 4, resource=resource))


def test_the_price_of_land_by_difficulty():
    assert [price(difficulty=each) for each in DIFFICULTIES] == [195, 260, 325, 390, 455]
    computers = [price(difficulty=each, human=False) for each in DIFFICULTIES]
    assert computers == [300, 275, 250, 225, 200]


def test_land_is_cheaper_for_few_colonists_and_dearer_with_a_resource_alarm_or_a_capital():
    assert price(colonists=2) == (10 - 4) * 65 // 2
    assert price(resource="wheat") == 650
    assert price(alarm=50) == 975
    assert price(capital=True) == 975 // 2


@pytest.mark.parametrize(("level", "farthest"), [("camp", 5), ("city", 6), ("great_city", 7)])
def test_a_village_claims_the_land_within_its_radius(level, farthest):
    game = Frontier(level=level)

    assert is_claimed(game.world, 0, game.tile(farthest, 4))
    assert not is_claimed(game.world, 0, game.tile(farthest + 1, 4))


def test_no_claim_binds_those_who_have_not_met_the_nation():
    game = Frontier(met=False)

    assert not is_claimed(game.world, 0, game.tile(5, 4))
    assert game.refusal(BuyLand(game.tile(5, 4))) == Unclaimed()


def farming(**settings):
    game = Frontier(**settings)
    colony = game.colony(6, 4)
    game.do(AssignWork(colony.id, colony.colonists[0].id, "food", game.tile(5, 4)))
    return game, colony.colonists[0]


def test_a_new_colonist_keeps_off_claimed_land_unasked():
    game = Frontier()

    colony = game.colony(6, 4, people=8)
    game.settle()

    assert game.world.question(0) is None
    assert not any(is_claimed(game.world, 0, each.tile) for each in colony.colonists)


def test_paying_for_land_ends_the_claim_and_makes_the_next_tile_dearer():
    game, _ = farming(gold=500)
    before = land_price(game.world, 0, game.home, game.tile(5, 3))

    game.do(AnswerLandClaim("pay"))

    assert (game.nation.gold, game.alarm) == (500 - 195, 0)
    assert not is_claimed(game.world, 0, game.tile(5, 4))
    assert land_price(game.world, 0, game.home, game.tile(5, 3)) == before + 32


def test_working_land_unpaid_alarms_by_three_times_five_plus_the_difficulty():
    game, farmer = farming()

    assert game.refusal(AnswerLandClaim("pay")) == NotEnoughGold(195, 0)
    game.do(AnswerLandClaim("take"))

    assert (game.alarm, farmer.tile) == (3 * (5 + 2), game.tile(5, 4))


def test_cancelling_finds_the_colonist_other_work():
    game, farmer = farming()

    game.do(AnswerLandClaim("cancel"))

    assert farmer.job and farmer.tile != game.tile(5, 4)
    assert is_claimed(game.world, 0, game.tile(5, 4)) and game.alarm == 0


def test_a_pioneer_is_asked_before_the_work_and_a_road_alarms_when_it_is_finished():
    game = Frontier()
    pioneer = game.unit("pioneer", 5, 4, profession="hardy_pioneer")

    game.do(Improve(pioneer.id, "road"))
    assert game.world.asked(0, LandClaim) and pioneer.tools == 100
    game.do(AnswerLandClaim("take"))

    assert (pioneer.tools, game.alarm) == (80, 3 * (3 + 2))
