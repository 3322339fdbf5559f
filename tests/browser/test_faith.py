"""Faith and diplomacy, as a player meets them."""

from playwright.sync_api import expect

from entrepot.systems.faith.state import Relic
from entrepot.systems.land.sight import reveal
from entrepot.systems.war.stances import set_stance
from tests.systems.faith.parish import Parish


def open_tab(player, name):
    player.page.get_by_role("tab", name=name).click()
    player.settle()


def look_up(player, town):
    player.press("Shift+F")
    open_tab(player, "Settlements")
    player.click(town.name)
    return player.page.get_by_role("row").filter(has_text=town.name)


def test_a_centre_built_abroad_converts_the_city_on_the_forecast_turn(player):
    game = Parish(nations=("england", "ming"))
    game.found(1, "confucianism")
    game.learn("piety")
    game.town(3, 3)
    game.town(24, 9, seat=1)
    abroad = game.town(15, 3, seat=1, urban="confucianism", zeal=3)
    game.unit("missionary", 15, 4)
    player.open(game.world)

    player.press("Shift+F")
    player.page.get_by_role("radio", name="Protestantism").check()
    player.page.get_by_role("radio", name="House of Translators").check()
    assert player.violations() == []
    player.click("Found the religion")
    open_tab(player, "Beliefs")
    player.click("Slot Tithe")
    expect(player.page.get_by_role("heading", name="Tithe Slotted")).to_be_visible()
    player.press("Escape")
    player.click(f"Build a chapel in {abroad.name}")

    # Zeal falls from 3 by 1 a turn, and a pressure of 1 first exceeds it at 0.
    expect(look_up(player, abroad)).to_contain_text("Turns to Protestantism in 3 turns (1406)")
    assert player.violations() == []
    player.press("Escape")
    player.end_turn(2)
    expect(look_up(player, abroad).get_by_role("cell").nth(1)).to_have_text("Confucianism")
    player.press("Escape")
    player.end_turn()
    expect(look_up(player, abroad).get_by_role("cell").nth(1)).to_have_text("Protestantism")


def test_a_peace_deal_buys_a_relic_which_is_then_enshrined(player):
    game = Parish("catholic", "sunni", nations=("england", "abbasids"), gold=3000)
    set_stance(game.world, 0, 1, "war")
    home = game.town(3, 3, buildings=["market"])
    game.town(20, 9, seat=1)
    game.faith.relics["sun_disc"] = Relic(1)
    reveal(game.world, 0, range(game.world.grid.size))
    player.open(game.world)

    player.press("Shift+D")
    player.page.get_by_role("group", name="You offer").get_by_label("Gold").fill("2500")
    player.page.get_by_role("checkbox", name="The Sun Disc").check()
    assert player.violations() == []
    player.click("Propose peace")
    player.press("Escape")
    player.end_turn()

    player.press("Shift+F")
    open_tab(player, "Relics")
    player.click(f"Market of {home.name}")
    expect(player.page.get_by_text(f"Kept in the market of {home.name}.")).to_be_visible()
