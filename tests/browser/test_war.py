from playwright.sync_api import expect

from entrepot.systems.colonial_war.outbreak import break_out
from entrepot.systems.congress.elections import nominate
from entrepot.systems.congress.state import convene
from entrepot.systems.europe.market import port_of
from entrepot.systems.war.stances import set_stance
from tests.scenario import Scenario
from tests.systems.colonial_war.test_colonial_war import empire
from tests.systems.war.arena import revolt, set_rebels


def shows(player, text):
    expect(player.page.get_by_text(text).first).to_be_visible()


def test_a_father_is_elected_a_battle_fought_and_independence_declared(player):
    game = Scenario(congress=True, difficulty="discoverer")
    set_rebels(game.colony(7, 3, people=3, food=100), 80)
    set_stance(game.world, 0, 1, "war")
    game.unit("dragoon", 3, 3)
    game.unit("soldier", 4, 3, seat=1)
    game.unit("merchantman", furs=100)
    convene(game.world, 0).bells = 500
    nominate(game.world, 0)
    father = game.world.rules.fathers[game.world.question(0).candidates[0]]
    player.open(game.world)

    player.click(father.name)
    player.press("ArrowRight")
    shows(player, "You win the fight 83 times in 100")  # (36 + 4) * 2 against 16
    assert player.violations() == []
    player.click("Attack")
    shows(player, "the French soldier")
    player.end_turn()
    shows(player, father.name)

    player.press("Shift+I")
    player.click("Declare independence")
    shows(player, "Merchantman, in port, with 100 furs")
    assert player.violations() == []
    player.click("Declare independence")
    shows(player, "To win, do all three")
    assert player.violations() == []

    player.press("Shift+P")
    shows(player, "The port is closed")


def test_a_won_war_ends_the_game_and_enters_the_hall_of_fame(player):
    game = Scenario(gold=50_000)
    game.colony(7, 3)
    revolt(game).risen = [colony.id for colony in game.world.colonies_of(0)]
    player.open(game.world)

    player.end_turn()

    shows(player, "laid down its arms")
    expect(player.page.get_by_role("cell", name="Independence, 1492")).to_be_visible()
    assert player.violations() == []


def test_a_rivals_envoy_offers_a_treaty(player):
    game = Scenario()
    game.colony(2, 2)
    game.colony(6, 5, seat=1)
    game.unit("scout", 4, 5)
    player.open(game.world)

    player.press("ArrowRight")
    player.click("Sign the treaty")
    expect(player.page.locator(".Digest_digest li", has_text="France")).to_have_count(1)
    player.press("Shift+D")

    shows(player, "At peace, by treaty")
    assert player.violations() == []


def risen_empire():
    """The outbreak is upon it, with a Royal force of four regulars and a ship."""
    game = empire(0, turn=165, difficulty="discoverer")
    port_of(game.world, 0).royal_force = {"regular": 4, "man_o_war": 1}
    return game


def test_the_player_compares_the_halves_and_fights_for_the_colonies(player):
    game = risen_empire()
    for _ in range(10):
        game.unit("dragoon", 10, 6, profession="veteran_soldier")
    break_out(game.world, 0)
    player.open(game.world)

    player.click("Compare")
    expect(player.page.get_by_role("row", name="People 1")).to_contain_text("5")
    assert player.violations() == []
    player.click("Lead the colonies")
    player.press("Shift+I")
    shows(player, "To win, do all three")

    autopilot_until(player, "The colonies have won their independence")
    shows(player, "The war is won")
    expect(player.page.get_by_text("To win")).to_have_count(0)


def test_the_player_commands_the_royal_force_from_the_homeland(player):
    game = risen_empire()
    port_of(game.world, 0).royal_force = {"regular": 12, "cavalry": 4, "man_o_war": 3}
    break_out(game.world, 0)
    player.open(game.world)

    player.click("Lead the homeland")
    player.press("Shift+I")
    shows(player, "To win, do either")
    assert player.violations() == []

    autopilot_until(player, "The rebellion has been put down")


def autopilot_until(player, headline):
    for _ in range(6):
        player.press("Escape", "Shift+O")
        player.page.get_by_label("Turns").fill("5")
        player.click("Play 5 turns")
        expect(player.page.get_by_role("button", name="Autopilot")).to_be_visible(timeout=30_000)
        player.answer_questions()
        player.press("Shift+I")
        if player.page.get_by_text(headline).count():
            return
    raise AssertionError(f"The war never came to: {headline}")
