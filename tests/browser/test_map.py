"""Giving orders on the map."""

import re
from urllib.request import urlopen

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from entrepot.systems.war.stances import declare_war
from tests.scenario import Scenario

PLAINS = "\n".join(["~" * 31 + "=", *["~" + "." * 29 + "~="] * 19, "~" * 31 + "="])
GRAIN = 5
"""The most that it changes a block's colour by, out of 255."""


def unit_panel(player):
    return player.page.get_by_role("region", name="Selected unit")


def map_picture(player):
    """In blocks of 8 pixels, which evens out the paper's grain."""
    player.settle(".MapCanvas_map[aria-busy=true]")
    address = player.page.evaluate("document.querySelector('.MapCanvas_map').toDataURL()")
    return np.array(Image.open(urlopen(address)).convert("RGB").reduce(8), dtype=int)


def plains_with(*types):
    england = Scenario(PLAINS)
    for row, unit_type in enumerate(types):
        england.unit(unit_type, 15, 10 + row)
    return england


def test_a_click_shows_the_turns_of_a_journey_and_a_second_sets_out(player):
    player.open(plains_with("scout").world)

    player.page.mouse.click(*player.beside_centre(6))
    expect(player.button("Go: 2 turns")).to_be_visible()
    player.page.mouse.click(*player.beside_centre(6))

    expect(unit_panel(player)).to_contain_text("0 of 4 moves")
    expect(unit_panel(player)).to_contain_text("On a journey")


def test_a_journey_can_be_steered_by_keys_and_undone(player):
    player.open(plains_with("scout").world)

    player.press("g", "ArrowRight", "ArrowRight", "PageUp", "Enter")
    expect(unit_panel(player)).to_contain_text("1 of 4 moves")
    player.press("Control+z")

    expect(unit_panel(player)).to_contain_text("4 of 4 moves")


def test_an_order_and_the_passing_to_the_next_unit_take_one_round_trip(player):
    player.open(plains_with("soldier", "scout").world)
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))

    player.press("ArrowRight")

    expect(unit_panel(player)).to_contain_text("Scout")
    urgent = re.findall(r"/(commands|messages|views/(?:map|status|unit))\b", " ".join(asked))
    assert urgent == ["commands"]


def test_the_top_bar_follows_a_step_and_comes_with_any_other_order(player):
    player.open(plains_with("scout").world)
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))

    player.press("ArrowRight", "f")

    expected = ["commands", "views/gauges", "commands"]
    assert re.findall(r"/(commands|views/gauges)\b", " ".join(asked)) == expected


def test_land_that_is_repainted_in_patches_looks_as_it_does_when_painted_afresh(player):
    england = Scenario(explored=False)
    england.unit("scout", 6, 4)
    player.open(england.world)
    at_first = map_picture(player)

    player.press("ArrowLeft", "ArrowLeft", "c")
    patched = map_picture(player)
    player.reload()
    afresh = map_picture(player)

    assert np.abs(patched - afresh).max() < GRAIN < np.abs(at_first - afresh).max()


def test_end_turn_walks_through_idle_units_and_a_ship_in_port_before_it_ends_the_turn(player):
    england = plains_with("scout", "soldier")
    england.unit("caravel")
    player.open(england.world)

    expect(unit_panel(player)).to_contain_text("Scout")
    player.press("Enter")
    expect(unit_panel(player)).to_contain_text("Soldier")
    player.press("Enter", "Enter")
    expect(player.page.locator(".Screen_screen h1")).to_contain_text("London")
    player.press("Escape")
    assert player.turn == 0
    player.press("Enter")
    assert player.turn == 1


def test_a_matter_left_alone_three_times_is_not_brought_up_again(player):
    england = Scenario()
    england.colony(7, 2)
    player.open(england.world)

    for _ in range(3):
        player.click("Build in Jamestown")
        player.press("Escape", "Enter")
    player.press("Enter")

    assert player.turn == 4


def test_a_double_click_ends_one_turn(player):
    player.open(Scenario().world)

    player.button("End turn").dblclick(delay=150)
    player.settle()

    assert player.turn == 1


def test_stepping_against_an_enemy_shows_the_odds_before_any_fight(player):
    england = plains_with("dragoon")
    england.unit("soldier", 16, 10, seat=1)
    declare_war(england.world, 0, 1)
    player.open(england.world)
    player.answer_questions()

    player.press("ArrowRight")
    expect(player.button("Attack")).to_contain_text("%")
    assert player.violations() == []
    player.click("Attack")

    expect(player.page.get_by_role("region", name="News")).to_contain_text("your dragoon")


def test_a_settlement_has_one_line_of_news_which_leads_to_it(player):
    england = Scenario()
    colony = england.colony(7, 2, cotton=150, furs=150, ore=150)
    colony.project = "docks"
    player.open(england.world)

    player.end_turn()

    lines = player.page.get_by_role("region", name="News").get_by_role("listitem")
    expect(lines.filter(has_text="Jamestown")).to_have_count(1)
    expect(lines.filter(has_text="Jamestown")).to_contain_text("+2")
    player.click("Jamestown had no room")
    expect(player.page.get_by_role("heading", name="Jamestown")).to_be_visible()


def test_routine_news_is_not_repeated_turn_after_turn(player):
    england = Scenario()
    colony = england.colony(7, 2, people=3, food=90)
    colony.project, colony.hammers = "printing_press", 500
    player.open(england.world)
    news = player.page.get_by_role("region", name="News")

    player.end_turn()
    expect(news).to_contain_text("more tools to finish")
    player.end_turn()
    expect(news).not_to_contain_text("more tools to finish")
