"""Demand, payouts, happiness and monopolies."""

import pytest

from entrepot.core.files import BadInput
from entrepot.lab.forecasts.plans import forecast
from entrepot.systems.cities.happiness import happiness
from entrepot.systems.demand.events import GoodsTurnedIn, MonopolyGranted, MonopolyLost
from entrepot.systems.demand.markets import NotDemanded, demanded_goods, is_luxury
from entrepot.systems.demand.monopolies import hand_over, monopolies_of, reward_monopolists
from entrepot.systems.demand.orders import SetStandingOrder
from entrepot.systems.demand.state import LandDemand, Market, StandingOrder
from entrepot.systems.settlements.roster import transfer_settlement
from entrepot.systems.warehouses.launching import LaunchConvoy
from entrepot.systems.warehouses.rules import FLEET
from tests.scenario import rules_of
from tests.three_lands import ThreeLands

RULES = rules_of("exploration")


def selling_wine(tons, stock=100):
    """Seat 0 turns wine in from an outpost in the jungle land, which demands 6 tons at 6 gold."""
    game = ThreeLands()
    game.depot = game.outpost(12, 6, wine=stock)
    game.do(SetStandingOrder("jungle", "wine", "tons", tons))
    return game


def rival_sells_wine(game, tons):
    game.outpost(16, 6, seat=1, wine=100)
    game.world.state.commerce.orders[1] = [StandingOrder("jungle", "wine", "tons", tons)]


def test_a_land_demands_the_other_lands_eight_the_four_universal_and_four_crafts():
    goods = demanded_goods(RULES, "jungle")

    assert {good for good in goods if not is_luxury(RULES, good)} == {
        *("wool", "salt", "tin", "wine", "whales", "silver", "sugar", "furs"),
        *("gold_ore", "tea", "wood", "fish"),
    }
    assert set(goods[12:]) == {"warm_shirts", "dishware", "ambergris", "rum"}
    refusal = ThreeLands().refusal(SetStandingOrder("jungle", "silk", "meet_demand"))
    assert refusal == NotDemanded("jungle", "silk")


def test_demand_grows_with_population_and_luxury_demand_with_specialists():
    game = ThreeLands()
    for x in (11, 16):
        town = game.colony(x, 4, people=12)
        game.employ(town, *["bells"] * 3, "hammers", *[""] * 8)

    game.end_turn()

    assert game.market("jungle", "wine").rounds[-1].demand == 6 + 24 // 12
    assert game.market("jungle", "rum").rounds[-1].demand == 2 + 8 // 8
    assert game.market("maritime", "wine").rounds[-1].demand == 6


@pytest.mark.parametrize(("tons", "gold"), [(6, 36), (1, 10), (18, 54)])
def test_the_price_is_the_base_when_demand_is_met_higher_in_want_and_lower_in_a_glut(tons, gold):
    game = selling_wine(tons)

    game.end_turn()

    assert (game.nation.gold, game.depot.stock["wine"]) == (gold, 100 - tons)
    assert game.happened(GoodsTurnedIn) == [GoodsTurnedIn(0, tons, 1, gold, 0)]


def test_the_demand_is_divided_among_all_who_turn_in():
    game = selling_wine(4)
    rival_sells_wine(game, 8)

    game.end_turn()

    sales = game.market("jungle", "wine").rounds[-1].sales
    assert (sales[0].payout, sales[1].payout) == (2 * 6 * 6 * 4 // 18, 2 * 6 * 6 * 8 // 18)


def test_meet_demand_turns_in_the_demand_and_best_price_holds_back_from_a_full_market():
    game = selling_wine(1)
    game.do(SetStandingOrder("jungle", "wine", "meet_demand"))
    game.end_turn()
    assert game.depot.stock["wine"] == 94

    game.do(SetStandingOrder("jungle", "wine", "best_price"))
    rival_sells_wine(game, 6)
    game.end_turn(2)
    assert game.depot.stock["wine"] == 94 - 3 - 0


def test_turn_ins_are_taxed_and_boycotted_only_in_the_homeland():
    game = selling_wine(6)
    game.nation.tax = 50
    game.world.state.europe.ports[0].boycotts += ["wine", "dyes"]
    game.capital.stock.update(silk=6, dyes=6)
    for good in ("silk", "dyes"):
        game.do(SetStandingOrder("inland_sea", good, "meet_demand"))

    game.end_turn()

    assert game.nation.gold == 36 + 42 // 2
    assert game.capital.stock["dyes"] == 6


def test_a_mysterie_adds_a_tenth_to_what_is_turned_in_from_it():
    game = ThreeLands()
    game.quay(12, 6, "mysterie", silver=6)
    game.do(SetStandingOrder("jungle", "silver", "meet_demand"))

    game.end_turn()

    assert game.nation.gold == 54 + 5


def test_a_fleet_turns_goods_in_at_a_foreign_settlement_at_peace_and_links_the_two():
    game = ThreeLands()
    market = game.colony(10, 6, seat=1)
    game.mark(10, 6)
    game.capital.stock["wine"] = 54
    launch = LaunchConvoy(game.capital.id, FLEET, {"wine": 54}, market.id)
    assert game.refusal(launch)

    game.make_peace()
    game.do(SetStandingOrder("jungle", "wine", "tons", 18))
    game.do(launch)
    game.end_turn(3)

    assert (game.nation.gold, game.units(FLEET)) == (3 * 54, [])
    assert [(k.a, k.b) for k in game.world.state.shipping.links] == [(game.capital.id, market.id)]


def test_met_demand_gives_homeland_cities_up_to_4_happiness_and_luxuries_3():
    game = ThreeLands()
    before = happiness(game.world, game.capital).total
    goods = demanded_goods(RULES, "inland_sea")
    for good in goods[:6] + goods[12:]:
        game.capital.stock[good] = 50
        game.do(SetStandingOrder("inland_sea", good, "tons", 50))

    game.end_turn()

    assert happiness(game.world, game.capital).total == before + 4 * 6 // 12 + 3


def test_half_the_demand_on_7_turns_wins_the_monopoly():
    game = selling_wine(3)

    game.end_turn(6)
    assert not game.happened(MonopolyGranted)
    game.end_turn()
    assert monopolies_of(game.world, 0) == [("jungle", "wine")]


def test_less_than_half_the_demand_or_a_tie_wins_nothing():
    short, tied = selling_wine(2), selling_wine(4)
    rival_sells_wine(tied, 4)

    for game in (short, tied):
        game.end_turn(11)
        assert not game.happened(MonopolyGranted)


@pytest.mark.parametrize(("ordered", "sold", "gold"), [(6, 4, 48), (2, 2, 30)])
def test_the_holder_sells_three_quarters_of_demand_at_double_and_dearer_if_less(
    ordered, sold, gold
):
    game = selling_wine(3)
    game.end_turn(7)
    rival_sells_wine(game, 10)
    game.do(SetStandingOrder("jungle", "wine", "tons", ordered))

    game.end_turn()

    sales = game.market("jungle", "wine").rounds[-1].sales
    assert (sales[0].tons, sales[0].payout) == (sold, gold)
    assert sales[1].payout == 2 * 6 * 6 * 10 // (6 + 10 + sold)
    assert game.depot.stock["wine"] == 100 - 21 - sold


def test_a_monopoly_is_lost_when_supply_falls_below_half_of_demand():
    game = selling_wine(3, stock=30)

    game.end_turn(10)
    assert not game.happened(MonopolyLost)
    game.end_turn()
    assert game.happened(MonopolyLost)[0].cause == "too_little_was_supplied"


@pytest.mark.parametrize(("tons", "holder"), [(4, 0), (5, 1)])
def test_a_rival_takes_a_monopoly_with_a_quarter_more(tons, holder):
    game = selling_wine(4)
    game.end_turn(7)
    rival_sells_wine(game, tons)

    game.end_turn(12)

    assert game.market("jungle", "wine").holder == holder


def hold(game, count):
    markets = [(land, good) for land in RULES.lands for good in demanded_goods(RULES, land)[:12]]
    lands = game.world.state.commerce.lands = {land: LandDemand() for land in RULES.lands}
    for land, good in markets[:count]:
        lands[land].markets[good] = Market(holder=0)
    reward_monopolists(game.world)


def test_eight_monopolies_complete_the_economic_legacy():
    game = ThreeLands()

    hold(game, 7)
    assert not game.nation.legacies
    hold(game, 8)
    assert game.nation.legacies == ["economic"]


def test_twenty_monopolies_held_for_10_turns_win_the_game():
    game = ThreeLands()
    for count in [20] * 10 + [19] + [20] * 10:
        hold(game, count)
    assert game.world.state.ending is None

    hold(game, 20)

    assert (game.world.state.ending.kind, game.world.state.ending.winner) == ("economic", 0)


def test_crafts_are_no_monopolies():
    game = ThreeLands()
    game.outpost(12, 6, rum=100)
    game.do(SetStandingOrder("jungle", "rum", "meet_demand"))

    game.end_turn(10)

    assert (game.nation.gold, monopolies_of(game.world, 0)) == (10 * 2 * 12, [])


def test_when_a_nation_splits_a_monopoly_goes_to_the_half_that_supplied_it():
    game = selling_wine(3)
    game.capital.stock["silk"] = 100
    game.do(SetStandingOrder("inland_sea", "silk", "meet_demand"))
    game.end_turn(7)

    transfer_settlement(game.world, game.depot, 1)
    hand_over(game.world, 0, 1)
    game.end_turn(5)

    assert monopolies_of(game.world, 0) == [("inland_sea", "silk")]
    assert monopolies_of(game.world, 1) == [("jungle", "wine")]


def test_the_forecast_shares_a_market_between_a_monopolist_and_a_rival():
    plan = {"kind": "demand", "base_price": 6, "demand": 20, "monopolist": "spain"}

    outcome = forecast({**plan, "turned_in": {"spain": 18, "england": 10}})

    assert outcome.sold == {"spain": 15, "england": 10}
    assert outcome.payouts == {"spain": 180, "england": 53}


def test_the_forecast_of_an_empty_market_pays_nothing():
    outcome = forecast({"kind": "demand", "base_price": 6, "demand": 0, "turned_in": {"ming": 0}})

    assert outcome.payouts == {"ming": 0}


def test_the_forecast_names_a_misspelt_monopolist():
    plan = {"kind": "demand", "base_price": 6, "demand": 20, "turned_in": {"spain": 18}}

    with pytest.raises(BadInput, match=r"monopolist.*spian"):
        forecast({**plan, "monopolist": "spian"})


def test_the_player_gets_a_summary_of_the_turns_sales():
    game = ThreeLands()
    game.capital.stock |= {"silk": 50, "tea": 50}
    for good in ("silk", "tea"):
        game.do(SetStandingOrder("inland_sea", good, "tons", 3))

    game.end_turn()

    # Of a demand of 6, at base prices of 7 and 5.
    gold = 2 * 7 * 6 * 3 // 9 + 2 * 5 * 6 * 3 // 9
    assert game.happened(GoodsTurnedIn) == [GoodsTurnedIn(0, 6, 2, gold, 0)]
