"""Towns, visitors, ruins and the modern age, played by the screen alone."""

from entrepot.systems.cities.improvements import improve
from entrepot.systems.cities.ruins import ruin_improvement
from tests.systems.cities.home import homeland
from tests.systems.modern.test_modern import last_turn
from tests.systems.outposts.test_outposts import visited
from tests.systems.towns.test_towns import realm


def open_settlement(player, settlement, tab):
    player.press("Shift+S")
    player.click(settlement.name)
    player.tab(tab)


def test_a_farming_town_feeds_the_capital(player):
    game = realm(people=5)
    player.open(game.world)
    open_settlement(player, game.town, "Speciality")

    player.page.locator(".card", has_text="Farming town").get_by_role("button").click()
    player.press("y")

    row = player.page.get_by_role("table", name="Cities fed").get_by_role("row").last
    assert game.capital.name in row.inner_text() and int(row.inner_text().split()[-1]) > 0
    assert player.violations() == []


def test_visitors_are_seen_on_their_way_and_arrive(player):
    game = visited("england")
    game.unit("explorer", 14, 3)
    game.end_turn(2)
    player.open(game.world)

    player.end_turn(2)

    assert player.page.get_by_text("Neighbours have come to trade").count()


def test_a_district_is_built_over_a_ruin(player):
    game = homeland()
    city, tile = game.colony(4, 4), game.tile(6, 4)
    improve(game.world, city, tile)
    ruin_improvement(game.world, city, tile)
    city.hammers = 40
    player.open(game.world)
    open_settlement(player, city, "City")

    player.page.locator("li", has_text="Ruin").get_by_role("button", name="district").click()
    player.press("Escape", "Escape")
    player.end_turn()

    open_settlement(player, city, "City")
    tiles = player.page.get_by_role("list", name="Tiles in reach").inner_text()
    assert "Ruin" not in tiles and tiles.count("Free slot") == 4


def test_the_epilogue_leads_into_the_modern_age(player):
    game = last_turn()
    game.nation.legacies = ["economic"]
    game.end_turn()
    player.open(game.world)

    player.click("Play on: the modern age")
    player.answer_questions()
    player.press("Shift+Y")

    assert player.turn == 200
    assert player.page.get_by_role("table", name="Factories").get_by_role("row").count() == 4
    assert player.violations() == []
