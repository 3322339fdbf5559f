"""The printed link opens the game, and nothing else does."""

from playwright.sync_api import expect

from tests.browser.player import Player, Server


def test_the_link_lets_a_browser_in_for_good_and_leaves_no_key_in_its_address(
    client, browser, tmp_path
):
    with Server(tmp_path) as first, Player(browser, first, has_key=False) as player:
        new_game = player.page.get_by_role("button", name="New game")
        player.visit("")
        expect(player.page.get_by_text("look in the terminal")).to_be_visible()
        assert player.violations() == []

        player.page.goto(first.link)
        expect(new_game).to_be_visible()
        assert "key" not in player.page.url

        first.kill()
        with Server(tmp_path, first.port):
            player.visit("")
            expect(new_game).to_be_visible()
