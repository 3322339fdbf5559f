"""Kills the server at random moments of play, and checks its save and copies of the bare file.

python -m benchmarks.kills [KILLS]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.kills import survive_kills

if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 1000
    with TemporaryDirectory() as folder:
        tally = survive_kills(Path(folder), kills)
    for what, count in tally.items():
        print(f"{what}: {count}")
    print("No save or accepted copy lacked an acknowledged order, and every game replays.")
