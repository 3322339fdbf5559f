"""What only a look at the page shows."""

from tests.scenario import rules_of
from tests.three_lands import ThreeLands


def test_a_rich_nations_figures_keep_to_one_line(player):
    game = ThreeLands(gold=125_000, mod={"systems": rules_of("exploration").systems})
    game.nation.rebel_percent, game.nation.name = 27, "Abbasid Caliphate"
    game.charter.points = 1500
    player.open(game.world)

    gauges = player.page.locator(".TopBar_topBar .Gauges_gauge").all()

    assert len(gauges) >= 9
    assert gauges[-1].bounding_box()["x"] > gauges[-2].bounding_box()["x"]
    assert player.page.locator(".TopBar_topBar > .TopBar_gauges").bounding_box()["height"] < 35


def test_an_outpost_has_no_blank_pages(player):
    game = ThreeLands()
    outpost = game.outpost(12, 6)
    player.open(game.world)

    player.press("Shift+T")
    player.page.get_by_role("tab", name="Warehouses").click()
    player.click(outpost.name)

    assert player.page.get_by_role("tab").all_inner_texts() == ["Work", "Warehouse"]


def test_a_refused_button_stays_legible_under_the_pointer(player):
    game = ThreeLands(mod={"systems": rules_of("exploration").systems})
    player.open(game.world)
    player.press("Shift+F")
    button = player.button("Found the religion")

    def background():
        return button.evaluate("button => getComputedStyle(button).background")

    at_rest = background()
    button.hover(force=True)

    assert background() == at_rest


def test_those_who_live_in_a_city_are_citizens_and_its_stores_are_named(player):
    game = ThreeLands()
    player.open(game.world)

    player.press("Shift+S")
    player.tab("Stores")
    assert player.page.locator("th").all_inner_texts() == ["Settlement", "Food"]
    player.click(game.capital.name)

    words = player.page.locator(".Screen_screen").inner_text()
    assert "1 citizen" in words and "colonist" not in words
