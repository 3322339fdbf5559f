"""Times our turns 101 to 150 beside FreeCol's, one after the other, and reports the ratios.

python -m benchmarks.freecol PEER [--seed S]

PEER is a program that plays FreeCol without a display and prints one JSON object last, with
`peak_rss_mb` and, for each 50 turns, an entry in `bands`.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
from time import perf_counter

from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.runner import GameRunner
from entrepot.rulesets.loader import load_rules

TURNS = 150
BAND = 50


def ours(seed: int) -> dict[str, float]:
    world = new_game(load_rules("classic"), Setup(seed, humans=[]))
    runner = GameRunner(world, lambda events: None)
    times, colonies = [], []
    for _ in range(TURNS):
        began = perf_counter()
        runner.play_round()
        times.append(1000 * (perf_counter() - began))
        colonies.append(len(world.state.settlements))
    return {
        "median_turn_ms": round(statistics.median(times[-BAND:]), 1),
        "peak_rss_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024,
        "tiles": world.grid.size,
        "fewest_colonies": min(colonies[-BAND:]),
        "colonies": colonies[-1],
        "settlements": colonies[-1] + len(world.state.villages),
        # FreeCol counts those who work in a colony as units too.
        "units": len(world.state.units)
        + sum(s.population for s in world.state.settlements.values()),
    }


def theirs(peer: str, seed: int) -> dict[str, float]:
    command = [sys.executable, peer, "--turns", str(TURNS), "--seed", str(seed)]
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    whole = json.loads(printed.splitlines()[-1])
    band = whole["bands"][-1]
    return {
        **{key: band[key] for key in ("median_turn_ms", "colonies", "settlements", "units")},
        **{key: whole[key] for key in ("peak_rss_mb", "tiles")},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    freecol = theirs(options.peer, options.seed)
    entrepot = ours(options.seed)
    ratios = {
        "times_faster": round(freecol["median_turn_ms"] / entrepot["median_turn_ms"], 1),
        "share_of_memory": round(entrepot["peak_rss_mb"] / freecol["peak_rss_mb"], 2),
    }
    print(json.dumps({"entrepot": entrepot, "freecol": freecol, **ratios}, indent=2))


if __name__ == "__main__":
    main()
