"""Plays whole games straight through, and again in pieces, each in a new process and hash seed.

python -m benchmarks.splits [SEED]
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from entrepot.rulesets.loader import LAYERS

PIECES = 8


def entrepot(hash_seed, *arguments):
    command = [sys.executable, "-m", "entrepot", *map(str, arguments), "--json"]
    environment = {**os.environ, "PYTHONHASHSEED": str(hash_seed)}
    return json.loads(subprocess.run(command, env=environment, capture_output=True).stdout)


def holds(ruleset, seed, folder):
    start = ["--ruleset", ruleset, "--seed", seed]
    [straight] = entrepot(0, "simulate", *start)["games"]
    cuts = sorted(Random(seed).sample(range(1, straight["turn"]), PIECES - 1))
    for piece, (first, last) in enumerate(zip([0, *cuts], [*cuts, None], strict=True), start=1):
        save = folder / f"{ruleset}-{piece}"
        length = ["--turns", last - first] if last else []
        [split] = entrepot(piece, "simulate", *start, *length, "--save", save)["games"]
        start = ["--from", save]
    digests = {game["digest"] for game in (straight, split, entrepot(99, "replay", save))}
    verdict = "one digest" if len(digests) == 1 else "DIFFERENT DIGESTS"
    print(f"{ruleset}, {straight['turn']} turns, cut at {cuts}, and replayed: {verdict}")
    return len(digests) == 1


if __name__ == "__main__":
    seed = int(sys.argv[1]) if sys.argv[1:] else 1
    with TemporaryDirectory() as folder:
        results = [holds(ruleset, seed, Path(folder)) for ruleset in LAYERS]
    sys.exit(not all(results))
