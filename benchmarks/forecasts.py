"""Compares the forecasts with the next turn, at every turn of games that the computer plays.

From the repository's root: python -m benchmarks.forecasts [--seeds 3] [--turns 200]
"""

import argparse
import sys
from collections import Counter

import msgspec

from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.runner import GameRunner
from entrepot.kernel import World
from entrepot.kernel.base import tag_of
from entrepot.kernel.cursor import awaited
from entrepot.kernel.state import saved_state
from entrepot.rulesets.loader import load_rules
from entrepot.systems.settlements.rehearsal import NoLuck
from tests.forecasts import answer_questions, broken_promises

# Chance and other nations, which no forecast claims to know.
UNFORESEEN = {
    *("tax_changed", "tea_party", "concession_adopted", "gift_received", "ravaged"),
    *("convert_joined", "battle", "plague_death"),
}


def becalmed(world):
    """A copy in which seat 0 has no rival and no visitor, and no carrier is going anywhere."""
    state = msgspec.msgpack.decode(msgspec.msgpack.encode(world.state), type=saved_state())
    for nation in state.nations[1:]:
        nation.out = nation.kind != "native"
    for unit in state.units.values():
        unit.path, unit.automation = [], ""
    for warehouse in state.shipping.warehouses.values():
        warehouse.auto_launch = False
    for order in state.commerce.orders.get(0, []):
        order.supplied = False
    calm = World(state, world.rules)
    calm.streams["outposts"] = NoLuck(0, "outposts")
    return calm


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--turns", type=int, default=200)
    arguments = parser.parse_args()
    tally = Counter()
    for ruleset in ("classic", "exploration"):
        for seed in range(1, arguments.seeds + 1):
            runner = GameRunner(
                new_game(load_rules(ruleset), Setup(seed=seed)), listen=lambda _: None
            )
            while runner.world.turn < arguments.turns and awaited(runner.world) == 0:
                world = becalmed(runner.world)
                answer_questions(world, [])
                if awaited(world) == 0:
                    events, broken = broken_promises(world)
                    kinds = {tag_of(e) for e in events if 0 in (e.seat, getattr(e, "other", None))}
                    outcome = "kept" if not broken else "upset" if kinds & UNFORESEEN else "broken"
                    tally[outcome] += 1
                    if outcome == "broken":
                        print(f"{ruleset}, seed {seed}, turn {runner.world.turn}: {broken} {kinds}")
                runner.play_round()
    print(", ".join(f"{tally[each]} turns {each}" for each in ("kept", "upset", "broken")))
    sys.exit(bool(tally["broken"]))


if __name__ == "__main__":
    main()
