import pytest

from entrepot.kernel.land import DEPLETED, MAJOR_RIVER, MINOR_RIVER, PLOWED, ROAD
from entrepot.systems.land.tiles import clear_forest, place_resources
from entrepot.systems.land.yields import centre_yields, tile_yield
from tests.scenario import Scenario

FREE = "free_colonist"


def yield_of(sign, job, profession, features=0, resource="", morale=0):
    game = Scenario(f"... .{sign}. ...")
    tile = game.mark(1, 1, features, resource)
    return tile_yield(game.world, tile, job, profession, morale, game.world.effects(0)).total


@pytest.mark.parametrize(
    ("sign", "job", "profession", "features", "resource", "expected"),
    [
        (".", "food", FREE, PLOWED | MINOR_RIVER, "", 7),
        (".", "food", "expert_farmer", PLOWED | MINOR_RIVER, "", 9),
        (".", "food", FREE, PLOWED | MINOR_RIVER, "wheat", 9),
        (".", "food", "expert_farmer", PLOWED | MINOR_RIVER, "wheat", 13),
        ("g", "tobacco", "master_tobacco_planter", PLOWED | MINOR_RIVER, "prime_tobacco", 16),
        ("f", "furs", "expert_fur_trapper", ROAD | MINOR_RIVER, "beaver", 20),
        ("c", "lumber", FREE, ROAD, "", 8),
        ("c", "lumber", "expert_lumberjack", ROAD, "", 14),
        ("s", "sugar", FREE, MAJOR_RIVER, "", 5),
        ("s", "sugar", "master_sugar_planter", MAJOR_RIVER, "", 10),
        ("s", "food", FREE, MAJOR_RIVER, "", 5),
        ("^", "silver", FREE, 0, "", 0),
        ("^", "silver", "expert_silver_miner", ROAD, "", 1),
        ("^", "silver", "expert_silver_miner", ROAD | DEPLETED, "", 4),
        (".", "food", "petty_criminal", 0, "", 5),
        (".", "sugar", "convert", 0, "", 1),
    ],
)
def test_outdoor_yields(sign, job, profession, features, resource, expected):
    assert yield_of(sign, job, profession, features, resource) == expected


def test_tories_take_from_a_farmer_and_liberty_counts_twice_for_an_expert():
    assert yield_of(".", "food", FREE, morale=-2) == 3
    assert yield_of(".", "food", "expert_farmer", morale=1) == 4 + 1 + (2 + 1) + 1


@pytest.mark.parametrize(
    ("drawing", "profession", "resource", "expected"),
    [
        ("... ~~~ ~~~", FREE, "", 4),
        ("... ~~~ ~~~", "expert_fisherman", "fishery", 12),
        ("~~~ ~~~ ~~~", FREE, "", 1),
    ],
)
def test_fishing_is_best_near_land(drawing, profession, resource, expected):
    game = Scenario(drawing)
    tile = game.mark(1, 1, resource=resource)

    assert (
        tile_yield(game.world, tile, "fish", profession, 0, game.world.effects(0)).total == expected
    )


@pytest.mark.parametrize(
    ("sign", "resource", "difficulty", "expected"),
    [
        (".", "", "discoverer", {"food": 5, "cotton": 3}),
        ("h", "ore_deposit", "conquistador", {"food": 2, "ore": 6}),
        ("*", "", "conquistador", {"food": 0}),
    ],
)
def test_the_colony_square_gives_food_and_its_best_second_good(
    sign, resource, difficulty, expected
):
    game = Scenario(f"... .{sign}. ...", difficulty=difficulty)
    tile = game.mark(1, 1, resource=resource)

    assert {good: y.total for good, y in centre_yields(game.world, tile, 0).items()} == expected


def test_resources_follow_the_pattern_and_clearing_shifts_it():
    game = Scenario("ffff ffff ffff ffff")
    world = game.world
    place_resources(world)
    # With seed 0 the first block's forests have k = 15: places 15 and 5, or (3, 3) and (1, 1).
    assert [world.grid.xy(t) for t in range(16) if world.map.resource[t]] == [(1, 1), (3, 3)]

    for tile in range(16):
        clear_forest(world, tile)

    assert [world.grid.xy(t) for t in range(16) if world.map.resource[t]] == [(0, 0), (2, 2)]
