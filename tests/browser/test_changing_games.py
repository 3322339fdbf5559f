"""Nothing begun in one game acts on another."""

from playwright.sync_api import expect

from tests.scenario import Scenario


def coast(nation, gold=0):
    game = Scenario(nations=(nation,), gold=gold)
    game.colony(7, 3)
    return game


def hold_first(player, route):
    """The reply to the next such request is kept from the page until the result is called."""
    held = []
    player.page.route(route, lambda request: held.append(request), times=1)

    def release(**reply):
        held[0].fulfill(**reply or {"response": held[0].fetch()})
        player.settle()

    return release


def address_of(player):
    return f"{player.server.address}api/v1/games/{player.address['game']}"


def switch_to(player, title):
    """By the saves screen, without waiting for the requests that are under way."""
    player.page.keyboard.press("Shift+M")
    player.button("Saved games").click()
    card = player.page.get_by_role("listitem").filter(has_text=title).first
    card.get_by_role("button", name="Play").click()
    expect(player.page.locator(".TopBar_topBar")).to_contain_text(title)


def two_games(player, second):
    player.open(coast("spain", gold=77).world)
    spain = address_of(player)
    player.open(second.world)
    return spain, address_of(player)


def start_autopilot(player):
    player.press("Shift+O")
    player.page.get_by_label("Turns").fill("50")
    with player.page.expect_request("**/autopilot"):
        player.page.keyboard.press("Enter")


def test_the_autopilot_stops_with_its_game(player):
    spain, england = two_games(player, coast("england"))
    release = hold_first(player, "**/autopilot")
    start_autopilot(player)

    switch_to(player, "Spain")
    release()

    assert player.page.request.get(spain).json()["revision"] == 0
    assert player.page.request.get(england).json()["turn"] == 1
    assert (player.turn, player.gold) == (0, 77)
    assert player.page.get_by_role("button", name="Take the helm").count() == 0


def test_the_autopilot_does_not_follow_into_an_earlier_turn(player):
    player.open(coast("england").world)
    player.end_turn()
    release = hold_first(player, "**/autopilot")
    start_autopilot(player)

    player.page.keyboard.press("Shift+M")
    player.button("Saved games").click()
    player.page.locator(".card.chosen").get_by_role("button", name="Go back").click()
    player.button("1492").click()
    expect(player.page.locator(".TopBar_date")).to_contain_text("1492")
    release()

    assert player.page.request.get(address_of(player)).json()["turn"] == 0


def test_waiting_steps_and_a_late_failure_stay_with_their_game(player):
    england, spain = coast("england"), coast("spain")
    assert england.unit("scout", 3, 3).id == spain.unit("scout", 3, 3).id
    player.open(spain.world)
    untouched = address_of(player)
    player.open(england.world)
    release = hold_first(player, "**/commands")
    with player.page.expect_request("**/commands"):
        for _ in range(3):
            player.page.keyboard.press("ArrowRight")

    switch_to(player, "Spain")
    release(status=507, json={"detail": "The disk is full."})
    player.errors.clear()

    assert player.page.request.get(untouched).json()["revision"] == 0
    assert player.page.get_by_role("alert").count() == 0
    player.press("ArrowRight")
    assert player.page.request.get(untouched).json()["revision"] == 1


def test_an_error_is_not_shown_in_the_next_game(player):
    two_games(player, coast("england"))
    failure = {"status": 507, "json": {"detail": "The disk is full."}}
    player.page.route("**/commands", lambda request: request.fulfill(**failure), times=1)
    player.press("Shift+Enter")
    expect(player.page.get_by_role("alert")).to_contain_text("The disk is full.")
    player.errors.clear()

    switch_to(player, "Spain")

    assert player.page.get_by_role("alert").count() == 0
