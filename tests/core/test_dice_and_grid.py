from collections import Counter

import numpy as np
import pytest

from entrepot.core.dice import Dice
from entrepot.core.grid import Grid


def test_a_stream_carries_on_from_its_saved_count():
    counts = {}
    first = Dice(7, "europe", counts)
    for _ in range(5):
        first.roll(1, 1000)
    reloaded = Dice(7, "europe", dict(counts))

    assert [first.roll(1, 1000) for _ in range(9)] == [reloaded.roll(1, 1000) for _ in range(9)]


def test_streams_and_seeds_differ():
    rolls = {Dice(seed, name).roll(1, 10**12) for seed in (1, 2) for name in ("a", "b")}

    assert len(rolls) == 4


def test_a_roll_includes_both_ends_about_evenly():
    dice = Dice(1, "test")
    seen = Counter(dice.roll(3, 5) for _ in range(3000))

    assert sorted(seen) == [3, 4, 5]
    assert min(seen.values()) > 900


def test_a_wrapping_map_joins_east_to_west_but_not_pole_to_pole():
    grid = Grid(10, 6, wraps=True)

    assert grid.steps(grid.tile(0, 2), grid.tile(9, 2)) == 1
    assert len(grid.neighbours[grid.tile(0, 0)]) == 5
    assert len(Grid(10, 6, wraps=False).neighbours[0]) == 3


def test_distance_counts_half_the_shorter_side():
    grid = Grid(10, 10, wraps=False)

    assert grid.distance(grid.tile(1, 1), grid.tile(5, 4)) == 4 + 3 // 2


def test_a_reach_of_two_without_corners_is_21_tiles():
    assert len(Grid(9, 9, wraps=False).square(40, 2, corners=False)) == 21


@pytest.mark.parametrize("wraps", [False, True])
def test_whole_map_counts_and_squares_agree_with_single_steps(wraps):
    grid = Grid(7, 5, wraps)
    mask = Dice(1, "mask").noise(grid.size) % 2 == 0
    assert grid.beside(mask).tolist() == [sum(mask[list(near)]) for near in grid.neighbours]
    for tile in range(grid.size):
        within = [other for other in range(grid.size) if grid.steps(tile, other) <= 2]
        assert sorted(grid.square(tile, 2)) == within
        assert sorted(grid.squares([tile, tile], 2)) == sorted(within * 2)
        rounded = [other for other in within if grid.gap(tile, other) != (2, 2)]
        assert sorted(grid.square(tile, 2, corners=False)) == rounded


@pytest.mark.parametrize("wraps", [False, True])
def test_steps_to_many_tiles_at_once_agree_with_single_steps(wraps):
    grid = Grid(8, 5, wraps)
    tiles = np.arange(grid.size)
    for tile in range(grid.size):
        steps = [grid.steps(tile, other) for other in range(grid.size)]
        assert grid.steps_from(tile).tolist() == steps
        assert grid.steps_to_nearest(tiles, [tile]).tolist() == steps
        nearer = [min(each, grid.steps(other, 23)) for other, each in enumerate(steps)]
        assert grid.steps_to_nearest(tiles, [tile, 23]).tolist() == nearer
