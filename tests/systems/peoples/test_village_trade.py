import pytest

from entrepot.systems.peoples.buying import AnswerWares
from entrepot.systems.peoples.calling import NotBesideVillage, WrongCaller
from entrepot.systems.peoples.events import VisitorKilled, WagonTurnedAway
from entrepot.systems.peoples.market import fade_glut, market_of, wares
from entrepot.systems.peoples.selling import (
    AlreadyHaggled,
    AnswerSale,
    NotWanted,
    OfferCargo,
    ShipsUnwelcome,
)
from entrepot.systems.peoples.state import SaleOffer, WaresOffer
from tests.frontier import PLAIN, Frontier


def test_supply_and_demand_follow_from_the_country_round_a_village():
    # 25 plains: food 125, cold 50, cotton 25. A village has level 1 and n = 6.
    game = Frontier()

    supply, demand = market_of(game.world, game.home)

    assert (supply["food"], demand["food"]) == (7 * 125 // 6 - 50 // 2, 1)
    assert (supply["cotton"], demand["cotton"]) == (25 - 26 // 2, 26 - 25 // 2)
    assert (supply["cloth"], demand["cloth"]) == (1, 50 - 26 // 2)
    wanted = {good: demand[good] for good in ("rum", "cigars", "trade_goods", "tools", "muskets")}
    assert wanted == {"rum": 32, "cigars": 36, "trade_goods": 35, "tools": 50, "muskets": 24}
    assert wares(game.world, market_of(game.world, game.home)) == ["cotton", "cloth"]


def test_a_capital_wants_more_and_a_glut_sates_until_it_fades():
    game = Frontier(capital=True)
    game.stocks.glut["rum"] = 150

    assert market_of(game.world, game.home).demand["muskets"] == 36
    assert market_of(game.world, game.home).demand["rum"] == 32 - 4
    fade_glut(game.stocks, 2)
    assert market_of(game.world, game.home).demand["rum"] == 32 - 2


def test_only_cities_mine_silver():
    hills = PLAIN.replace("~..............~==", "~..^...........~==")
    village, city = Frontier(hills), Frontier(hills, level="city")

    assert market_of(village.world, village.home).supply["silver"] == 0
    assert market_of(city.world, city.home).supply["silver"] == 4 * 5 + 2 * 5


def offering(good, tons=100, rolls=(3, 0, 0), **settings):
    game = Frontier(**settings)
    wagon = game.unit("wagon_train", 5, 4, **{good: tons})
    game.roll(*rolls)
    game.do(OfferCargo(wagon.id, game.home.id, good))
    return game, wagon


@pytest.mark.parametrize(("good", "gold"), [("muskets", 735), ("horses", 835)])
def test_what_a_camp_offers_for_a_hold(good, gold):
    game, _ = offering(good, level="camp", difficulty="discoverer")

    assert game.world.asked(0, SaleOffer).gold == gold


def test_a_sale_is_untaxed_and_calms_by_twice_the_patience():
    game, wagon = offering("rum", alarm=20)
    game.nation.tax, game.home.grudges[0] = 50, 120

    game.do(AnswerSale("accept"))

    assert game.nation.gold == (2 * 32 * (2 + 7 + 3) + 15) // 2
    assert game.alarm == 20 - 2 * ((32 + 4) // 4 - 4)
    assert (wagon.cargo, wagon.moves, game.home.grudges) == ({}, 0, {})


def test_a_gift_of_muskets_calms_more_and_arms_the_nation():
    game, _ = offering("muskets", tons=10, alarm=20)

    game.do(AnswerSale("give"))

    assert (game.nation.gold, game.stocks.lots) == (0, 1)
    assert game.alarm == 20 - 4 * ((24 + 4) // 4 - 4 + 1)


def test_fifty_horses_make_two_herds():
    game, _ = offering("horses", tons=50)

    game.do(AnswerSale("accept"))

    assert (game.stocks.herds, game.stocks.horses) == (2, 12)


def test_a_haggle_that_works_raises_the_offer_and_rules_out_a_gift():
    game, _ = offering("rum", rolls=(3, 0, 0, 3, 40))

    game.do(AnswerSale("haggle"))

    assert game.world.asked(0, SaleOffer).gold == 391 + 40
    assert game.refusal(AnswerSale("give")) == AlreadyHaggled()


def test_a_haggle_that_fails_ends_the_visit_and_spoils_the_good():
    game, wagon = offering("rum", rolls=(3, 0, 0, 2))

    game.do(AnswerSale("haggle"))

    wagon.moves = 3
    assert (game.alarm, game.world.question(0), wagon.cargo) == (1, None, {"rum": 100})
    assert isinstance(game.refusal(OfferCargo(wagon.id, game.home.id, "rum")), NotWanted)


@pytest.mark.parametrize("good", ["food", "cotton", "silver", "rum"])
def test_food_wares_unwanted_goods_and_the_last_one_sold_are_refused(good):
    game = Frontier()
    game.home.last_sold = "rum"
    wagon = game.unit("wagon_train", 5, 4, **{good: 100})

    assert isinstance(game.refusal(OfferCargo(wagon.id, game.home.id, good)), NotWanted)


def test_only_a_carrier_beside_the_village_can_trade():
    game = Frontier()
    far, walker = game.unit("wagon_train", 6, 4, rum=100), game.unit("colonist", 5, 4)

    assert game.refusal(OfferCargo(far.id, game.home.id, "rum")) == NotBesideVillage()
    assert game.refusal(OfferCargo(far.id, 999, "rum")) == NotBesideVillage()
    assert isinstance(game.refusal(OfferCargo(walker.id, game.home.id, "rum")), WrongCaller)


def test_a_ship_buys_a_quarter_as_much_and_is_refused_at_a_grudge_of_64():
    game = Frontier()
    shore = game.village(8, 1)
    ship = game.unit("caravel", 8, 0, rum=100, cigars=100)
    game.do(OfferCargo(ship.id, shore.id, "rum"))
    game.do(AnswerSale("accept"))
    assert game.world.asked(0, WaresOffer).tons == 25

    game.do(AnswerWares("leave"))
    ship.moves, shore.grudges[0] = 3, 64
    assert game.refusal(OfferCargo(ship.id, shore.id, "cigars")) == ShipsUnwelcome()


@pytest.mark.parametrize(("roll", "fate"), [(80, VisitorKilled), (160, WagonTurnedAway)])
def test_a_wagon_at_war_may_be_lost_or_turned_away(roll, fate):
    game, wagon = offering("rum", rolls=[roll], alarm=80)

    assert game.happened(fate)
    assert (wagon.id in game.world.state.units) == (fate is WagonTurnedAway)


def shopping():
    game, wagon = offering("rum", rolls=(3, 0, 0, 100, 1))
    game.do(AnswerSale("accept"))
    return game, wagon


def test_after_a_sale_as_many_tons_of_a_ware_can_be_bought():
    game, wagon = shopping()

    game.do(AnswerWares("buy", "cotton"))

    assert wagon.cargo == {"cotton": 100}
    assert game.nation.gold == 391 - (200 + 100 - 4 * 12 + 10 * (2 + 1))
    assert game.world.question(0) is None


def test_haggling_over_a_ware_takes_a_quarter_off_or_loses_it():
    game, _ = shopping()
    game.roll(4, 2, 3)

    game.do(AnswerWares("haggle", "cotton"))
    assert game.world.asked(0, WaresOffer).prices == {"cotton": 282 - 70}
    game.do(AnswerWares("haggle", "cotton"))
    assert (game.world.question(0), game.alarm) == (None, 2)


def test_being_unable_to_pay_gives_offence():
    game, wagon = shopping()
    game.nation.gold = 0

    game.do(AnswerWares("buy", "cotton"))

    assert (wagon.cargo, game.alarm) == ({}, 1)
