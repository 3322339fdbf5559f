import numpy as np
import pytest

from entrepot.core.dice import Dice
from entrepot.model.land import MINOR_RIVER, ROAD
from entrepot.model.world import World
from entrepot.systems.land.paths import Gait, distances, find_path
from entrepot.systems.land.sight import reveal
from tests.scenario import Scenario


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize(("gait", "goal"), [(Gait(False, 3), (2, 2)), (Gait(True, 12), (10, 2))])
def test_ways_over_a_growing_chart_are_those_of_a_reloaded_game(gait, goal, wraps):
    game = Scenario(explored=False, wraps=wraps)
    world, dice, goals = game.world, Dice(1, "chart"), [game.tile(*goal)]
    for tile in dice.shuffled(range(world.grid.size)):
        if not world.terrain(tile).water:
            world.map.features[tile] = dice.pick([0, ROAD, MINOR_RIVER])
        reveal(world, 0, [tile])
        reloaded = World(world.state, world.rules)
        asked = (0, gait, tile, goals, world.grid.neighbours[tile][:2])
        assert find_path(world, *asked) == find_path(reloaded, *asked)
        assert np.array_equal(distances(world, 0, gait, goals), distances(reloaded, 0, gait, goals))
