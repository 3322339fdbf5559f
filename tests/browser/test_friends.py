"""Three people, each at a browser of their own, play one game together."""

import re
from contextlib import ExitStack

from playwright.sync_api import expect

from entrepot.host.library import SUFFIX
from entrepot.host.opening import record_from
from entrepot.host.record import GameRecord
from entrepot.host.replay import replay
from tests.browser.player import Player, Server, launch
from tests.systems.faith.parish import Parish

MARKUP = "<img src=x onerror=alert(1)>"
SOON = {"timeout": 20_000}
NOTE_NOTIFICATIONS = """{
  window.notified = [];
  document.hasFocus = () => false;
  window.Notification = class {
    static permission = "granted";
    constructor(title) { window.notified.push(title); }
    close() {}
  };
}"""


def border():
    game = Parish(nations=("england", "france", "spain", "ming"), gold=500)
    for seat, (x, y) in enumerate([(3, 3), (11, 3), (3, 9), (20, 9)]):
        game.town(x, y, seat=seat)
    game.unit("dragoon", 7, 6)
    game.unit("soldier", 8, 6, seat=1)
    return GameRecord.begin(game.world)


def shows(player, text):
    expect(player.page.get_by_text(text).first).to_be_visible(**SOON)


def gather(host, ann, bob):
    """The host opens a save to friends, who swap the nations that they were dealt."""
    host.visit("?start&screen=saves")
    host.click("With friends")
    host.page.get_by_label("People, with you").select_option("3")
    host.click("Open the waiting room")
    for guest, dealt, name in ((ann, "Spain", "Ann"), (bob, "France", "<b>Bob")):
        guest.follow(host.page.get_by_role("textbox", name=f"The link for {dealt}").input_value())
        assert "key" not in guest.page.url
        guest.name = name
    ann.page.get_by_role("radio", name="France").click()
    expect(bob.page.get_by_role("radio", name="France")).to_be_disabled()
    for guest in (ann, bob):
        guest.page.get_by_label("Your name").fill(guest.name)
        guest.press("Enter")
        shows(host, guest.name)
    bob.follow(bob.server.address)
    assert "401" in bob.errors.pop()
    bob.page.get_by_role("link", name="Back to your game").click()
    host.click("Begin the game")
    for player, nation in ((host, "England"), (ann, "France"), (bob, "Spain")):
        expect(player.page.locator(".TopBar_nation")).to_have_text(nation, **SOON)
        expect(player.page.get_by_role("img", name="Connected", exact=True)).to_have_count(3)


def await_turn(player, turn):
    expect(player.page.locator(".TopBar_date small")).to_have_text(f"turn {turn}", **SOON)
    expect(player.page).to_have_title("Your turn · Entrepôt", **SOON)
    player.settle()


def finish(turn, *players):
    for player in players:
        await_turn(player, turn)
        player.answer_questions()
        player.press("Shift+Enter")


def fight_and_make_peace(host, ann):
    host.press("ArrowRight")
    host.click("Attack")
    if host.page.get_by_role("dialog", name="Are you sure?").count():
        host.press("y")
    shows(ann, "At war: England moves first")
    expect(ann.page.get_by_role("region", name="News")).to_contain_text("English dragoon")
    host.press("Shift+D")
    shows(host, "France, played by Ann")
    host.page.get_by_role("group", name="You offer").get_by_label("Gold", exact=True).fill("300")
    gold = ann.gold
    ann.press("Shift+G")
    ann.page.get_by_label("Your words").fill("What do ")
    host.click("Propose peace")
    host.press("Escape")
    shows(ann, "awaits your answer")
    ann.page.keyboard.type("you want")
    expect(ann.page.get_by_label("Your words")).to_have_value("What do you want")
    ann.press("Escape")
    ann.press("Enter")
    expect(ann.page.get_by_role("dialog")).to_be_visible()
    ann.press("y")
    expect(ann.page.get_by_role("dialog")).to_contain_text("300 gold", **SOON)
    ann.answer()
    await_turn(ann, 1)
    assert ann.gold == gold + 300


def chat(host, ann, bob):
    ann.press("Shift+G")
    for hearer, words in (("To all", MARKUP), ("To <b>Bob", "Beware of England")):
        ann.page.get_by_label("Who hears it").select_option(hearer)
        ann.page.get_by_label("Your words").fill(words)
        ann.press("Enter")
    ann.press("Escape")
    shows(bob, "Ann, to you alone: Beware of England")
    host.press("Shift+G")
    expect(host.page.get_by_role("log")).to_contain_text(f"Ann (France): {MARKUP}")
    expect(host.page.get_by_role("log")).not_to_contain_text("Beware")
    host.press("Escape")


def test_three_browsers_play_ten_turns_together(client, browser, tmp_path):
    border().export(tmp_path / f"border{SUFFIX}")
    with ExitStack() as stack:
        server = stack.enter_context(Server(tmp_path))
        browsers = [browser, *(stack.enter_context(launch(browser.browser_type)) for _ in "12")]
        host, ann, bob = everyone = [
            stack.enter_context(Player(each, server, 1024, 700, has_key=each is browser))
            for each in browsers
        ]
        bob.context.add_init_script(NOTE_NOTIFICATIONS)
        gather(*everyone)
        game = host.address["game"]

        finish(0, bob)
        expect(bob.page).to_have_title("Entrepôt")
        bob.click("Take back Done")
        finish(0, ann, host, bob)

        await_turn(host, 1)
        fight_and_make_peace(host, ann)
        finish(1, *everyone)

        await_turn(ann, 2)
        chat(*everyone)
        assert bob.page.evaluate("notified").count("Your turn in Entrepôt") >= 3
        finish(2, bob)
        bob.reload()
        shows(bob, "Take back Done")
        finish(2, ann, host)

        finish(3, ann, host)
        table = f"{server.address}api/v1/games/{game}/table"
        host.page.request.post(table, data={"timer": 1})
        await_turn(host, 5)  # the clock stops after a whole turn with no order
        host.page.request.post(table, data={"timer": 0})
        host.press("Shift+G")
        shows(host, "Time ran out, so the autopilot played for <b>Bob.")
        host.press("Escape")
        assert [player.errors for player in everyone] == [[], [], []]

        finish(5, ann)
        server.kill()
        shows(bob, "server is not answering")
        stack.enter_context(Server(tmp_path, server.port))
        for player in everyone:
            expect(player.page.get_by_text("server is not answering")).to_be_hidden(**SOON)
        shows(ann, "Take back Done")
        finish(5, host, bob)

        for later in range(6, 10):
            finish(later, *everyone)
        for player in everyone:
            await_turn(player, 10)
            assert not [
                each for each in player.errors if not re.search("ERR_(CONN|INCOMP|EMPTY)", each)
            ]

    assert replay(record_from(tmp_path / f"{game}{SUFFIX}")).matches
