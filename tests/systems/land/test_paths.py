from itertools import pairwise

import numpy as np
import pytest

from entrepot.core.dice import Dice
from entrepot.core.grid import Grid
from entrepot.core.ids import NOWHERE
from entrepot.kernel import World
from entrepot.kernel.land import MINOR_RIVER, ROAD
from entrepot.systems.land.paths import Gait, distances, find_path
from entrepot.systems.land.search import ASHORE, Ground
from entrepot.systems.land.sight import reveal
from entrepot.systems.land.wavefront import Waters, reached_within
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


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_waves_find_a_way_by_sea_wherever_dijkstra_does_and_nearly_as_short(seed, wraps):
    grid, dice = Grid(47, 7, wraps), Dice(seed, "waters")
    # Each is a cost, whether it is passable, and its links.
    sea, unknown, land, port = (3, 1, 0), (4, 1, 0), (3, 0, ASHORE), (12, 1, ASHORE)
    tiles = [dice.pick([sea, unknown, land, land]) for _ in range(grid.size)]
    tiles[::50] = [port] * 7
    ground = Ground(grid, quick=1)
    enter, passable, links = map(bytes, zip(*tiles, strict=True))
    ground.lay(enter, passable, links)
    goal, *avoid = dice.shuffled(range(grid.size))[:4]
    avoid = avoid if seed % 2 else []
    least, waters = ground.field([goal], avoid=avoid), Waters(ground, 3)

    for origin in (tile for tile in range(grid.size) if passable[tile] and tile not in avoid):
        path = waters.way(origin, [goal], avoid)

        assert (path is None) == np.isinf(least[origin])
        assert 3 * len(path or []) <= least[origin] * 4 / 3
        assert not path or path[-1] == goal
        for here, there in pairwise([origin, *(path or [])]):
            assert there in grid.neighbours[here]
            assert there == goal or (passable[there] and there not in avoid)
            assert not links[here] & links[there]


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_waves_reach_a_goal_within_its_steps_just_where_dijkstra_does(seed, wraps):
    grid, dice = Grid(17, 11, wraps), Dice(seed, "steps")
    passable = dice.noise(grid.size) % 2 == 0
    ground = Ground(grid, quick=1)
    ground.lay(b"\1" * grid.size, passable.tobytes(), bytes(grid.size))
    origin, *goals = dice.shuffled(np.flatnonzero(passable).tolist())
    steps, allowed = ground.field([origin]), {goal: dice.roll(1, 14) for goal in goals}

    reached = reached_within(grid, passable, origin, allowed)

    assert set(reached) == {goal for goal in goals if steps[goal] <= allowed[goal]}
    assert 0 < len(reached) < len(goals)


def test_a_search_leaves_no_mark_on_the_next():
    grid, dice = Grid(9, 7, wraps=False), Dice(1, "marks")
    survey = (
        b"\3" * grid.size,
        bytes(tile % 5 != 3 for tile in range(grid.size)),
        bytes(grid.size),
    )
    used = Ground(grid, quick=1)
    used.lay(*survey)
    for _ in range(60):
        origin, goal, *avoid = dice.shuffled(range(grid.size))[:4]
        fresh = Ground(grid, quick=1)
        fresh.lay(*survey)
        asked = (origin, goal, {goal}, avoid, 3, 1000)

        assert used.direct_path(*asked) == fresh.direct_path(*asked)
        used.direct_path(origin, goal, {goal, NOWHERE}, avoid, 3, 1000)
