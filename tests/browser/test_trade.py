"""The trade screen and the warehouse page, as a player uses them."""

from playwright.sync_api import expect

from tests.three_lands import ThreeLands


def test_one_action_supplies_a_land_until_it_grants_the_monopoly_and_a_supply_ship(player):
    # A populous homeland and late technology, so that the test is over in a dozen turns.
    game = ThreeLands(nations=("netherlands", "france"), turn=4, mod={"demand": {"base": 14}})
    for advance in ("surveying", "plantations", "machinery"):
        game.world.grant(game.nation, f"advances.{advance}")
    game.deposit("silk", *[(x, y) for x in (8, 9, 10) for y in (3, 4, 5)])
    game.unit("explorer", 9, 4)
    player.open(game.world)

    player.click("Found outpost")
    player.press("Shift+T")
    market = player.page.locator("[data-market='inland_sea/silk']")
    market.click()
    player.click("Supply silk to the Inland Sea")
    assert player.violations() == []
    player.press("Escape")
    player.end_turn(11)

    player.press("Shift+T")
    expect(market).to_contain_text("Yours")
    player.page.get_by_role("tab", name="Warehouses").click()
    expect(player.page.get_by_role("table", name="Warehouses")).to_contain_text("100 tool kits")


def test_a_warehouse_slots_a_lot_and_launches_a_fleet_with_a_chosen_mix(player):
    game = ThreeLands()
    colony = game.quay(24, 6, silver=200, furs=70)
    player.open(game.world)
    player.press("Shift+T")
    player.page.get_by_role("tab", name="Warehouses").click()
    player.click(colony.name)

    player.click("Slot")
    expect(player.page.get_by_text("1 of 2 in use")).to_be_visible()
    player.click("Load a treasure fleet")
    player.page.get_by_role("spinbutton", name="Silver").fill("100")
    assert player.violations() == []
    player.click("Launch")

    store = player.page.get_by_role("table", name="Goods in store")
    expect(store).to_contain_text("50 / 200")
    expect(store).not_to_contain_text("Furs")
    assert player.violations() == []
