"""Times a classic game in its middle years, and the same with ten times the settlements and units.

python -m benchmarks.tenfold [SEED]

The crowded world is the first one's map, laid out two by two, with each colony and unit copied
until there are ten of it. Each world is timed in a process of its own.
"""

import resource
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from multiprocessing import get_context
from time import process_time

import msgspec
import numpy as np

from entrepot.core.dice import Dice
from entrepot.game.commands import play_on
from entrepot.game.new_game import empty_world, new_game, open_systems
from entrepot.game.setup import Setup
from entrepot.game.turn import advance
from entrepot.host.table import Table
from entrepot.model.land import RUMOUR, SITE, Map
from entrepot.model.settlements import Settlement
from entrepot.model.state import GameState
from entrepot.model.world import World
from entrepot.rulesets.loader import load_rules
from entrepot.systems.land.nations import add_power
from entrepot.systems.land.regions import is_port
from entrepot.systems.land.sight import reveal
from entrepot.systems.peoples.villages import add_people, add_village, people_of, raise_warriors
from entrepot.systems.settlements.buildings import add_building
from entrepot.systems.settlements.founding import check_site
from entrepot.systems.settlements.roster import create_settlement
from entrepot.systems.settlements.workers import add_colonist
from entrepot.systems.units.roster import create_unit

FOLD = 10
AGE = 125
SETTLING_TURNS = 5
TIMED_TURNS = 15


def play(world: World, turns: int) -> list[float]:
    table = Table(world, lambda events: None)
    times = []
    for _ in range(turns):
        began = process_time()
        table.play_round()
        times.append(1000 * (process_time() - began))
        table.journal.clear()
    return times


def two_by_two(world: World, layer: bytearray) -> bytearray:
    rows = np.frombuffer(layer, np.uint8).reshape(world.map.height, world.map.width)
    return bytearray(np.tile(rows, (2, 2)).tobytes())


def crowd(usual: World) -> World:
    old = usual.map
    bare = bytearray(features & ~(SITE | RUMOUR) for features in old.features)
    layers = [
        two_by_two(usual, layer)
        for layer in (old.terrain, bare, old.resource, old.deposit, old.land)
    ]
    setup = Setup(usual.state.seed, humans=[])
    world = empty_world(usual.rules, setup, Map(2 * old.width, 2 * old.height, False, *layers))
    world.state.turn = usual.turn
    for model in usual.powers():
        nation = add_power(world, model.id)
        nation.gold, nation.grants = FOLD * model.gold, list(model.grants)
        nation.start = world.grid.tile(*usual.grid.xy(model.start))
        world.forget_effects(nation)
        charted = two_by_two(usual, model.chart.terrain)
        reveal(world, nation.seat, [tile for tile, known in enumerate(charted) if known])
    open_systems(world)
    dice = Dice(usual.state.seed, "crowding")
    sites = sorted(dice.shuffled(range(world.grid.size)), key=lambda t: not is_port(world, t))
    free = (tile for tile in sites if not check_site(world, tile))
    for _ in range(FOLD):
        for model in usual.powers():
            homes = [_copy_colony(world, c, next(free)) for c in usual.colonies_of(model.seat)]
            harbours = [home.tile for home in homes if is_port(world, home.tile)]
            for unit in usual.units_of(model.seat):
                tile = dice.pick(harbours) if harbours and unit.place == "map" else -1
                create_unit(world, model.seat, unit.type, tile, unit.profession)
    _copy_natives(usual, world, [tile for tile in reversed(sites) if world.terrain(tile).habitable])
    advance(world)
    play_on(world)
    return world


def _copy_colony(world: World, model: Settlement, tile: int) -> Settlement:
    colony = create_settlement(world, model.seat, tile)
    colony.stock = deepcopy(model.stock)
    for building in model.buildings:
        add_building(world, colony, building)
    for colonist in model.colonists:
        add_colonist(world, colony, colonist.profession)
    return colony


def _copy_natives(usual: World, world: World, sites: list[int]) -> None:
    seats = {
        nation.seat: add_people(world, nation.id, nation.name, people_of(usual, nation.seat).level)
        for nation in usual.state.nations
        if nation.kind == "native"
    }
    free = (tile for tile in sites if world.holder(tile) < 0 and tile not in world.worked_by)
    for model in list(usual.state.villages.values()) * FOLD:
        village = add_village(world, seats[model.seat], next(free))
        if not world.units_at(village.tile):
            raise_warriors(world, village)


def measure(saved: bytes) -> dict[str, float]:
    world = World(msgspec.json.decode(saved, type=GameState), load_rules("classic"))
    play(world, SETTLING_TURNS)
    times = play(world, TIMED_TURNS)
    return {
        "colonies": len(world.state.settlements),
        "villages": len(world.state.villages),
        "units": len(world.state.units),
        "median_turn_ms": round(statistics.median(times), 1),
        "peak_rss_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024,
    }


def main() -> None:
    usual = new_game(
        load_rules("classic"), Setup(int(sys.argv[1]) if sys.argv[1:] else 1, humans=[])
    )
    play(usual, AGE)
    saves = [msgspec.json.encode(world.state) for world in (usual, crowd(usual))]
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        small, large = pool.map(measure, saves)
    for key in small:
        print(f"{key}: {small[key]} -> {large[key]} ({large[key] / small[key]:.1f} times)")


if __name__ == "__main__":
    main()
