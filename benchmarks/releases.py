"""Times the same turns in this tree and in an earlier commit.

python -m benchmarks.releases COMMIT [--seeds 1 2 3]

The earlier commit plays each game into its middle years. Both then go on from that save at the
same time, so that a machine whose speed drifts slows both alike. The best of three runs counts.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
AGES = {"classic": 120, "exploration": 60}
TIMED_TURNS = 30


def simulate(tree: Path, *flags: object) -> subprocess.Popen[bytes]:
    command = [
        sys.executable,
        "-m",
        "entrepot",
        "simulate",
        "--all-computer",
        "--jobs",
        1,
        "--json",
    ]
    return subprocess.Popen(
        [str(word) for word in (*command, *flags)],
        env={**os.environ, "PYTHONPATH": str(tree / "src")},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def median_turns(trees: list[Path], save: Path) -> list[float]:
    """In milliseconds."""
    runs = [simulate(tree, "--from", save, "--turns", TIMED_TURNS) for tree in trees]
    return [json.loads(run.communicate()[0])["games"][0]["turn_ms"]["median"] for run in runs]


def unpack(commit: str, folder: Path) -> None:
    archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        old = Path(folder)
        unpack(arguments.commit, old)
        for ruleset, age in AGES.items():
            for seed in arguments.seeds:
                save = old / f"{ruleset}-{seed}.entrepot"
                flags = ("--ruleset", ruleset, "--seed", seed, "--turns", age, "--save", save)
                simulate(old, *flags).communicate()
                runs = [median_turns([old, ROOT], save) for _ in range(3)]
                then, now = map(min, zip(*runs, strict=True))
                print(
                    f"{ruleset} {seed}: {then:.1f} ms then, {now:.1f} now, {now / then:.2f} times"
                )


if __name__ == "__main__":
    main()
