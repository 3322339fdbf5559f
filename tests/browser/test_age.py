"""The city tab, the advances trees, the victory screen and the epilogue."""

from playwright.sync_api import expect

from entrepot.systems.cities.legacies import complete_legacy
from entrepot.systems.settlements.roster import transfer_settlement
from tests.systems.cities.home import homeland


def test_a_chosen_civic_is_adopted_when_the_turn_ends(player):
    game = homeland()
    game.colony(4, 4)
    game.nation.culture = game.world.rules.advances["guilds"].cost
    player.open(game.world)

    player.press("Shift+A")
    player.click("Work toward Guilds")
    assert player.violations() == []
    player.press("Escape")
    player.end_turn()
    player.press("Shift+A")

    expect(player.page.locator(".advances_advance.advances_known h2")).to_have_text(["Guilds"])


def test_a_district_is_placed_from_the_city_tab(player):
    game = homeland()
    city = game.colony(4, 4)
    city.hammers = 40
    player.open(game.world)

    player.press("Shift+S")
    player.click(city.name)
    player.tab("City")
    player.click("Build a district on this mixed forest")
    expect(player.page.locator(".city_plot.city_planned")).to_contain_text("Mixed forest")
    assert player.violations() == []
    player.press("Escape", "Escape")
    player.end_turn()
    player.press("Shift+S")
    player.click(city.name)
    player.tab("City")

    expect(player.page.locator(".city_plot.city_urban")).to_have_count(2)


def test_the_age_ends_in_an_epilogue_with_charts_and_a_replay(player):
    game = homeland(also=["europe", "war", "independence"], turn=196)
    game.colony(4, 4, people=2)
    game.colony(16, 4, seat=1)
    prize = game.colony(8, 4, seat=1)
    game.end_turn(2)
    transfer_settlement(game.world, prize, 0)
    complete_legacy(game.world, 0, "economic")
    game.end_turn()
    player.open(game.world)
    page = player.page

    player.press("Shift+V")
    expect(page.get_by_text("Turn 199 of 200")).to_be_visible()
    player.press("Escape")
    player.end_turn()

    expect(page.locator(".Screen_verdict h2")).to_have_text("Victory")
    expect(page.get_by_text("Merchant empire. ")).to_be_visible()
    assert player.violations() == []
    player.tab("Charts")
    player.click("Population")
    legend = page.get_by_role("figure", name="Population").locator("figcaption path").all()
    assert len({line.get_attribute("stroke-dasharray") for line in legend}) == len(legend) == 2
    player.tab("Replay")
    expect(page.locator(".victory_replay li").first).to_contain_text("2 settlements")
    page.get_by_role("slider", name="Date").press("Home")
    expect(page.locator(".victory_replayDate")).to_have_text("1792")
    expect(page.locator(".victory_replay li").first).to_contain_text("1 settlement")
