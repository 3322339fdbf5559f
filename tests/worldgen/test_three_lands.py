"""The five-sector world. `benchmarks/worlds.py` runs the same checks on many more seeds."""

from functools import cache

import pytest

from entrepot.core.dice import Dice
from entrepot.game.digest import digest
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.worldgen.sketch import Sketch
from entrepot.worldgen.three_lands.sites import most_exposed, provide_fields, reach_of
from tests.scenario import draw, rules_of
from tests.worldgen.soundness import CHECKS, deposits

RULES = rules_of("exploration")


@cache
def world(size, seed=1):
    return new_game(RULES, Setup(seed=seed, size=size))


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize(
    ("size", "seed"), [("small", 1), ("small", 2), ("standard", 1), ("standard", 3), ("large", 4)]
)
def test_every_world_is_sound(size, seed, check):
    check(world(size, seed))


def test_the_three_sizes():
    grids = [world("small").grid, world("standard").grid, world("large", 4).grid]

    assert [(grid.width, grid.height) for grid in grids] == [(80, 40), (120, 56), (160, 72)]


def test_a_standard_land_has_twelve_of_each_own_resource_and_five_of_each_universal_one():
    counts = deposits(world("standard"))

    assert counts["jungle", "silk"] == counts["maritime", "whales"] == 12
    assert counts["jungle", "tea"] == counts["inland_sea", "fish"] == 5


def test_six_natural_wonders_stand_on_the_map():
    assert len({site.tile for site in world("standard").state.geography.wonders}) == 6


def test_a_seed_always_gives_the_same_world():
    again = new_game(RULES, Setup(seed=1, size="small"))

    assert digest(again.state) == digest(world("small").state)
    assert again.map != world("small", 2).map


@pytest.mark.parametrize("ground", ["d", "p"])
def test_an_invasion_takes_the_cities_toward_the_largest_desert_or_steppe(ground):
    rows = ["~" + "." * 15 + ground * 5] * 5
    sketch = Sketch.of(RULES, draw(RULES, "\n".join(rows)))
    west, middle, east = (2 * 21 + x for x in (3, 8, 13))

    exposed = most_exposed(sketch, RULES.worldgen.three_lands, [middle, west, east])

    assert exposed == [east, middle, west]


def test_an_invasion_comes_from_the_sea_where_the_coast_is_the_largest_stretch():
    rows = ["~" + "." * 15] * 4 + ["~" + "." * 14 + "d"]
    sketch = Sketch.of(RULES, draw(RULES, "\n".join(rows)))
    west, east = 2 * 16 + 3, 2 * 16 + 13

    assert most_exposed(sketch, RULES.worldgen.three_lands, [east, west]) == [west, east]


@pytest.mark.parametrize(
    ("rows", "fields", "forests"),
    [
        ("rrrrr rrrrr rrrrr rrrrr rrrrr", 8, 12),
        ("ggggg ggggg ggggg ggggg ggggg", 8, 0),
        ("..... ..... ..... ..... fffff", 17, 3),
        # Of its 20 squares, 8 are sea and 3 are hills, and 4 of the 9 forests must stand.
        ("~~rrr ~~rrh ~~rrh ~~rrh ~~rrr", 5, 4),
    ],
)
def test_a_first_city_clears_eight_fields_but_spares_its_hills_and_timber(rows, fields, forests):
    sketch = Sketch.of(RULES, draw(RULES, rows))
    city = 2 * 5 + 2
    reach = reach_of(sketch, city) & ~sketch.around(city, 0)
    before = sketch.terrain.copy()

    provide_fields(sketch, Dice(1, "fields"), RULES.worldgen.three_lands, city)

    assert (reach & sketch.having("plains")).sum() == fields
    assert (reach & sketch.having("rain_forest", "mixed_forest")).sum() == forests
    assert (sketch.terrain == before)[~reach].all()
