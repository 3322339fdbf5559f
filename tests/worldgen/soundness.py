"""What must hold of every new game on the three lands. The benchmark runs it on many seeds."""

from collections import Counter
from itertools import combinations

import numpy as np

from entrepot.systems.cities.homelands import land_at
from entrepot.systems.land.regions import is_port
from entrepot.systems.settlements.workers import workable_tiles
from entrepot.worldgen.sketch import Sketch

OWN_RESOURCES = {
    "inland_sea": ["wool", "salt", "tin", "wine"],
    "jungle": ["silk", "spices", "dyes", "porcelain"],
    "maritime": ["whales", "silver", "sugar", "furs"],
}
UNIVERSAL = ["gold_ore", "tea", "wood", "fish"]


def deposits(world):
    """Present and still to come, each as its land and good."""
    found = [(tile, world.rules.deposit_ids[code]) for tile, code in enumerate(world.map.deposit)]
    found += [(late.tile, late.good) for late in world.state.geography.late_deposits]
    return Counter((land_at(world, tile), good) for tile, good in found if good)


def mainland(sketch, land):
    return sketch.largest(sketch.in_land(land) & ~sketch.water())


def check_five_sectors(world):
    sketch = Sketch.of(world.rules, world.map)
    ground = ~sketch.water() & ~sketch.having("arctic")
    across, down = 100 * sketch.x // sketch.width, 100 * sketch.y // sketch.height
    assert world.map.wraps
    for land, (west, east) in zip(OWN_RESOURCES, [(0, 22), (36, 62), (76, 100)], strict=True):
        assert west < np.median(across[ground & sketch.in_land(land)]) < east, land

    divide = (across >= 25) & (across < 33)
    north = divide & (down > 15) & (down < 40)
    assert ground[north].mean() > 0.6
    dry = sketch.having("desert", "prairie", "scrub_forest")
    assert dry[north & ground & ~sketch.having("hills", "mountains")].mean() > 0.5
    assert ground[divide & (down > 65)].mean() < 0.2
    assert ground[(across >= 65) & (across < 73)].mean() < 0.2

    jungle = sketch.having("rain_forest", "tropical_forest") & sketch.in_land("jungle")
    assert np.median(down[jungle]) > 50
    assert np.median(across[jungle]) > 49


def check_resources(world):
    counts = deposits(world)
    expected = {(land, good) for land, own in OWN_RESOURCES.items() for good in own + UNIVERSAL}
    assert set(counts) == expected
    assert len({counts[land, good] for land in OWN_RESOURCES for good in UNIVERSAL}) == 1
    late = world.state.geography.late_deposits
    assert 0.25 <= len(late) / counts.total() <= 0.4
    assert all(1 <= deposit.turn <= 50 for deposit in late)


def check_reachable(world):
    sketch = Sketch.of(world.rules, world.map)
    shore = sketch.distance_to(sketch.open_sea()) == 1
    inland, jungle, maritime = (mainland(sketch, land) for land in OWN_RESOURCES)
    assert all((land & shore).any() for land in (inland, jungle, maritime))
    body = np.array(world.regions.of).reshape(sketch.shape)
    western = set(body[sketch.in_land("inland_sea") & ~sketch.water()].tolist())
    assert body[jungle][0] in western
    assert body[maritime][0] not in western | {body[jungle][0]}
    assert sketch.open_sea()[sketch.having("sea_lane")].all()


def check_cities(world):
    for nation in world.powers():
        capital = world.state.settlements[nation.capital]
        assert is_port(world, capital.tile)
        assert "wharf" in capital.buildings
        assert all(world.is_home(nation.seat, each.tile) for each in world.colonies_of(nation.seat))
    for city in world.state.settlements.values():
        assert any(world.terrain(tile).clears_to for tile in workable_tiles(world, city))
    for one, other in combinations(world.settlement_at, 2):
        assert world.grid.steps(one, other) >= 4


def check_disasters(world):
    geography = world.state.geography
    home = world.nation(0).homeland
    assert {home, geography.plague_land, geography.invasion_land} == set(OWN_RESOURCES)
    by_land = Counter(nation.homeland for nation in world.powers())
    assert by_land == {home: 3, geography.invasion_land: 2, geography.plague_land: 1}
    for nation in world.powers():
        cities = 1 if nation.homeland == geography.plague_land else 3
        assert len(world.colonies_of(nation.seat)) == cities
    assert world.nation(geography.invaded).homeland == geography.invasion_land
    free = [city for seat in geography.city_states for city in world.colonies_of(seat)]
    assert [land_at(world, city.tile) for city in free] == [geography.invasion_land] * 3
    assert len({city.seat for city in free} - {nation.seat for nation in world.powers()}) == 3


CHECKS = (check_five_sectors, check_resources, check_reachable, check_cities, check_disasters)
