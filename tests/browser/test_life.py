"""The rivals' moves, sound, and the game on a home screen."""

import json

import pytest
from playwright.sync_api import expect

from entrepot.systems.war.stances import declare_war
from tests.browser.player import Player
from tests.browser.test_map import plains_with
from tests.server.serving import KEY, bearing

NOTE_CONTEXTS = """window.contexts = [];
window.AudioContext = class extends AudioContext {
  constructor(options) { super(options); contexts.push(this); }
};"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def beset_england():
    england = plains_with("soldier")
    england.colony(14, 10, people=3)
    england.unit("scout", 17, 10)
    england.colony(25, 4, seat=1)
    for y in (9, 10, 11):
        england.unit("dragoon", 16, y, seat=1)
    declare_war(england.world, 1, 0)
    return england


def test_the_key_that_skips_the_rivals_moves_does_nothing_else(browser, server):
    with Player(browser, server, reduced_motion="no-preference") as player:
        player.open(beset_england().world)
        turn, banner = player.turn, player.page.get_by_text("The rivals move")
        # The replay runs by this clock, and so waits however slow the machine is.
        player.page.evaluate("const now = performance.now(); performance.now = () => now; 0")

        player.end_turn()
        expect(banner).to_be_visible()
        player.press("Enter")

        expect(banner).to_be_hidden()
        assert (player.turn, player.errors) == (turn + 1, [])


@pytest.fixture
def listener(browser, server):
    with Player(browser, server, hears=True) as someone:
        yield someone
    assert someone.errors == []


def test_sound_is_loaded_by_a_gesture_and_stops_in_a_hidden_tab(listener):
    player = listener
    player.context.add_init_script(NOTE_CONTEXTS)
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url))
    player.visit()
    assert player.page.evaluate("contexts.length") == 0
    assert not any("/band-" in address for address in fetched)

    with player.page.expect_response("**/band-*"):
        player.page.keyboard.press("x")

    for hidden, state in [(False, "running"), (True, "suspended"), (False, "running")]:
        player.page.evaluate(HIDE, hidden)
        player.page.wait_for_function(f"() => contexts[0].state === '{state}'")


def start_of_installed(player):
    manifest = player.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert "key" not in manifest["data"]
    return json.loads(manifest["data"])["start_url"]


def test_an_installed_guest_comes_back_to_their_game_and_the_host_to_the_start(browser, player):
    server, ask = player.server, {"headers": bearing(KEY)}
    setup = {"humans": ["england", "france"], "play": "together", "size": "small"}
    games = f"{server.address}api/v1/games"
    game = player.context.request.post(games, data={"setup": setup}, **ask).json()["game"]
    invitation = player.context.request.get(f"{games}/{game}/invitations", **ask).json()[1]
    player.visit(f"?game={game}")
    assert start_of_installed(player) == "/?start"

    with Player(browser, server, has_key=False) as guest:
        guest.visit(f"?game={game}#key={invitation['key']}")
        start = start_of_installed(guest)
        guest.page.goto("about:blank")
        guest.visit(start.removeprefix("/"))

        assert (guest.address["game"], guest.errors) == (game, [])
        expect(guest.page.get_by_text("France").first).to_be_attached()
