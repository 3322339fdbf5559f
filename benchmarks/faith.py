"""Plays whole games and reports how faith went: `python benchmarks/faith.py [GAMES] [FIRST_SEED]`.

It counts the events of faith and diplomacy, compares the rate of conversions in each game's last
50 turns with the 50 before, and times the faith step on each game's final state.
"""

import sys
from collections import Counter
from time import process_time

from entrepot.ai.turn import play_turn
from entrepot.game.commands import apply
from entrepot.game.cursor import awaited
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.model.base import Command, tag_of
from entrepot.model.faith import SettlementConverted
from entrepot.model.world import World
from entrepot.rulesets.loader import load_rules
from entrepot.systems.faith.steps import faith_step
from entrepot.systems.faith.victory import standing

SPAN = 50
TIMED_STEPS = 20
KINDS = (
    "religion_founded",
    "centre_built",
    "settlement_converted",
    "power_converted",
    "belief_slotted",
    "affinity_chosen",
    "defender_of_faith",
    "relic_slotted",
    "relic_transferred",
    "endeavour_agreed",
    "religion_joined",
    "peace_deal_agreed",
)


class Game:
    def __init__(self, seed: int) -> None:
        self.world = new_game(load_rules("exploration"), Setup(seed=seed, humans=[]))
        self.events = Counter[str]()
        self.conversions = Counter[int]()
        self.settlements: dict[int, int] = {}

    def play(self) -> None:
        world = self.world
        while world.state.ending is None:
            if world.turn not in self.settlements:
                towns = world.state.settlements.values()
                self.settlements[world.turn] = sum(town.kind == "colony" for town in towns)
            play_turn(world, awaited(world), self._issue)

    def _issue(self, command: Command) -> None:
        turn = self.world.turn
        for event in apply(self.world, awaited(self.world), command):
            self.events[tag_of(event)] += 1
            self.conversions[turn] += isinstance(event, SettlementConverted)

    def rate(self, spans_back: int) -> float:
        """Conversions per settlement in the last span of turns, or an earlier one."""
        turns = list(self.settlements)[::-1][spans_back * SPAN :][:SPAN]
        return sum(self.conversions[turn] / self.settlements[turn] for turn in turns)


def step_milliseconds(world: World) -> float:
    start = process_time()
    for _ in range(TIMED_STEPS):
        faith_step(world)
    return 1000 * (process_time() - start) / TIMED_STEPS


def main(games: int = 20, first_seed: int = 1) -> None:
    events, games_with = Counter[str](), Counter[str]()
    before = last = 0.0
    for seed in range(first_seed, first_seed + games):
        game = Game(seed)
        game.play()
        world = game.world
        assert world.state.ending
        events += game.events
        games_with.update(list(game.events))
        before, last = before + game.rate(1), last + game.rate(0)
        best = max(standing(world, nation.seat).total for nation in world.powers())
        print(
            f"seed {seed}: {world.state.ending.kind} on turn {world.turn}, best religion {best}, "
            f"conversions {game.rate(1):.2f} then {game.rate(0):.2f}, faith step "
            f"{step_milliseconds(world):.1f} ms for {len(world.state.settlements)} settlements",
            flush=True,
        )
    for kind in KINDS:
        print(f"{kind:22}{events[kind]:6} in {games_with[kind]} of {games} games")
    print(f"Conversions per settlement: {before / games:.2f}, then {last / games:.2f} at the end")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
