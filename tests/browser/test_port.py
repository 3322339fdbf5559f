from playwright.sync_api import expect

from entrepot.systems.europe.taxes import raise_tax
from tests.home_port import HomePort


def test_a_tea_party_stops_the_sale_of_a_good_until_the_back_taxes_are_paid(player):
    game = HomePort(gold=4000, tax=10, prices={"furs": 6})
    game.town(furs=100)
    game.unit("caravel", furs=100)
    game.port.quotes["furs"].net_sold = 300
    raise_tax(game.world, 0, 5, "a_stamp_act")
    player.open(game.world)

    player.click("Hold a tea party")
    player.press("Shift+P")
    sell = player.button("Sell 100 Furs")
    expect(sell).to_be_disabled()
    sell.focus()
    expect(player.page.get_by_text("Furs is under boycott")).to_be_visible()
    player.press("Enter")
    assert player.gold == 4000

    player.click("Lift for 3,500")
    quote = player.page.get_by_role("table", name="Cargo").get_by_role("cell")
    assert quote.all_inner_texts()[1:4] == ["500", "50", "450"]
    assert player.violations() == []
    player.click("Sell 100 Furs")

    assert player.gold == 4000 - 3500 + 450


def test_goods_are_dragged_between_the_market_and_a_ship(player):
    game = HomePort(gold=200)
    game.unit("caravel", silver=10)
    player.open(game.world)
    player.press("Shift+P")
    market = player.page.get_by_role("table", name="Market")
    cargo = player.page.get_by_role("table", name="Cargo")

    market.get_by_role("row", name="Tools").drag_to(cargo)
    player.settle()
    assert player.gold == 0
    cargo.get_by_role("row", name="Silver").drag_to(market)
    player.settle()

    assert player.gold == 190


def test_several_units_are_bought_in_one_step(player):
    player.open(HomePort(gold=3500).world)
    player.press("Shift+P")
    player.page.get_by_role("tab", name="Recruit and buy").click()

    player.page.get_by_label("How many").last.fill("3")
    player.click("Buy 3 Caravel")

    assert player.gold == 500
    assert player.violations() == []


def test_a_route_is_drawn_up_and_a_ship_put_on_it(player):
    game = HomePort()
    game.town(furs=100)
    game.unit("caravel", 7, 3)
    player.open(game.world)
    page = player.page
    player.press("Shift+P")
    page.get_by_role("tab", name="Trade routes").click()

    player.click("New route")
    page.get_by_label("Name").fill("<b>Fur run</b>")
    page.get_by_label("Stop 1: load").select_option("furs")
    expect(player.button("Do not unload Furs")).to_be_visible()  # at the next stop, unasked
    player.settle()
    assert player.violations() == []
    player.click("Save the route")
    player.click("Put on the route")

    expect(page.get_by_role("heading", name="<b>Fur run</b>")).to_be_visible()
    expect(page.get_by_text("bound for La Rochelle")).to_be_visible()


def test_steering_off_the_side_of_the_map_asks_about_the_crossing(player):
    game = HomePort()
    game.unit("caravel", 0, 3)
    player.open(game.world)

    player.press("ArrowLeft")

    expect(player.button("Sail for La Rochelle")).to_be_visible()


def test_a_sale_the_docks_and_sailing_take_a_key_or_two_and_keep_the_focus(player):
    game = HomePort(gold=0)
    game.unit("caravel", silver=10)
    game.unit("colonist")
    player.open(game.world)
    focused = player.page.locator(":focus")

    player.press("Shift+P", "1")
    assert player.gold == 190
    player.press("d")
    expect(focused).to_have_text("Board")
    player.press("Enter")
    expect(player.page.locator(".port_docks")).to_contain_text("aboard")
    expect(focused).to_have_count(1)
    player.press("s")

    expect(player.page.get_by_text("makes landfall")).to_be_visible()
    expect(focused).to_have_count(1)
