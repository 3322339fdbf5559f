"""Happiness, a city's yields, and what differs from land to land."""

import pytest

from entrepot.systems.advances.study import learn
from entrepot.systems.cities.events import DepositFound, Overpopulation, WonderFound
from entrepot.systems.cities.happiness import happiness, yield_loss
from entrepot.systems.demand.state import LandDemand
from entrepot.systems.land.sight import reveal
from entrepot.systems.land.state import LateDeposit, WonderSite
from entrepot.systems.land.tiles import deposit_at
from entrepot.systems.land.yields import centre_yields, tile_yield
from entrepot.systems.settlements.liberty import morale, sentiment
from entrepot.systems.settlements.production import production
from tests.systems.cities.home import homeland


def test_happiness_is_6_and_buildings_less_half_the_people_and_a_fifteenth_of_the_tax():
    game = homeland()
    game.nation.tax = 31
    city = game.colony(4, 4, people=7, buildings=["tavern"])

    assert happiness(game.world, city).total == 6 + 3 - 3 - 2


@pytest.mark.parametrize(("people", "cost"), [(8, 0), (9, -5), (10, -5), (11, -10)])
def test_each_step_of_overpopulation_costs_5_happiness(people, cost):
    game = homeland()

    mood = happiness(game.world, game.colony(4, 4, people=people))

    assert mood.parts.get("overpopulation", 0) == cost


def test_the_player_is_told_once_when_a_city_outgrows_its_housing():
    game = homeland()
    city = game.colony(4, 4, people=9)

    game.end_turn(2)

    assert game.happened(Overpopulation) == [Overpopulation(0, city.id, 5)]


def test_each_settlement_over_the_cap_of_7_costs_3_happiness_until_a_civic_raises_it():
    game = homeland()
    cities = [game.colony(x, y) for x in (2, 6, 10, 14, 18) for y in (2, 6)]
    assert happiness(game.world, cities[0]).total == 6 - 3 * 3

    learn(game.world, 0, "colonial_charters")

    assert happiness(game.world, cities[0]).total == 6 - 3


def test_met_demand_cheers_homeland_cities_only():
    game = homeland(also=["warehouses", "demand"])
    game.world.state.commerce.lands["inland_sea"] = LandDemand(happiness=2, luxury_happiness=1)

    assert happiness(game.world, game.colony(4, 4)).total == 9
    assert happiness(game.world, game.colony(16, 4)).total == 6


def test_each_point_below_zero_costs_3_percent_of_all_but_food_up_to_60():
    game = homeland()
    city = game.colony(4, 4, people=12, lumber=50)
    game.employ(city, "hammers", "hammers", "hammers")
    made = production(game.world, city)

    assert yield_loss(game.world, city) == 30  # 6 - 6 - 10
    assert made.output("hammers") == 9 - 2
    assert made.output("food") == 3 + 9 * 5
    assert yield_loss(game.world, game.colony(9, 4, people=20)) == 60


def test_a_settlement_yields_2_gold_and_1_each_of_science_culture_and_influence():
    game = homeland()
    game.colony(4, 4)

    game.end_turn()

    nation = game.nation
    assert (nation.gold, nation.science, nation.culture, nation.influence) == (2, 1, 1, 1)


def test_buildings_citizens_and_specialists_add_to_science():
    game = homeland()
    city = game.colony(4, 4, people=4, buildings=["library"])
    game.employ(city, "science")

    assert production(game.world, city).output("science") == 1 + 1 + 2 + 3


def test_a_homeland_city_has_no_tories_no_rebels_and_a_morale_of_0():
    game = homeland()
    city, colony = game.colony(4, 4, people=8), game.colony(16, 4, people=8)
    assert (morale(game.world, city).total, morale(game.world, colony).total) == (0, -1)

    colony.rebel_bells = colony.bell_divisor

    assert sentiment(game.world, 0) == 100


def test_furs_come_only_from_the_maritime_land_and_are_halved_there():
    game = homeland("~f" + "." * 14 + "f.....~")
    effects = game.world.effects(0)

    def furs(x):
        return tile_yield(game.world, x, "furs", "expert_fur_trapper", 0, effects).total

    assert (furs(1), furs(16)) == (0, 6 // 2)
    assert "furs" not in centre_yields(game.world, 1, 0)


def test_a_wonder_gives_its_finder_culture_once_and_a_neighbour_2_happiness():
    game = homeland(explored=False)
    tile = game.tile(16, 4)
    game.world.state.geography.wonders.append(WonderSite("sky_pillar", tile))
    game.end_turn()
    assert game.nation.culture == 0

    reveal(game.world, 0, [tile])
    game.end_turn(2)

    assert game.nation.culture == 40
    assert len(game.happened(WonderFound)) == 1
    assert happiness(game.world, game.colony(14, 4)).total == 8


def test_a_late_deposit_appears_on_its_turn():
    game = homeland()
    city, tile = game.colony(4, 4), game.tile(5, 4)
    game.world.state.geography.late_deposits.append(LateDeposit(2, tile, "wool"))

    game.end_turn()
    assert deposit_at(game.world, tile) == ""
    game.end_turn()

    assert deposit_at(game.world, tile) == "wool"
    assert game.happened(DepositFound) == [DepositFound(0, "wool", tile, city.id)]
