"""Playing without a pointer, and without seeing the map."""

import re

from playwright.sync_api import expect

from tests.browser.test_map import plains_with, unit_panel


def find(player, words):
    player.press("Control+k")
    player.page.keyboard.type(words)
    player.press("Enter")


def test_the_palette_finds_settlements_screens_pages_and_orders(player):
    england = plains_with("scout", "soldier")
    england.colony(20, 10).name = "Québec"
    player.open(england.world)

    find(player, "QUEBEC")
    expect(player.find("heading", "Québec")).to_be_visible()
    find(player, "lumber mill")
    assert player.address["topic"] == "lumber_mill"
    find(player, "victory")
    find(player, "retire")
    expect(player.find("dialog", "Are you sure?")).to_be_visible()
    player.press("Escape", "Escape")

    find(player, "fortify")
    expect(unit_panel(player).get_by_role("heading")).to_have_text("Soldier")
    find(player, "disband")
    player.press("y")
    expect(unit_panel(player)).to_have_count(0)
    expect(player.page.locator("[data-home=map]")).to_be_focused()


def test_a_units_orders_are_one_tab_stop_in_which_arrows_move_no_unit(player):
    player.open(plains_with("scout").world)
    orders = player.find("toolbar", "Orders").get_by_role("button")

    orders.first.focus()
    player.press("ArrowRight")
    expect(orders.nth(1)).to_be_focused()
    expect(unit_panel(player)).to_contain_text("4 of 4 moves")

    player.press("End")
    expect(orders.last).to_be_focused()
    assert orders.evaluate_all("all => all.filter((each) => each.tabIndex === 0).length") == 1


def test_a_screen_reader_hears_the_chosen_tile_and_what_lies_around(player):
    england = plains_with("scout")
    england.colony(16, 10)
    player.open(england.world)
    spoken = player.find("status", "Where you are looking")

    expect(spoken).to_contain_text("Plains, Scout (England)")
    expect(spoken).to_contain_text(re.compile(r"Food \d.* Column 16, row 11"))
    player.press("Shift+L")
    expect(spoken).to_contain_text("East: Plains, Jamestown")

    player.press("v", "ArrowUp")
    expect(spoken).to_contain_text("Column 16, row 10")


def test_tab_leaves_a_control_whose_tip_is_showing(player):
    player.open(plains_with("scout").world)
    player.press("Tab")
    player.button("Tax").focus()
    expect(player.page.get_by_role("tooltip")).to_be_visible()

    player.press("Tab")

    expect(player.button("Undo")).to_be_focused()
