"""Times what a bot does: a small order beside an earlier commit, a clone, `legal` and a step.

python -m benchmarks.bots COMMIT

All are medians of CPU time, in a standard game that the autopilot has played into its middle years.
A clone and `legal` are each timed once a turn, before anything is remembered of that turn.
"""

import argparse
import os
import statistics
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import numpy as np

import entrepot
from benchmarks.releases import AGES, ROOT, unpack
from entrepot import bots

TURNS, STEPS = 21, 1000

SMALL_ORDERS = """
import statistics, sys, time, entrepot
game = entrepot.new_game(sys.argv[1], seed=2, difficulty="discoverer")
while game.turn < int(sys.argv[2]):
    game.autopilot()
while question := game.view("question"):
    game.apply(next(each["command"] for each in question["actions"] if not each["refusal"]))
order, times = {"do": "rename_settlement", "settlement": game.view("settlements")[0]["id"]}, []
for number in range(200):
    began = time.process_time()
    game.apply(order | {"name": f"Port {number}"})
    times.append(time.process_time() - began)
print(1000 * statistics.median(times))
"""


def small_order(tree: Path, ruleset: str) -> float:
    command = [sys.executable, "-c", SMALL_ORDERS, ruleset, str(AGES[ruleset])]
    return float(
        subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(tree / "src")})
    )


def timed(act: Callable[[], object]) -> float:
    began = process_time()
    act()
    return 1000 * (process_time() - began)


def steps_a_second(env: bots.gym) -> float:
    dice, (seen, _) = np.random.default_rng(1), env.reset(seed=1)
    began = process_time()
    for _ in range(STEPS):
        seen, _, over, _, _ = env.step(dice.choice(np.flatnonzero(seen["action_mask"])))
        seen = env.reset()[0] if over else seen
    return STEPS / (process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    with TemporaryDirectory() as old:
        unpack(parser.parse_args().commit, Path(old))
        for ruleset, age in AGES.items():
            then, now = (small_order(tree, ruleset) for tree in (Path(old), ROOT))
            print(f"{ruleset}: an order {then:.2f} ms then, {now:.3f} now, {then / now:.0f} times")
            game, rows = entrepot.new_game(ruleset, seed=2, difficulty="discoverer"), []
            while game.turn < age:
                game.autopilot()
            for _ in range(TURNS):
                turn = timed(game.autopilot)
                game.delegate("questions")
                rows.append((turn, timed(game.clone), timed(game.legal)))
            turn, clone, legal = map(statistics.median, zip(*rows, strict=True))
            print(f"  turn {turn:.0f} ms; clone {clone / turn:.0%} of it; legal {legal / turn:.0%}")
            print(f"  {steps_a_second(bots.gym(ruleset)):.0f} random steps a second")
    print(f"a lesson: {steps_a_second(bots.gym(scenario='price_of_silver')):.0f} steps a second")


if __name__ == "__main__":
    main()
