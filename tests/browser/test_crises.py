from playwright.sync_api import expect

from tests.crisis import mania, uprising


def test_a_player_left_with_one_settlement_takes_the_revanchist_option(player):
    game = uprising()
    game.crisis.agitation[game.town.id] = 100
    player.open(game.world)
    player.press("Shift+X")
    expect(player.page.get_by_text("Goes over in 1 turn")).to_be_visible()
    expect(player.button("Turn revanchist")).to_be_disabled()
    assert player.violations() == []

    player.press("Escape", "Shift+Enter")
    expect(player.page.get_by_role("dialog", name="A revanchist dark age?")).to_be_visible()
    player.click("Turn revanchist")
    player.press("Shift+X")

    expect(player.page.get_by_text("Chosen", exact=True)).to_be_visible()
    expect(player.page.get_by_text(f"Lost: {game.town.name}")).to_contain_text("The Revolution")


def test_an_order_for_bulbs_is_filled_when_the_turn_ends(player):
    player.open(mania().world)
    player.press("Shift+P")
    player.click("Bulb contracts")

    player.click("Buy 5")
    expect(player.page.get_by_text("Ordered: buy 5.")).to_be_visible()
    player.press("Escape", "Escape", "Shift+Enter", "Shift+X")

    expect(player.page.get_by_text("You hold 5 contracts")).to_be_visible()
    assert player.violations() == []
