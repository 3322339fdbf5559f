"""The figures along the top."""

from tests.scenario import rules_of
from tests.three_lands import ThreeLands


def test_a_rich_nations_figures_keep_to_one_line(player):
    game = ThreeLands(gold=125_000, mod={"systems": rules_of("exploration").systems})
    game.nation.rebel_percent, game.nation.name = 27, "Abbasid Caliphate"
    game.charter.points = 1500
    player.open(game.world)

    gauges = player.page.locator(".top-bar .gauge").all()

    assert len(gauges) >= 9
    assert gauges[-1].bounding_box()["x"] > gauges[-2].bounding_box()["x"]
    assert player.page.locator(".top-bar > .gauges").bounding_box()["height"] < 35
