"""Times FreeCol's turns 101 to 150 beside ours, in CPU time, and reports the ratios.

python -m benchmarks.freecol [--seed S]

It needs Debian's packages freecol and default-jdk-headless. FreeCol's game takes many minutes.
"""

import argparse
import json
import resource
import shutil
import statistics
import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple

from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.runner import GameRunner
from entrepot.rulesets.loader import load_rules

TURNS = 150
TIMED = 50
FREECOL_JAR = Path("/usr/share/java/FreeCol.jar")
FREECOL_DATA = Path("/usr/share/games/freecol")


class Reading(NamedTuple):
    """A game at its start or after a turn."""

    cpu_seconds: float
    colonies: int
    units: int


def ours(seed: int) -> tuple[list[Reading], int, int]:
    """The readings, and the width and height of the map."""
    world = new_game(load_rules("classic"), Setup(seed, humans=[]))
    runner = GameRunner(world, lambda events: None)

    def reading() -> Reading:
        colonies = world.state.settlements.values()
        # FreeCol counts those who work in a colony as units too.
        units = len(world.state.units) + sum(colony.population for colony in colonies)
        return Reading(process_time(), len(colonies), units)

    readings = [reading()]
    for _ in range(TURNS):
        runner.play_round()
        readings.append(reading())
    return readings, world.grid.width, world.grid.height


def theirs(seed: int, width: int, height: int) -> list[Reading]:
    with TemporaryDirectory() as build:
        driver = Path(__file__).with_suffix(".java")
        subprocess.run(["javac", "-cp", FREECOL_JAR, "-d", build, driver], check=True)
        # The heap is the one that Debian's launcher gives FreeCol.
        java = ["java", "-Xmx2000M", "-Djava.awt.headless=true", "-cp", f"{FREECOL_JAR}:{build}"]
        game = map(str, (FREECOL_DATA, seed, TURNS, width, height))
        printed = subprocess.check_output([*java, "HeadlessFreeCol", *game], text=True)
    return [Reading(*json.loads(line)) for line in printed.splitlines() if line.startswith("[")]


def figures(readings: list[Reading], process: int) -> dict[str, float]:
    timed = readings[TURNS - TIMED :]
    seconds = [after.cpu_seconds - before.cpu_seconds for before, after in pairwise(timed)]
    return {
        "median_turn_ms": round(1000 * statistics.median(seconds), 1),
        "peak_rss_mb": resource.getrusage(process).ru_maxrss // 1024,
        "fewest_colonies": min(reading.colonies for reading in timed[1:]),
        "colonies": timed[-1].colonies,
        "units": timed[-1].units,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    if not (FREECOL_JAR.exists() and shutil.which("javac")):
        sys.exit("This benchmark needs: apt install freecol default-jdk-headless")
    readings, width, height = ours(seed)
    entrepot = figures(readings, resource.RUSAGE_SELF)
    freecol = figures(theirs(seed, width, height), resource.RUSAGE_CHILDREN)
    ratios = {
        "times_faster": round(freecol["median_turn_ms"] / entrepot["median_turn_ms"], 1),
        "share_of_memory": round(entrepot["peak_rss_mb"] / freecol["peak_rss_mb"], 2),
    }
    print(json.dumps({"entrepot": entrepot, "freecol": freecol, **ratios}, indent=2))


if __name__ == "__main__":
    main()
