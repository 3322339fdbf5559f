from entrepot.systems.congress.state import convene
from entrepot.systems.unrest.plague import start_plague
from entrepot.systems.unrest.revolts import start_revolt
from tests.frontier import PLAIN, Frontier
from tests.scenario import Scenario


def test_a_player_elects_a_father_and_sees_him_seated(player):
    game = Scenario(congress=True, nations=("england",), difficulty="discoverer")
    game.colony(4, 4, food=100)
    convene(game.world, 0).bells = 23
    game.end_turn()
    father = game.world.rules.fathers[game.world.question(0).candidates[0]]
    player.open(game.world)

    player.click(father.name)
    player.press("Shift+C")
    player.page.get_by_text(f"Seeking {father.name}").wait_for()
    assert player.violations() == []
    player.press("Escape")
    player.end_turn()
    player.answer_questions()
    player.press("Shift+C")

    player.page.locator(".congress_father.congress_seated", has_text=father.name).wait_for()


def test_a_wagon_sells_its_load_in_a_village(player):
    game = Frontier(nations=("england",))
    game.unit("wagon_train", 5, 4, rum=100)
    player.open(game.world)

    player.press("ArrowLeft")
    player.click("Offer rum")
    player.click("Accept")
    player.click("Buy nothing")

    assert player.gold >= (2 * 32 * (2 + 7 + 1) + 5) // 2


def test_land_is_bought_from_the_screen_of_native_nations(player):
    game = Frontier(nations=("england",), gold=1000)
    game.colony(6, 4)
    game.settle()
    player.open(game.world)

    player.press("Shift+N")
    offers = player.page.get_by_role("button", name="Buy for 195 gold")
    offers.first.wait_for()
    assert player.violations() == []
    offers.first.click()

    player.page.get_by_role("button", name="Buy for 227 gold").first.wait_for()
    assert player.gold == 1000 - 195


def test_the_unrest_screen_tells_of_trouble_and_starts_a_remedy(player):
    game = Scenario(PLAIN, ruleset="exploration", nations=("england",))
    town = game.colony(4, 4, people=12, food=20)
    start_revolt(game.world, town)
    start_plague(game.world, town, "crowding")
    game.settle()
    player.open(game.world)

    player.press("Shift+U")
    player.page.get_by_text("2 rabble to beat").wait_for()
    assert player.violations() == []
    player.click("Tavern")

    player.page.locator("td:nth-child(6)", has_text="Tavern").wait_for()
