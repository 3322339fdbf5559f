"""Kills the server at random moments of play, and checks that no acknowledged command is lost.

python -m benchmarks.kills [KILLS]
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.kills import survive_kills

if __name__ == "__main__":
    kills = int(sys.argv[1]) if sys.argv[1:] else 100
    with TemporaryDirectory() as folder:
        acknowledged = survive_kills(Path(folder), kills)
    print(
        f"{kills} kills: all {acknowledged} acknowledged requests were kept, and the saves replay."
    )
