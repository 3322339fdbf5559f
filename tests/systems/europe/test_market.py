import pytest

from entrepot.kernel.refusals import NotEnoughGold, NotEnoughGoods, OutOfRange, Unknown
from entrepot.systems.europe import market
from entrepot.systems.europe.cargo import BuyCargo, SellCargo
from entrepot.systems.europe.events import PortSale, PriceChanged
from entrepot.systems.europe.outlook import bids_ahead, spread_sale, tons_to_move
from entrepot.systems.europe.refusals import NotInPort
from entrepot.systems.units.cargo import NoRoom
from tests.home_port import FINISHED, HomePort
from tests.scenario import Scenario

LEVELS = ["discoverer", "explorer", "conquistador", "governor", "viceroy"]


def sell(game, good, tons):
    game.do(SellCargo(game.unit("galleon", **{good: tons}).id, good, tons))
    sale = game.happened(PortSale)[-1]
    return sale.gross, sale.tax, sale.net


def test_100_furs_at_a_bid_of_5_and_10_percent_net_450_and_leave_the_price():
    game = HomePort(tax=10, prices={"furs": 6})

    assert sell(game, "furs", 100) == (500, 50, 450)
    assert (game.nation.gold, game.port.war_chest, game.bid("furs")) == (450, 50, 5)


def test_100_silver_lower_the_bid_at_once_and_on_the_next_two_turns():
    game = HomePort(tax=20)

    assert sell(game, "silver", 100) == (1900, 380, 1520)
    bids = [game.bid("silver")]
    for _ in range(4):
        game.end_turn()
        bids.append(game.bid("silver"))

    assert bids == [18, 17, 16, 16, 16]
    assert [e.bid for e in game.happened(PriceChanged) if e.good == "silver"] == [18, 17, 16]


def test_six_holds_of_silver_fetch_9900_and_the_bid_is_1_twelve_turns_later():
    game = HomePort()

    sell(game, "silver", 600)
    assert [sale.gross for sale in game.happened(PortSale)] == [1900, 1800, 1700, 1600, 1500, 1400]
    game.end_turn(11)
    assert game.bid("silver") == 2
    game.end_turn()
    assert game.bid("silver") == 1


def test_tax_is_rounded_down():
    assert sell(HomePort(tax=10, prices={"ore": 4}), "ore", 7) == (21, 2, 19)


@pytest.mark.parametrize(
    ("good", "tons"),
    {
        "food": 200,
        "sugar": 300,
        "tobacco": 400,
        "cotton": 300,
        "furs": 1000,
        "ore": 400,
        "silver": 25,
        "trade_goods": 300,
    }.items(),
)
def test_so_many_tons_fill_a_counter_to_the_threshold_of_a_fall(good, tons):
    game = HomePort()

    market.record_sale(game.world, 0, good, tons)

    assert game.counter(good) == 100 * game.world.rules.goods[good].fall


@pytest.mark.parametrize(("level", "push"), list(zip(LEVELS, [68, 84, 100, 116, 132], strict=True)))
def test_100_food_push_harder_on_harder_levels_but_a_computer_always_68(level, push):
    game = HomePort(difficulty=level)

    assert market.push_of(game.world, 0, "food", 100) == push
    assert market.push_of(game.world, 1, "food", 100) == 68


def test_the_difficultys_share_of_a_push_is_rounded_toward_zero():
    assert market.push_of(HomePort(difficulty="discoverer").world, 0, "food", 7) == 7 - 2


def test_amsterdam_feels_two_thirds_of_a_sale_and_all_of_a_purchase():
    game = HomePort(nations=("france", "spain", "netherlands"), gold=1000)

    sell(game, "furs", 100)
    game.do(BuyCargo(game.unit("caravel").id, "tools", 100))

    assert [game.counter("furs", seat) for seat in (1, 2)] == [200, 133]
    assert [game.counter("tools", seat) for seat in (1, 2)] == [-100, -100]


def test_amsterdam_drifts_twice_as_fast_on_odd_turns():
    game = HomePort(nations=("netherlands", "spain"))
    counters = []
    for _ in range(3):
        game.end_turn()
        counters.append(game.counter("ore"))

    assert counters == [-14, -21, -35]


def test_a_computer_pays_no_tax_and_its_price_waits_for_the_next_update():
    game = HomePort(human=False, tax=50)

    assert sell(game, "silver", 100) == (1900, 0, 1900)
    assert game.bid("silver") == 19
    game.end_turn()
    assert game.bid("silver") == 18


@pytest.mark.parametrize(("level", "cap"), list(zip(LEVELS, [9, 7, 6, 4, 3], strict=True)))
def test_a_computers_muskets_are_held_cheap(level, cap):
    game = HomePort(difficulty=level, prices={"muskets": 15})

    game.end_turn()

    assert (game.bid("muskets"), game.bid("muskets", 1)) == (14, cap - 1)


@pytest.mark.parametrize(("turn", "bonus"), [(107, 2), (108, 1), (307, 1), (308, 0)])
def test_furs_count_half_and_are_wanted_more_in_earlier_centuries(turn, bonus):
    game = HomePort(turn=turn)

    targets = market.targets_of(game.world, game.memory)

    assert (targets["sugar"], targets["furs"], targets["rum"]) == (10, 21 + bonus, 12)


def test_flooding_one_finished_good_raises_the_others():
    game = HomePort()

    sell(game, "cloth", 600)
    game.end_turn(8)

    assert game.bid("cloth") <= 8 and game.bid("coats") >= 13


@pytest.mark.parametrize("seed", range(5))
def test_all_ports_start_alike_and_finished_goods_at_their_targets(seed):
    world = Scenario(seed=seed).world
    memory, (first, second) = world.state.europe.memory[""], world.state.europe.ports.values()

    assert first.quotes == second.quotes
    assert all(600 <= tons <= 1000 for tons in memory.values())
    total = sum(memory[good] for good in FINISHED)
    for good, row in world.rules.goods.items():
        low, high = [3 * total // memory[good]] * 2 if good in FINISHED else row.start
        assert low <= first.quotes[good].price <= high


def test_a_trade_is_refused_with_its_cause():
    game = HomePort(gold=199)
    ship, far = game.unit("caravel", furs=10), game.unit("caravel", 9, 3, furs=10)

    assert game.refusal(BuyCargo(ship.id, "tools", 100)) == NotEnoughGold(200, 199)
    assert game.refusal(BuyCargo(ship.id, "tools", 101)) == NoRoom(ship.id)
    assert game.refusal(BuyCargo(ship.id, "tools", -1)) == OutOfRange("tons", 1, 100)
    assert game.refusal(BuyCargo(ship.id, "bells", 1)) == Unknown("good", "bells")
    assert game.refusal(SellCargo(ship.id, "furs", 11)) == NotEnoughGoods("furs", 11, 10)
    assert game.refusal(SellCargo(far.id, "furs", 10)) == NotInPort()


@pytest.mark.parametrize("good", ["silver", "furs", "cloth", "trade_goods"])
def test_the_tons_said_to_move_a_price_are_the_fewest_that_do(good):
    prices = {"furs": 6, "trade_goods": 3}
    tons = tons_to_move(HomePort(prices=prices).world, 0, good, selling=True)
    falls = []
    for amount in (tons - 1, tons):
        game = HomePort(prices=prices)
        before = game.bid(good)
        sell(game, good, amount)
        falls.append(before - game.bid(good))

    assert falls == [0, 1]


def test_the_planner_and_the_outlook_say_what_the_game_then_does():
    game = HomePort(tax=15, nations=("netherlands", "england", "spain"))
    plan = spread_sale(game.world, 0, "cloth", 550, visits=3, apart=2)
    assert [sale.tons for sale in plan] == [200, 200, 150]

    for sale in plan:
        gold = game.nation.gold
        sell(game, "cloth", sale.tons)
        assert game.nation.gold - gold == sale.invoice.net
        ahead = bids_ahead(game.world, 0, "cloth", 2)
        game.end_turn(2)
        assert game.bid("cloth") == ahead[-1]
