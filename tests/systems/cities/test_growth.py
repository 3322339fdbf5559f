"""Growth, settlers, colonists and the limits that a plague sets."""

from entrepot.systems.cities.urban import NoCitizenToSpare, settler_price
from entrepot.systems.land.nations import add_nation
from entrepot.systems.settlements.equipment import CitizensStay, LeaveSettlement
from entrepot.systems.settlements.food import food_for_birth, give_birth
from entrepot.systems.settlements.founding import (
    BadSite,
    FoundSettlement,
    NoMoreColonies,
    NotAFounder,
)
from entrepot.systems.settlements.projects import SetProject, project_cost
from entrepot.systems.settlements.roster import transfer_settlement
from tests.systems.cities.home import finish, homeland


def test_a_new_citizen_costs_40_food_and_6_a_head_and_joins_the_settlement():
    game = homeland()
    hungry, fed = game.colony(4, 4, people=5, food=69), game.colony(8, 4, people=5, food=72)

    give_birth(game.world, hungry)
    give_birth(game.world, fed)

    assert (hungry.population, fed.population) == (5, 6)
    assert fed.stock["food"] == 2
    assert not game.world.units_of(0)


def test_only_a_settler_founds_a_settlement():
    game = homeland()
    colonist, settler = game.unit("colonist", 4, 4), game.unit("settler", 4, 4)

    assert game.refusal(FoundSettlement(colonist.id)) == NotAFounder(["settler"])
    game.do(FoundSettlement(settler.id))
    assert game.world.settlement_at[game.tile(4, 4)].population == 1


def test_settlements_stand_four_tiles_apart():
    game = homeland()
    game.colony(4, 4)

    assert isinstance(game.refusal(FoundSettlement(game.unit("settler", 7, 4).id)), BadSite)
    assert game.refusal(FoundSettlement(game.unit("settler", 8, 4).id)) is None


def test_a_settler_costs_100_hammers_and_20_more_for_each_settlement_over_three():
    game = homeland()
    costs = []

    for x in (2, 6, 10, 14, 18):
        costs.append(project_cost(game.world, game.colony(x, 4), "settler").hammers)

    assert costs == [100, 100, 100, 120, 140]
    assert settler_price(game.world, 0) == 13 * 140


def test_a_settler_takes_the_least_skilled_citizen_and_never_the_last():
    game = homeland()
    city = game.colony(4, 4, people=["free_colonist", "expert_farmer"])

    finish(game, city, SetProject(city.id, "settler"))

    assert [unit.type for unit in game.world.units_of(0)] == ["settler"]
    assert [each.profession for each in city.colonists] == ["expert_farmer"]
    assert game.refusal(SetProject(city.id, "settler")) == NoCitizenToSpare()


def test_citizens_walk_out_of_a_colony_but_not_out_of_a_homeland_city():
    game = homeland()
    city, colony = game.colony(4, 4, people=2), game.colony(16, 4, people=2)

    assert game.refusal(LeaveSettlement(city.id, city.colonists[0].id)) == CitizensStay()
    assert game.refusal(LeaveSettlement(colony.id, colony.colonists[0].id)) is None


def test_a_city_builds_a_colonist_for_40_hammers_and_a_citizen_and_10_more_each_time():
    game = homeland()
    city = game.colony(4, 4, people=4)
    assert project_cost(game.world, city, "colonist").hammers == 40

    finish(game, city, SetProject(city.id, "colonist"))

    assert city.population == 3
    assert [unit.type for unit in game.world.units_of(0)] == ["colonist"]
    assert project_cost(game.world, city, "colonist").hammers == 50


def plagued():
    game = homeland()
    game.world.grant(game.nation, "disasters.plague")
    return game


def test_survivors_of_the_plague_need_twice_the_food_to_grow():
    game = plagued()

    assert food_for_birth(game.world, game.colony(4, 4, people=5)) == 2 * 70


def test_survivors_of_the_plague_never_have_more_than_two_settlements():
    game = plagued()
    game.colony(2, 4)
    game.do(FoundSettlement(game.unit("settler", 6, 4).id))
    prize = game.colony(16, 4, seat=1, people=3, silk=30)

    transfer_settlement(game.world, prize, 0)
    game.settle()

    assert isinstance(game.refusal(FoundSettlement(game.unit("settler", 10, 4).id)), NoMoreColonies)
    assert (prize.seat, prize.kind, prize.stock["silk"]) == (0, "outpost", 30)
    assert len(game.world.colonies_of(0)) == 2


def test_a_city_state_grows_only_as_far_as_its_housing_and_hoards_no_food():
    game = homeland()
    league = add_nation(game.world, "city_states", "League", "faction")
    city = game.colony(4, 4, seat=league.seat, people=7, food=500)

    game.end_turn(3)

    assert (city.population, city.stock["food"]) == (8, 40 + 6 * 8)
