"""Times a game in its middle years, and the same with ten times the settlements and units.

python -m benchmarks.tenfold [RULESET] [--seed S]

The crowded world is the first one's map, laid out two by two, with copies of each settlement and
unit strewn over it. Each world has a process of its own, and they play turn and turn about, so
that a machine whose speed drifts slows both alike. The two grow at different rates, so the last
line scales the figures to exactly ten times the settlements or units, whichever grew less.
"""

import argparse
import resource
import statistics
from collections.abc import Iterator
from copy import deepcopy
from multiprocessing import get_context
from multiprocessing.connection import Connection
from time import process_time

import msgspec
import numpy as np

from entrepot.core.dice import Dice
from entrepot.core.ids import NOWHERE
from entrepot.game.commands import play_on
from entrepot.game.new_game import empty_world, new_game, open_systems
from entrepot.game.setup import Setup
from entrepot.game.steps import advance
from entrepot.host.runner import GameRunner
from entrepot.kernel import Settlement, World
from entrepot.kernel.land import RUMOUR, SITE, Map
from entrepot.kernel.state import saved_state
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
COPIES = 12
"""More than FOLD, as a crowded world has no room to grow while the usual one does."""
AGES = {"classic": 125, "exploration": 70}
SETTLING_TURNS = 5
TIMED_TURNS = 15


def play(world: World, turns: int) -> list[dict[str, float]]:
    runner = GameRunner(world, lambda events: None)
    figures: list[dict[str, float]] = []
    for _ in range(turns):
        began = process_time()
        runner.play_round()
        figures.append(
            {
                "settlements": len(world.state.settlements),
                "villages": len(world.state.villages),
                "units": len(world.state.units),
                "turn_ms": 1000 * (process_time() - began),
            }
        )
        runner.journal.clear()
    return figures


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
    world = empty_world(usual.rules, setup, Map(2 * old.width, 2 * old.height, old.wraps, *layers))
    world.state.turn = usual.turn
    for model in usual.powers():
        nation = add_power(world, model.id)
        nation.gold, nation.grants = COPIES * model.gold, list(model.grants)
        nation.homeland = model.homeland
        nation.start = world.grid.tile(*usual.grid.xy(model.start))
        world.forget_effects(nation)
        charted = two_by_two(usual, model.chart.terrain)
        reveal(world, nation.seat, [tile for tile, known in enumerate(charted) if known])
    dice = Dice(usual.state.seed, "crowding")
    sites = sorted(dice.shuffled(range(world.grid.size)), key=lambda t: not is_port(world, t))
    free = {land: _free_sites(world, sites, land) for land in set(old.land)}
    copies = []
    for model in usual.powers() * COPIES:
        homes = [
            _copy_settlement(world, each, next(free[old.land[each.tile]]))
            for each in usual.settlements_of(model.seat)
        ]
        copies.append((model, [home.tile for home in homes if is_port(world, home.tile)]))
    for model in usual.powers():
        if model.capital:
            world.nation(model.seat).capital = world.colonies_of(model.seat)[0].id
    open_systems(world)
    for model, harbours in copies:
        # Convoys are left for the warehouses to launch.
        for unit in (u for u in usual.units_of(model.seat) if not usual.type_of(u).tons):
            tile = dice.pick(harbours) if harbours and unit.place == "map" else NOWHERE
            create_unit(world, model.seat, unit.type, tile, unit.profession)
    _copy_natives(usual, world, [tile for tile in reversed(sites) if world.terrain(tile).habitable])
    advance(world)
    play_on(world)
    return world


def _free_sites(world: World, sites: list[int], land: int) -> Iterator[int]:
    """Lawful ones, and once those run out any with nobody beside it."""
    ground = [t for t in sites if world.map.land[t] == land and not world.terrain(t).water]
    yield from (tile for tile in ground if not check_site(world, tile))
    for tile in ground:
        if world.terrain(tile).habitable and world.settlement_at.keys().isdisjoint(
            world.grid.square(tile, 1)
        ):
            yield tile


def _copy_settlement(world: World, model: Settlement, tile: int) -> Settlement:
    copy = create_settlement(world, model.seat, tile, kind=model.kind)
    copy.stock = deepcopy(model.stock)
    for building in model.buildings:
        add_building(world, copy, building)
    for colonist in model.colonists:
        add_colonist(world, copy, colonist.profession)
    return copy


def _copy_natives(usual: World, world: World, sites: list[int]) -> None:
    seats = {
        nation.seat: add_people(world, nation.id, nation.name, people_of(usual, nation.seat).level)
        for nation in usual.state.nations
        if nation.kind == "native"
    }
    free = (tile for tile in sites if world.holder(tile) < 0 and tile not in world.worked_by)
    for model in list(usual.state.villages.values()) * COPIES:
        village = add_village(world, seats[model.seat], next(free))
        if not world.units_at(village.tile):
            raise_warriors(world, village)


def _peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def play_when_told(ruleset: str, saved: bytes, line: Connection) -> None:
    """Answers each message with a turn's figures. `game_mb` leaves out the idle engine."""
    rules = load_rules(ruleset)
    idle = _peak_mb()
    world = World(msgspec.json.decode(saved, type=saved_state()), rules)
    play(world, SETTLING_TURNS)
    line.send("ready")
    while line.recv():
        line.send({**play(world, 1)[0], "peak_rss_mb": _peak_mb(), "game_mb": _peak_mb() - idle})


def measure(ruleset: str, saves: list[bytes]) -> list[dict[str, float]]:
    """For each world, the median of each figure over the timed turns."""
    # A spawned process would inherit this one's peak of memory.
    context = get_context("forkserver")
    lines = []
    for saved in saves:
        ours, theirs = context.Pipe()
        context.Process(target=play_when_told, args=(ruleset, saved, theirs), daemon=True).start()
        theirs.close()
        ours.recv()
        lines.append(ours)
    played: list[list[dict[str, float]]] = [[] for _ in saves]
    for _ in range(TIMED_TURNS):
        for line, turns in zip(lines, played, strict=True):
            line.send(True)
            turns.append(line.recv())
    for line in lines:
        line.send(False)
    return [{key: statistics.median(t[key] for t in turns) for key in turns[0]} for turns in played]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", nargs="?", choices=AGES, default="classic")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    usual = new_game(load_rules(options.ruleset), Setup(options.seed, humans=[]))
    play(usual, AGES[options.ruleset])
    saves = [msgspec.json.encode(world.state) for world in (usual, crowd(usual))]
    small, large = measure(options.ruleset, saves)
    growth = {key: large[key] / small[key] for key in small}
    for key, times in growth.items():
        print(f"{key}: {small[key]:.0f} -> {large[key]:.0f} ({times:.1f} times)")
    scale = FOLD / min(growth["settlements"], growth["units"])
    time, memory = scale * growth["turn_ms"], scale * growth["game_mb"]
    print(f"for {FOLD} times the size: {time:.1f} times the time, {memory:.1f} times the memory")


if __name__ == "__main__":
    main()
