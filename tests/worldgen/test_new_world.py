"""Generated New World maps keep to the classic outline."""

from functools import cache

import numpy as np
import pytest

from entrepot.core.dice import Dice
from entrepot.kernel.land import MAJOR_RIVER, MINOR_RIVER
from entrepot.worldgen import new_world
from entrepot.worldgen.sketch import Sketch
from tests.scenario import rules_of

CLASSIC = rules_of("classic")

SEEDS = range(6)


@cache
def world(seed, **settings):
    return Sketch.of(CLASSIC, new_world.generate(CLASSIC, Dice(seed, "map"), **settings))


def land_of(sketch):
    return ~sketch.water() & (sketch.y > 0) & (sketch.y < sketch.height - 1)


def percent(part, whole):
    """The share of all the seeds' squares, as the targets are averages."""
    maps = [world(seed) for seed in range(20)]
    return 100 * sum(part(each).sum() for each in maps) / sum(whole(each).sum() for each in maps)


def ground(name):
    forests = [key for key, terrain in CLASSIC.terrains.items() if terrain.clears_to == name]
    return lambda sketch: sketch.having(name, *forests)


def flat(sketch):
    return land_of(sketch) & ~sketch.having("hills", "mountains", "arctic")


def forest(sketch):
    return sketch.having(*(key for key, terrain in CLASSIC.terrains.items() if terrain.clears_to))


def test_a_seed_always_gives_the_same_map():
    assert new_world.generate(CLASSIC, Dice(7, "map")) == new_world.generate(
        CLASSIC, Dice(7, "map")
    )
    assert new_world.generate(CLASSIC, Dice(7, "map")) != new_world.generate(
        CLASSIC, Dice(8, "map")
    )


@pytest.mark.parametrize(("land_mass", "target"), [(0, 17), (1, 24), (2, 30)])
@pytest.mark.parametrize("land_form", [0, 1, 2])
def test_land_mass_sets_the_share_of_land(land_mass, land_form, target):
    land = land_of(world(1, land_mass=land_mass, land_form=land_form))

    assert land.shape == (72, 58)
    assert abs(100 * land.mean() - target) <= 4
    assert not land[:, :4].any()
    assert not land[:, 54:].any()


def test_land_form_runs_from_islands_to_continents():
    def coast(form):
        maps = [world(seed, land_form=form) for seed in SEEDS]
        return sum((each.distance_to(each.water()) == 1).sum() for each in maps)

    assert coast(0) > coast(1) > coast(2)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_two_land_squares_meet_only_at_a_corner(seed):
    land = ~world(seed).water()
    north_west, south_east = land[:-1, :-1], land[1:, 1:]
    north_east, south_west = land[:-1, 1:], land[1:, :-1]

    crossed = (north_west == south_east) & (north_east == south_west) & (north_west != north_east)
    assert not crossed.any()


@pytest.mark.parametrize("seed", SEEDS)
def test_ships_can_pass_round_the_land_but_not_over_the_poles(seed):
    sketch = world(seed)

    assert sketch.open_sea()[36, 0]
    assert sketch.open_sea()[36, 57]
    assert sketch.having("arctic")[[0, 71]].all()
    assert sketch.having("arctic", "ocean", "sea_lane")[[1, 70]].all()
    assert sketch.having("arctic", "tundra", "ocean", "sea_lane")[[2, 69]].all()


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("savannah", 29),
        ("prairie", 17),
        ("grassland", 13),
        ("plains", 13),
        ("swamp", 13),
        ("desert", 8),
        ("marsh", 4),
        ("tundra", 3),
    ],
)
def test_the_ground_has_the_classic_mix(name, target):
    assert abs(percent(ground(name), flat) - target) <= 4


def test_relief_and_forest_have_their_shares():
    def coast(sketch):
        return flat(sketch) & (sketch.distance_to(sketch.water()) == 1)

    assert round(percent(lambda sketch: sketch.having("hills"), land_of)) == 6
    assert round(percent(lambda sketch: sketch.having("mountains"), land_of)) == 8
    assert 65 <= percent(forest, flat) <= 85
    assert 85 <= percent(lambda sketch: forest(sketch) & coast(sketch), coast) <= 95


def test_a_warmer_world_has_more_savannah_and_a_wetter_one_more_swamp():
    def count(name, **settings):
        return ground(name)(world(1, **settings)).sum()

    assert count("savannah", temperature=2) > count("savannah", temperature=0)
    assert count("swamp", climate=2) > count("swamp", climate=0)


@pytest.mark.parametrize("seed", SEEDS)
def test_rivers_cross_flat_land_and_reach_water(seed):
    sketch = world(seed)
    rivers = sketch.features & (MINOR_RIVER | MAJOR_RIVER) > 0

    assert rivers.any()
    assert flat(sketch)[rivers].all()
    drained = sketch.water()
    for _ in range(int(rivers.sum())):
        beside = [np.roll(drained, step, axis) for step in (-1, 1) for axis in (0, 1)]
        drained = drained | (rivers & np.logical_or.reduce(beside))
    assert drained[rivers].all()


@pytest.mark.parametrize("seed", SEEDS)
def test_ships_start_on_the_westernmost_eastern_sea_lane_of_their_rows(seed):
    sketch = world(seed)
    lanes = sketch.having("sea_lane")

    tiles = new_world.start_squares(
        CLASSIC, sketch.finished(0), Dice(seed, "map"), [False, True, False, False]
    )

    starts = [divmod(tile, 58) for tile in tiles]
    assert sorted(y for y, _ in starts) == [14, 28, 42, 56]
    assert starts[1][0] in (28, 42)
    for y, x in starts:
        assert x >= 29
        assert lanes[y, x:].all()
        assert not lanes[y, 2:x].any()


def test_ships_start_at_sea_on_a_drawn_map_without_lanes():
    pond = Sketch(CLASSIC, 58, 72, wraps=False)
    pond.paint(pond.y > 5, "plains")

    tiles = new_world.start_squares(
        CLASSIC, pond.finished(0), Dice(1, "map"), [True, False, False, False]
    )

    assert len(set(tiles)) == 4
    assert pond.water().flat[tiles].all()


def test_a_map_without_sea_is_refused():
    desert = Sketch(CLASSIC, 58, 72, wraps=False)
    desert.paint(desert.water(), "desert")

    with pytest.raises(ValueError, match="too little sea"):
        new_world.start_squares(CLASSIC, desert.finished(0), Dice(1, "map"), [True])


@pytest.mark.parametrize("size", ["small", "large"])
def test_other_sizes_keep_the_share_of_land(size):
    assert abs(100 * land_of(world(1, size=size)).mean() - 24) <= 4
