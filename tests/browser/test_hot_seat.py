"""People who share a screen see only their own game."""

from playwright.sync_api import expect

from tests.scenario import Scenario


def open_for_two(player):
    game = Scenario(gold=5000)
    game.world.nation(1).seat_a_person()
    game.colony(7, 3)
    game.colony(3, 5, seat=1)
    player.open(game.world)
    player.press("t")


def expect_curtain(player, nation):
    expect(player.page.locator(".start_titlePlate h1")).to_have_text(nation)
    assert player.page.locator(".MapCanvas_map, .TopBar_topBar").count() == 0


def test_the_keys_that_end_a_turn_do_not_lift_the_curtain(player):
    open_for_two(player)

    player.press("Shift+Enter", "Enter", "Enter", "Shift+Enter", "Space")

    expect_curtain(player, "France")


def test_the_autopilot_plays_all_its_turns_behind_the_curtain(player):
    open_for_two(player)
    asked = []
    player.press("Shift+O")
    player.page.get_by_label("Turns").fill("3")
    player.click("Play 3 turns")
    player.page.on("request", lambda request: asked.append(request.url))

    for turn in range(3):
        expect_curtain(player, "France")
        player.press("t")
        assert player.turn == turn
        player.end_turn()

    expect_curtain(player, "England")
    assert not [url for url in asked if "seat=0" in url]
    player.press("t")
    assert player.turn == 3


def test_each_person_reads_their_own_ending_behind_the_curtain(player):
    open_for_two(player)
    pictures = []
    player.page.on("request", lambda each: "thumbnail" in each.url and pictures.append(each))
    for _ in range(2):
        player.press("t", "Shift+V")
        player.click("Retire")
        player.press("y")

    for nation, gold, following in (("England", "5,000", "France"), ("France", "0", "England")):
        expect_curtain(player, nation)
        player.press("t")
        expect(player.page.get_by_text(f"The treasury holds {gold} gold")).to_be_visible()
        assert player.violations() == []
        player.click(f"Pass the chair to {following}")
    assert pictures == []
