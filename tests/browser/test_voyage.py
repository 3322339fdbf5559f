"""Whole stretches of play, by clicks and keys alone."""

import re

import pytest
from playwright.sync_api import expect

from entrepot.systems.europe.routes import FollowRoute, SetRoute
from entrepot.systems.europe.state import Stop
from entrepot.systems.settlements.founding import SetGovernor
from entrepot.systems.units.roster import embark
from tests.scenario import Scenario


def end_turns_until(player, news):
    for _ in range(6):
        player.end_turn()
        if player.page.get_by_role("region", name="News").get_by_text(news).count():
            return
    pytest.fail(f"No news came of {news!r}.")


def test_a_colony_is_founded_and_its_produce_sold_in_europe_across_a_reload(player):
    england = Scenario()
    embark(england.world, england.unit("colonist"), england.unit("caravel", 10, 2))
    player.open(england.world)
    page = player.page

    player.press("ArrowLeft", "ArrowLeft", "ArrowLeft")
    player.click("Everyone ashore")
    player.end_turn()
    player.press("w", "b")
    expect(page.get_by_role("heading", name="Jamestown")).to_be_visible()

    player.press("Escape", "ArrowLeft")
    player.end_turn()
    player.press("i")
    player.click("Load 2 cotton")
    player.press("Escape", "e")
    end_turns_until(player, "is in port")

    player.press("Shift+P")
    sale = player.button(re.compile("Sell all for"))
    quoted = int(re.search(r"for (\d+)", sale.inner_text()).group(1))
    gold = player.gold
    player.press("u")
    assert quoted > 0
    assert player.gold == gold + quoted

    player.press("s", "Escape")
    end_turns_until(player, "back from port")
    turn = player.turn
    player.reload()
    assert (player.turn, player.gold) == (turn, gold + quoted)

    player.press("g")
    player.click("Jamestown")
    player.end_turn()
    player.press("Shift+S")
    player.click("Jamestown")
    expect(page.locator(".colony_berth")).to_contain_text("Caravel")


def test_with_twelve_settlements_under_governors_and_routes_a_quiet_turn_is_one_key(player):
    sea, land = "~" * 39 + "==", "~" + ".f." * 12 + "~~=="
    england = Scenario("\n".join([sea, land, land, land, sea]))
    colonies = [england.colony(x, 1, people=3, food=50) for x in range(1, 37, 3)]
    for colony in colonies:
        england.do(SetGovernor(colony.id, "growth"))
    for route, carrier, (a, b) in [(1, "caravel", (0, 11)), (2, "wagon_train", (2, 5))]:
        stops = [Stop(colonies[a].id, load=["cotton"]), Stop(colonies[b].id, unload=["cotton"])]
        england.do(SetRoute(f"Cotton {route}", carrier == "caravel", stops))
        unit = england.unit(carrier, *england.world.grid.xy(colonies[a].tile))
        england.do(FollowRoute(unit.id, max(england.world.state.europe.ports[0].routes)))
    player.open(england.world)

    for turn in (1, 2, 3):
        player.press("Enter")
        assert player.turn == turn
        assert player.page.get_by_role("dialog").count() == 0
    assert len(colonies) == 12


@pytest.mark.parametrize("ruleset", ["classic", "exploration"])
def test_the_console_stays_free_of_errors_through_thirty_played_turns(player, ruleset):
    player.context.add_init_script("localStorage.animated = true")
    player.start(ruleset, size="small" if ruleset == "exploration" else "standard")
    player.answer_questions()
    player.press("x")
    player.end_turn(10)

    player.press("Shift+O")
    player.page.keyboard.type("20")
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".TopBar_date")).to_contain_text("turn 30", timeout=120_000)
    player.settle()

    assert player.errors == []
