"""Starting, resuming, sharing and importing games, by clicks and keys."""

from playwright.sync_api import expect

from tests.browser.player import Player, Server
from tests.original_files import OriginalSave, map_file
from tests.scenario import Scenario

DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def coast():
    england = Scenario()
    england.colony(7, 3)
    return england.world


def set_up_classic(player):
    player.visit()
    player.click("New game")
    player.page.get_by_role("radio", name="Classic").check()
    player.settle()


def test_a_new_game_starts_as_chosen_and_can_be_continued(player):
    set_up_classic(player)
    player.page.get_by_role("radio", name="Spain").check()
    player.page.get_by_label("Difficulty").select_option("Discoverer")
    player.page.get_by_label("cocoa").check()
    player.settle()
    assert player.violations() == []

    player.click("Set sail")
    assert player.gold == 1000
    player.end_turn()
    player.visit()

    expect(player.page.get_by_text("Spain, 1493")).to_be_visible()
    assert player.violations() == []
    player.click("Continue")
    assert player.turn == 1


def test_hot_seat_players_see_a_curtain_between_their_turns(player):
    set_up_classic(player)
    player.page.get_by_label("Several players").check()
    player.page.get_by_role("checkbox", name="Spain").check()
    player.click("Set sail")

    for nation in ("England", "Spain", "England"):
        expect(player.page.get_by_role("heading", name=nation)).to_be_visible()
        assert player.page.locator(".MapCanvas_map, .TopBar_topBar").count() == 0
        player.click("Take the chair")
        player.press("Shift+Enter")


def test_ending_a_hot_seat_turn_does_not_overtake_a_slow_view(player):
    set_up_classic(player)
    player.page.get_by_label("Several players").check()
    player.page.get_by_role("checkbox", name="Spain").check()
    player.click("Set sail")
    held = []
    player.page.route("**/views/guide*", lambda route: held.append(route))
    with player.page.expect_request("**/views/guide*"):
        player.page.get_by_role("button", name="Take the chair").click()
    expect(player.page.locator(".TopBar_topBar")).to_be_visible()

    player.page.keyboard.press("Shift+Enter")
    player.page.wait_for_timeout(500)
    with player.page.expect_response("**/views/guide*") as view:
        held[0].continue_()

    assert view.value.ok
    expect(player.page.get_by_role("heading", name="Spain")).to_be_visible()


def test_a_dropped_1994_save_opens_and_says_what_was_left_out(player):
    save = OriginalSave()
    save.colony()
    save.file.nations[0].gold = 4321
    player.visit()

    player.page.evaluate(DROP, ["COLONY01.SAV", list(save.content())])

    expect(player.page.get_by_text("The plans of the computer players")).to_be_visible()
    player.click("Play on")
    assert player.gold == 4321


def test_a_new_game_can_be_played_on_a_1994_map_as_any_nation(player):
    set_up_classic(player)
    player.page.get_by_role("radio", name="France").check()
    drawn = {"name": "ISLE.MP", "mimeType": "application/octet-stream", "buffer": map_file()}
    player.page.set_input_files("input[type=file]", drawn)

    player.click("Set sail")

    game = f"{player.server.address}api/v1/games/{player.address['game']}"
    assert player.page.request.get(game).json()["nation"] == "France"
    assert player.page.request.get(f"{game}/views/map").json()["width"] == 16


def test_the_saves_screen_goes_back_to_an_earlier_turn_in_a_copy(player):
    player.open(coast())
    player.end_turn(2)
    player.visit()
    player.click("Saved games")
    assert player.violations() == []

    player.click("Go back")
    player.click("1493")

    assert player.turn == 1
    player.visit()
    player.click("Saved games")
    expect(player.page.get_by_role("heading", name="England, 1494").first).to_be_visible()


def test_a_stale_second_tab_does_not_end_a_second_turn(player):
    player.open(coast())
    game = player.address["game"]
    order = {"seat": 0, "revision": 0, "command": {"do": "end_turn"}}
    player.page.request.post(f"{player.server.address}api/v1/games/{game}/commands", data=order)

    player.press("Shift+Enter")

    expect(player.page.get_by_text("The game has moved on")).to_be_visible()
    assert player.turn == 1


def test_a_lost_server_is_explained_and_the_page_carries_on_when_it_returns(
    client, browser, tmp_path
):
    with Server(tmp_path) as first, Player(browser, first) as player:
        player.open(coast())
        player.end_turn()
        first.kill()
        player.press("Shift+Enter")
        notice = player.page.get_by_text("server is not answering")
        expect(notice).to_be_visible()

        with Server(tmp_path, first.port):
            expect(notice).to_be_hidden()
            player.end_turn()
            assert player.turn == 2
