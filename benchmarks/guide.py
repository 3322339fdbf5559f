"""Gives only the guide's orders until a first sale, or a first distant good at home, and then ends
some more turns. It fails if the guide falls silent, or an automated unit stands unexplained.

python -m benchmarks.guide [RULESET] [--games N] [--seed S] [--nation ID] [--steps]
"""

import argparse
import statistics
import sys
from itertools import groupby

from entrepot.rulesets.loader import LAYERS
from tests.newcomer import follow_the_guide

TURNS_AFTER = 5


def holds(ruleset, options):
    courses = []
    for seed in range(options.seed, options.seed + options.games):
        course = follow_the_guide(ruleset, seed, options.nation, TURNS_AFTER)
        courses.append(course)
        print(f"{ruleset} {seed}: turn {course.turn}", *course.faults, sep="\n  ", flush=True)
        for _, steps in groupby(course.steps if options.steps else [], lambda step: step[1]):
            print("   ", *next(steps))
    turns = [course.turn for course in courses if not course.faults]
    print(f"{ruleset}: {len(turns)} of {len(courses)} without a fault", end="")
    print(
        f", on turns {min(turns)} to {max(turns)}, median {statistics.median(turns)}"
        if turns
        else ""
    )
    return len(turns) == len(courses)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", nargs="?", choices=LAYERS)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--nation")
    parser.add_argument("--steps", action="store_true", help="print what the guide said")
    given = parser.parse_args()
    results = [holds(ruleset, given) for ruleset in ([given.ruleset] if given.ruleset else LAYERS)]
    sys.exit(not all(results))
