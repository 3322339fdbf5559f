"""What must hold whatever is traded."""

from hypothesis import given, settings
from hypothesis import strategies as st

from entrepot.lab.forecasts.plans import forecast
from entrepot.systems.europe import market
from entrepot.systems.europe.cargo import BuyCargo, SellCargo
from entrepot.systems.europe.docks import EquipOnDocks
from entrepot.systems.europe.events import PortPurchase, PortSale
from entrepot.systems.europe.invoices import buy_hold, sell_hold
from entrepot.systems.europe.rules import Quirk
from tests.home_port import HomePort
from tests.scenario import rules_of

quick = settings(max_examples=40, derandomize=True, deadline=None)
GOODS = list(rules_of("classic").goods)
NATIONS = ("england", "france", "spain", "netherlands")
levels = st.sampled_from(list(rules_of("classic").difficulties))
tons = st.one_of(st.just(1), st.just(100), st.integers(1, 100))


def trades(goods):
    return st.lists(st.tuples(st.booleans(), st.sampled_from(goods), tons), max_size=30)


def order(selling, ship, good, amount):
    return (SellCargo if selling else BuyCargo)(ship.id, good, amount)


@quick
@given(levels, trades(GOODS))
def test_prices_stay_in_range_and_move_at_most_a_step_an_update(level, deals):
    game = HomePort(difficulty=level, nations=NATIONS)
    world = game.world

    def moves_one_step(seat, update, *arguments):
        quotes = market.port_of(world, seat).quotes
        before = {good: quote.price for good, quote in quotes.items()}
        update(world, seat, *arguments)
        for good, row in world.rules.goods.items():
            assert row.min <= quotes[good].price <= row.max
            assert abs(quotes[good].price - before[good]) <= 1

    for selling, good, amount in deals:
        for _ in range(3):
            moves_one_step(0, sell_hold if selling else buy_hold, good, amount)
        world.state.turn += 1
        for seat in range(4):
            moves_one_step(seat, market.update_port)


@quick
@given(levels, st.integers(0, 75), trades(["silver", "tools", "cloth"]))
def test_every_trade_conserves_gold_and_goods(level, tax, deals):
    game = HomePort(difficulty=level, tax=tax, gold=5000)
    start = {"silver": 150, "tools": 50, "cloth": 100}
    ship = game.unit("galleon", **start)

    for selling, good, amount in deals:
        command = order(selling, ship, good, amount)
        if game.refusal(command):
            continue
        quote = (market.bid if selling else market.ask)(game.world, 0, good)
        wealth = game.nation.gold + game.port.war_chest
        game.do(command)
        paid = amount * quote if selling else -amount * quote
        assert game.nation.gold + game.port.war_chest == wealth + paid
        assert game.nation.gold >= 0
        for each, held in start.items():
            assert ship.cargo.get(each, 0) + game.port.quotes[each].net_sold == held


EQUIPMENT = ["tools", "muskets", "horses", "silver"]
ROLES = ["colonist", "pioneer", "soldier", "scout", "dragoon"]
deal = st.tuples(st.booleans(), st.sampled_from(EQUIPMENT), tons, st.integers(1, 6))
dock_deal = st.sampled_from(ROLES)


@quick
@given(levels, trades(EQUIPMENT), st.lists(st.one_of(deal, dock_deal), max_size=20))
def test_with_mended_quirks_no_turn_that_ends_with_the_same_goods_makes_gold(level, earlier, moves):
    game = HomePort(difficulty=level, gold=10**6, mended=list(Quirk), prices={"muskets": 10})
    ships = {good: game.unit("galleon", **{good: 300}) for good in EQUIPMENT}
    people = [game.unit("colonist") for _ in range(8)]

    def attempt(command):
        if not game.refusal(command):
            game.do(command)

    for selling, good, amount in earlier:
        attempt(order(selling, ships[good], good, amount))
    game.end_turn()
    gold = game.nation.gold
    held = {good: ship.cargo.get(good, 0) for good, ship in ships.items()}

    for move in [*moves, "colonist"]:
        if move in ROLES:
            for person in people:
                attempt(EquipOnDocks(person.id, move))
        else:
            selling, good, amount, times = move
            for _ in range(times):
                attempt(order(selling, ships[good], good, amount))
    for good, ship in ships.items():
        if extra := ship.cargo.get(good, 0) - held[good]:
            game.do(order(extra > 0, ship, good, abs(extra)))

    assert game.nation.gold <= gold


steps = st.one_of(
    st.builds(lambda n: {"wait": n}, st.integers(1, 2)),
    st.builds(
        lambda verb, good, amount: {verb: good, "tons": amount},
        st.sampled_from(["sell", "buy"]),
        st.sampled_from(["silver", "cloth", "coats", "furs", "tools", "sugar"]),
        tons,
    ),
)


@settings(quick, max_examples=25)
@given(levels, st.sampled_from(NATIONS), st.integers(0, 75), st.lists(steps, max_size=12))
def test_trades_in_a_game_move_prices_exactly_as_the_forecast_says(level, nation, tax, plan):
    game = HomePort(difficulty=level, nations=NATIONS, human=False, tax=tax, gold=10**6)
    world, seat = game.world, NATIONS.index(nation)
    trader = world.nation(seat)
    trader.handicap, trader.tax, trader.gold = "none", tax, 10**6
    world.state.cursor.seat = seat
    document = {"kind": "port", "difficulty": level, "nation": nation, "tax": tax, "steps": plan}
    expected = forecast(document).steps

    for step, outcome in zip(plan, expected, strict=True):
        gold = trader.gold
        if "wait" in step:
            game.play_round(seat, step["wait"])
        else:
            good = step.get("sell") or step["buy"]
            ship = game.unit("galleon", seat=seat, **{good: 100})
            events = game.do(order("sell" in step, ship, good, step["tons"]), seat)
            assert any(isinstance(event, PortSale | PortPurchase) for event in events)
            assert trader.gold - gold == outcome.net
        assert {good: game.bid(good, seat) for good in GOODS} == outcome.bids
