"""A person's own order ends what a unit was left to do."""

import pytest

from entrepot.host.runner import GameRunner
from entrepot.systems.units.commands import GoTo, Hold, Move
from tests.scenario import Scenario


@pytest.mark.parametrize(
    "order", [Move, GoTo, lambda unit, _: Hold(unit, "sentry")], ids=["move", "go", "hold"]
)
def test_a_unit_that_is_told_where_to_be_stops_exploring(order):
    game = Scenario()
    scout = game.unit("scout", 5, 3)
    scout.automation = "explore"
    runner = GameRunner(game.world, lambda events: None)

    runner.obey(0, order(scout.id, game.tile(6, 3)))

    assert scout.automation == ""
    assert scout.tile == game.tile(6, 3) or scout.orders == "sentry"
