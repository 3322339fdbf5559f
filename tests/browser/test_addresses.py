"""Every screen has an address: Back closes it and a reload keeps it."""

import re

import pytest

from tests.browser.player import WEB
from tests.scenario import Scenario

SCREENS = re.findall(r'\bid: "(\w+)"', (WEB / "src/screens.ts").read_text("utf-8"))


def heading(player):
    """Of the screen that is open, or None."""
    return next(iter(player.page.locator(".Screen_screen h1").all_inner_texts()), None)


def chosen_tab(player):
    return player.page.get_by_role("tab", selected=True).inner_text()


def go_to(player, **parts):
    player.visit("?" + "&".join(f"{k}={v}" for k, v in {**player.address, **parts}.items()))


def open_colony(player, colony):
    player.press("Shift+S")
    player.page.locator("td .link", has_text=colony.name).click()
    player.settle()


def two_colonies(player, hot_seat=False):
    game = Scenario()
    if hot_seat:
        game.world.nation(1).seat_a_person()
    colonies = game.colony(7, 3), game.colony(3, 5, seat=1)
    player.open(game.world)
    return colonies


def test_back_closes_one_screen_at_a_time_and_forward_opens_it_again(player):
    own, _ = two_colonies(player)
    open_colony(player, own)
    seen = [heading(player)]

    for go in (player.back, player.back, player.forward, player.forward):
        go()
        seen.append(heading(player))

    assert seen == [own.name, "Settlements", None, "Settlements", own.name]


def test_a_reload_keeps_the_screen_its_tab_and_the_way_back(player):
    own, _ = two_colonies(player)
    player.press("Shift+S")
    player.tab("Stores")
    player.click(own.name)

    player.reload()
    assert heading(player) == own.name
    player.press("Escape")
    assert (heading(player), chosen_tab(player)) == ("Settlements", "Stores")
    player.reload()
    assert (heading(player), chosen_tab(player)) == ("Settlements", "Stores")
    player.back()
    assert list(player.address) == ["game"]


def test_closed_screens_leave_nothing_to_go_back_through(player):
    player.visit()
    two_colonies(player)
    player.press("Shift+S", "Escape", "Shift+P", "Shift+V", "Escape")

    player.back()

    assert player.address == {"start": ""}


def test_the_pages_of_the_start_screen_have_addresses_too(player):
    player.visit()
    player.click("New game")

    player.reload()
    assert heading(player) == "A new game"
    player.back()
    assert heading(player) is None
    assert player.button("New game").is_visible()


@pytest.mark.parametrize(
    ("ruleset", "absent"),
    [
        ("classic", {"trade", "advances", "faith", "crisis", "unrest"}),
        ("exploration", set()),
    ],
)
def test_a_bare_address_opens_each_screen_that_the_game_has(player, ruleset, absent):
    player.start(ruleset, size="small" if ruleset == "exploration" else "standard")
    closed = set()

    for screen in [*SCREENS, "nonsense"]:
        go_to(player, screen=screen, tab="nonsense", topic="nonsense", unit=999_999)
        assert (heading(player) is None) == ("screen" not in player.address)
        if heading(player) is None:
            closed.add(screen)

    assert closed == {*absent, "industry", "colony", "epilogue", "friends", "nonsense"}


def test_a_settlement_that_is_gone_or_a_rivals_leads_to_the_map(player):
    own, foreign = two_colonies(player)

    for settlement in (foreign.id, 999, "x"):
        go_to(player, screen="colony", settlement=settlement)
        assert (heading(player), list(player.address)) == (None, ["game"])
    go_to(player, screen="colony", settlement=own.id)
    assert heading(player) == own.name


def test_a_game_that_is_gone_leads_to_the_start_screen(player):
    player.visit("?game=gone&screen=colony&settlement=1")

    assert player.address == {"start": ""}
    assert player.button("New game").is_visible()
    assert player.page.get_by_role("alert").count() == 1
    player.errors[:] = [error for error in player.errors if "404" not in error]


def test_forward_does_not_carry_a_screen_into_another_game(player):
    own, _ = two_colonies(player)
    first = player.address["game"]
    open_colony(player, own)
    player.press("Shift+M", "s")
    player.page.locator(".card.chosen").get_by_role("button", name="Go back").click()
    player.click("1492")
    second = player.address

    player.forward()

    assert second["game"] != first
    assert (heading(player), player.address) == (None, second)


def test_in_hot_seat_a_reload_keeps_the_screen_behind_the_curtain(player):
    own, _ = two_colonies(player, hot_seat=True)
    player.press("t")
    open_colony(player, own)

    player.reload()
    assert (heading(player), list(player.address)) == (None, ["game"])
    player.press("t")
    assert heading(player) == own.name


def test_the_next_player_reaches_no_screen_of_the_last(player):
    english, _ = two_colonies(player, hot_seat=True)
    player.press("t")
    open_colony(player, english)
    player.press("Escape", "Escape", "Shift+Enter", "t")

    player.forward()
    assert heading(player) is None
    go_to(player, screen="colony", settlement=english.id)
    player.press("t")
    assert heading(player) is None
