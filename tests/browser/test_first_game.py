from playwright.sync_api import expect

from tests.frontier import Frontier
from tests.scenario import Scenario


def test_everyone_goes_ashore_though_a_people_greets_the_first_to_land(player):
    game = Frontier("~~~~~~~~== " + "~.....~~== " * 5 + "~~~~~~~~==", met=False)
    ship = game.unit("caravel", 6, 4)
    for kind in ("pioneer", "soldier"):
        game.unit(kind, 6, 4).carrier = ship.id
    player.open(game.world)

    player.press("ArrowLeft", "Enter")
    player.click("Accept the treaty")

    expect(player.page.get_by_text("0 of 2 holds full")).to_be_visible()
    expect(player.page.get_by_text("awaits your answer")).to_have_count(0)


def test_a_ship_sent_to_a_far_shore_offers_to_land_when_it_arrives(player):
    game = Scenario()
    ship = game.unit("caravel", 10, 3)
    game.unit("colonist", 10, 3).carrier = ship.id
    player.open(game.world)

    player.press("g", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter")

    expect(player.page.get_by_role("dialog", name="Landfall")).to_be_visible()


def test_hunger_is_heard_before_any_lesson(player):
    game = Scenario("~~~ ~t~ ~~~")
    game.colony(1, 1, people=4)

    player.open(game.world)

    expect(player.page.locator(".Advisor_advisor")).to_contain_text(
        "more food a turn than it grows"
    )


def test_the_guide_stays_in_sight_over_the_colony_and_the_port_and_gives_its_order(player):
    game = Scenario()
    game.colony(7, 3, furs=50, food=100).founded = -10
    game.unit("caravel", 7, 3)
    player.open(game.world)
    guide = player.page.get_by_role("region", name="Guide")
    expect(guide).to_contain_text("Load a cargo")

    player.click("Show me")
    player.click("Put the furs aboard")

    expect(guide).to_contain_text("Take it to market")
    screen = player.page.locator(".Screen_screen").bounding_box()
    assert guide.bounding_box()["y"] >= screen["y"] + screen["height"]
    assert player.violations() == []
    player.click("Port")
    expect(guide).to_be_visible()


def test_the_guide_names_a_key_only_while_its_unit_is_selected(player):
    game = Scenario("~~~~ ~..~ ~..~ ~~~~")
    game.unit("caravel", 0, 1)
    game.unit("colonist", 1, 1)
    player.open(game.world)
    guide = player.page.get_by_role("region", name="Guide")
    expect(guide).to_contain_text("Found a colony")
    expect(guide).not_to_contain_text("Press B")

    player.click("Show me")

    expect(guide).to_contain_text("Press B")


def test_a_lesson_that_was_followed_does_not_come_back(player):
    game = Scenario()
    game.colony(7, 3, food=100).founded = -10
    game.world.state.europe.ports[0].quotes["furs"].net_sold = 100
    game.unit("caravel")
    player.open(game.world)
    lesson = player.page.get_by_role("heading", name="Trade in port")
    expect(lesson).to_be_visible()
    player.click("Show me")
    player.click("Set sail")
    expect(lesson).to_have_count(0)

    with player.page.expect_response(lambda response: "guide" in response.url):
        player.press("Control+z")
    player.settle()

    expect(lesson).to_have_count(0)


def test_a_lesson_that_an_undo_takes_away_comes_back_with_the_order(player):
    game = Scenario()
    game.world.state.europe.ports[0].quotes["furs"].net_sold = 100
    game.unit("colonist", 7, 3)
    player.open(game.world)
    lesson = player.page.get_by_role("heading", name="Set them to work")
    player.press("b", "Escape")
    expect(lesson).to_be_visible()
    player.press("Control+z")
    expect(lesson).to_have_count(0)

    player.press("b", "Escape")

    expect(lesson).to_be_visible()


def test_a_screen_closes_when_its_subject_is_gone(player):
    game = Scenario()
    game.unit("colonist", 7, 3)
    player.open(game.world)
    player.press("b")
    expect(player.page.locator(".Game_table")).to_have_attribute("inert", "")

    player.press("Control+z")

    expect(player.page.locator(".Game_table")).not_to_have_attribute("inert", "")
