from collections import Counter
from functools import cache

import msgspec

from entrepot.game.digest import digest
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.kernel import World
from entrepot.kernel.land import RUMOUR
from entrepot.kernel.state import saved_state
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.land.claims import is_claimed
from entrepot.systems.peoples.daily_life import run_peoples
from entrepot.systems.peoples.market import market_of
from entrepot.systems.peoples.pressure import pressures
from tests.frontier import PLAIN, Frontier
from tests.scenario import rules_of


@cache
def _started(ruleset):
    return new_game(rules_of(ruleset), Setup(seed=3))


def reloaded(world):
    return World(
        msgspec.json.decode(msgspec.json.encode(world.state), type=saved_state()), world.rules
    )


def started(ruleset):
    return reloaded(_started(ruleset))


def test_eight_nations_each_have_a_capital_and_at_most_84_villages_stand_one_to_a_block():
    world = started("classic")
    villages = list(world.state.villages.values())
    blocks = {tuple(c // 5 for c in world.grid.xy(v.tile)) for v in villages if not v.capital}

    assert len({v.seat for v in villages if v.capital}) == sum(v.capital for v in villages) == 8
    assert 40 < len(villages) <= 84 and len(blocks) == len(villages) - 8
    assert all([unit.home for unit in world.units_at(v.tile)] == [v.id] for v in villages)


def test_villages_stand_on_flat_fertile_land_and_the_inca_and_aztec_in_the_west():
    world = started("classic")
    villages = world.state.villages.values()
    unfit = {"desert", "scrub_forest", "swamp", "rain_forest", "arctic", "hills", "mountains"}
    columns = {world.nation(v.seat).id: world.grid.xy(v.tile)[0] for v in villages if v.capital}

    assert not {world.terrain_id(v.tile) for v in villages} & {*unfit, "ocean", "sea_lane"}
    assert max(columns["inca"], columns["aztec"]) < world.grid.width // 2


def test_rumours_lie_on_about_one_land_tile_in_32():
    world = started("classic")
    land = [t for t in range(world.grid.size) if not world.terrain(t).water]
    rumours = [t for t in range(world.grid.size) if world.map.features[t] & RUMOUR]

    assert set(rumours) < set(land) and len(land) / 64 < len(rumours) < len(land) / 20


def powers_by_land(world):
    return Counter(land_at(world, village.tile) for village in world.state.villages.values())


def test_each_land_but_the_plague_land_starts_with_twelve_powers_of_one_village():
    world = started("exploration")
    names = [world.nation(seat).name for seat in world.state.peoples.nations]
    playable = {nation.name for nation in world.rules.nations.values()}

    spared = set(world.rules.lands) - {world.state.geography.plague_land}
    assert powers_by_land(world) == dict.fromkeys(spared, 12)
    assert len(set(names) - playable) == 24


def test_a_power_appears_in_the_plague_land_every_six_turns_up_to_twelve():
    world = started("exploration")
    counts = []

    for world.state.turn in range(90):
        run_peoples(world)
        counts.append(powers_by_land(world)[world.state.geography.plague_land])

    assert [counts[turn] for turn in (4, 5, 10, 11, 71, 89)] == [0, 1, 1, 2, 12, 12]


def test_a_power_neither_claims_a_homeland_citys_tiles_nor_feels_its_pressure():
    game = Frontier(ruleset="exploration")
    game.land("inland_sea", range(18))
    game.colony(7, 4, people=10)

    assert not is_claimed(game.world, 0, game.tile(5, 4))
    assert is_claimed(game.world, 0, game.tile(3, 4))
    assert pressures(game.world) == {}


def test_only_powers_of_the_maritime_land_sell_furs():
    game = Frontier(PLAIN.replace(".", "f"), ruleset="exploration")

    game.land("jungle", range(18))
    assert market_of(game.world, game.home).supply["furs"] == 0
    game.land("maritime", range(18))
    assert market_of(game.world, game.home).supply["furs"] == 25


def test_native_nations_play_on_the_same_after_a_reload():
    game = Frontier(alarm=60)
    game.guard(game.home)
    game.guard(game.village(12, 6))
    game.colony(8, 4, people=8, furs=90)
    game.settle()
    kept = fresh = game.world
    for turn in range(40):
        fresh = reloaded(fresh)
        for world in (kept, fresh):
            world.state.turn = turn
            run_peoples(world)

    assert digest(kept.state) == digest(fresh.state)
