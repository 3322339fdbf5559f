import pytest

from entrepot.kernel.refusals import NotEnoughGold
from entrepot.systems.cities.happiness import counted_settlements
from entrepot.systems.cities.tiles import specialists
from entrepot.systems.settlements.buildings import OnlyATown
from entrepot.systems.settlements.production import production
from entrepot.systems.settlements.projects import SetProject, SetQueue
from entrepot.systems.settlements.roster import remove_settlement
from entrepot.systems.settlements.workers import AssignWork, assign
from entrepot.systems.towns.events import TownFedCity, TownMade
from entrepot.systems.towns.orders import (
    AlreadyBuying,
    BuyInTown,
    CapitalStaysACity,
    FeedCities,
    MakeCity,
    MakeTown,
    SpecialityTooNew,
)
from entrepot.systems.towns.views import town_view
from entrepot.views.status import status_view
from tests.systems.cities.home import homeland


def realm(speciality="", x=9, people=3, **settings):
    """A capital at (2, 4), and a settlement that farms plains."""
    game = homeland(also=["towns", "europe"], **settings)
    game.capital, game.town = game.colony(2, 4), game.colony(x, 4, people=people)
    game.nation.capital = game.capital.id
    game.spare = production(game.world, game.town).net("food")
    if speciality:
        game.do(MakeTown(game.town.id, f"{speciality}_town"))
    return game


def test_any_settlement_but_the_capital_becomes_a_town_for_nothing():
    game = realm("market")

    assert game.happened(TownMade) and game.nation.gold == 0
    assert game.refusal(MakeTown(game.capital.id, "market_town")) == CapitalStaysACity()


def test_a_town_has_no_queue_no_specialists_and_asks_for_no_orders():
    game = realm()
    game.employ(game.town, "hammers")
    game.town.project, game.town.queue = "tavern", ["garden"]

    game.do(MakeTown(game.town.id, "growing_town"))

    id, first = game.town.id, game.town.colonists[0].id
    assert (game.town.project, game.town.queue, specialists(game.town)) == ("", [], [])
    orders = SetProject(id, "tavern"), SetQueue(id, []), AssignWork(id, first, "hammers")
    assert {game.refusal(each) for each in orders} == {OnlyATown()}
    assert id not in [chore.settlement for chore in status_view(game.world, 0).chores]


@pytest.mark.parametrize(("speciality", "percent"), [("bards", 100), ("mining", 150)])
def test_its_hammers_become_gold(speciality, percent):
    game = realm(speciality, x=5)
    feller = game.town.colonists[0]
    assign(game.world, game.town, feller, "lumber", game.tile(3, 3))

    made = production(game.world, game.town)

    lumber = made.workers[feller.id][1].total
    assert made.made["gold"].parts["hammers_sold"] == 2 * (lumber * percent // 100) > 0
    assert made.net("hammers") == made.net("lumber") == 0


def test_it_counts_half_toward_the_cap():
    game = realm("market")
    game.do(MakeTown(game.colony(14, 4).id, "market_town"))

    assert counted_settlements(game.world, 0) == 2


def test_making_it_a_city_costs_200_and_200_for_each_city_held():
    game = realm("market", gold=399)
    assert game.refusal(MakeCity(game.town.id)) == NotEnoughGold(400, 399)
    game.nation.gold = 400

    game.do(MakeCity(game.town.id))

    assert (game.nation.gold, game.town.grants) == (0, [])
    assert game.refusal(SetProject(game.town.id, "tavern")) is None


def test_the_speciality_changes_at_most_every_ten_turns():
    game = realm("market")
    game.world.state.turn += 9
    assert game.refusal(MakeTown(game.town.id, "camp_town")) == SpecialityTooNew(1)

    game.world.state.turn += 1
    game.do(MakeTown(game.town.id, "camp_town"))

    assert game.town.grants == ["towns.specialities.camp_town"]


def test_a_growing_town_has_half_as_much_again_to_grow_on():
    game = realm("growing")

    assert production(game.world, game.town).net("food") == game.spare * 3 // 2 > game.spare


@pytest.mark.parametrize(("x", "lost"), [(12, 0), (16, 0), (17, 10), (21, 10)])
def test_a_farming_town_stops_growing_and_feeds_a_city_less_a_tenth_for_five_tiles_past_ten(
    x, lost
):
    game = realm("farming", x=x, people=5)
    game.town.stock["food"] = 500
    own = production(game.world, game.capital).net("food")
    (forecast,) = town_view(game.world, 0, game.town.id).carts

    game.end_turn()

    sent = game.spare - game.spare * lost // 100
    assert game.capital.stock["food"] - own == sent == forecast.food > 9
    assert (game.town.population, game.town.stock["food"]) == (5, 500)


def test_the_cities_that_the_player_picks_share_the_food():
    game = realm("farming")
    east = game.colony(18, 4)
    assert game.refusal(FeedCities(game.town.id, [game.town.id])).what == "city_of_yours"

    game.do(FeedCities(game.town.id, [game.capital.id, east.id]))
    game.end_turn()

    shares = [each.food for each in game.happened(TownFedCity)]
    assert len(shares) == 2 and sum(shares) == game.spare and abs(shares[0] - shares[1]) <= 1


def test_half_a_camps_spare_food_raises_militia_up_to_one_for_three_citizens():
    game = realm("camp")
    town = game.world.state.towns.towns[game.town.id]

    game.end_turn()
    assert town.rations == game.spare // 2
    town.rations = 39
    game.end_turn()

    assert [unit.type for unit in game.world.units_of(0)] == ["militia"]
    assert "militia" not in production(game.world, game.town).used["food"].parts


def test_a_town_buys_at_13_gold_a_hammer_and_has_it_next_turn():
    game = realm("market", gold=13 * 48)

    game.do(BuyInTown(game.town.id, "tavern"))

    assert game.nation.gold == 0
    assert game.refusal(BuyInTown(game.town.id, "garden")) == AlreadyBuying()
    game.end_turn()
    assert "tavern" in game.town.buildings and game.town.project == ""


def test_a_town_that_is_all_a_nation_has_left_is_a_city():
    game = realm("farming")
    game.end_turn()

    remove_settlement(game.world, game.capital, "abandoned")
    game.settle()

    assert game.refusal(SetProject(game.town.id, "tavern")) is None


def test_the_computer_makes_a_town_when_it_is_at_the_cap():
    game = realm(x=6, people=5)
    game.colony(10, 4, people=6)
    for x, y in ((14, 2), (14, 6), (18, 2), (18, 6)):
        game.colony(x, y)

    game.autoplay()

    assert [each.settlement for each in game.happened(TownMade)] == [game.town.id]
