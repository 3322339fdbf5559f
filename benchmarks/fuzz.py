"""Feeds one of our readers mutated files under a memory cap. Anything but `BadInput` is a find.

python -m benchmarks.fuzz {sav,mp,save,mod,plan} [SECONDS] [SEED]
"""

import re
import resource
import signal
import sys
import time
import traceback
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from tempfile import mkdtemp

import entrepot.rulesets
from entrepot.core.files import BadInput
from entrepot.host.opening import record_from
from entrepot.host.session import Session
from entrepot.host.summary import summary
from entrepot.host.trial import playable_rules
from entrepot.lab.forecasts.plans import forecast_file
from entrepot.storage import reading
from tests.original_files import REAL_FILES, OriginalSave, map_file

ROOT = Path(__file__).parents[1]
MEMORY_CAP = 3 * 2**30
HANG_SECONDS = 30
BYTES = [0, 1, 3, 4, 12, 31, 32, 127, 128, 228, 236, 255]
WORDS = ["0", "-1", "1", "999", "1000000", "9" * 30, "1.5", "true", "null", "[]", "{}", '""', '"x"']
TOKEN = re.compile(r'"[^"\n]*"|-?\d+|true|false|\[[^\[\]\n]*\]')


def scrambled(content, random):
    content = bytearray(content)
    for _ in range(random.choice([1, 2, 5, 20, 100])):
        # The records come before the map, so the front of the file gets most of the changes.
        at = int(len(content) * random.random() ** 2)
        content[at] = random.choice([*BYTES, random.randrange(256)])
    return content[: random.randrange(len(content))] if random.random() < 0.05 else content


def reworded(text, random):
    for _ in range(random.choice([1, 1, 2, 4])):
        if tokens := list(TOKEN.finditer(text)):
            token = random.choice(tokens)
            word = random.choice([*WORDS, *(random.choice(tokens).group() for _ in range(8))])
            text = text[: token.start()] + word + text[token.end() :]
    return text.encode()


@cache
def samples(kind):
    if kind == "sav":
        ours = OriginalSave()
        ours.colony(jobs=[0, 13], workers=[0])
        ours.village(5, 5)
        for unit_kind in (13, 1, 2):
            ours.unit(unit_kind, 11, 6)
        return [ours.content(), *(path.read_bytes() for path in REAL_FILES.glob("saves/*"))]
    if kind == "mod":
        return sorted(Path(entrepot.rulesets.__file__).parent.glob("*/*.toml"))
    if kind == "plan":
        return re.findall(r"```json\n(.*?)```", (ROOT / "docs/lab.md").read_text(), re.DOTALL)
    return sorted(ROOT.glob("tests/fixtures/*.entrepot"))


def play_a_turn(path):
    session = Session(record_from(path))
    summary(session.world, with_digest=True)
    session.view("map", {})
    session.autopilot(session.seat, session.status().revision)


def sav(path, random):
    path.write_bytes(scrambled(random.choice(samples("sav")), random))
    play_a_turn(path)


def mp(path, random):
    path.write_bytes(
        scrambled(map_file(None, random.randint(8, 60), random.randint(8, 72)), random)
    )
    play_a_turn(path)


def save(path, random):
    """Half are damaged on disk, and half inside, where a checksum would not notice."""
    sample = random.choice(samples("save"))
    if random.random() < 0.5:
        content = random.choice([sample.read_bytes(), reading.read(sample, "").content()])
        path.write_bytes(scrambled(content, random))
    else:
        copy = reading.read(sample, sample.name)
        latest, fact = copy.latest(), random.choice(["rules", "head", None, None])
        with copy.transaction():
            if fact:
                copy.set_fact(fact, reworded(copy.fact(fact).decode(), random))
            else:
                copy.set_latest(latest._replace(state=reworded(latest.state.decode(), random)))
        copy.write_to(path)
    summary(record_from(path).world(), with_digest=True)


def mod(path, random):
    sample = random.choice(samples("mod"))
    content = reworded(sample.read_text("utf-8"), random)
    path.write_bytes(scrambled(content, random) if random.random() < 0.1 else content)
    playable_rules("classic" if sample.parent.name == "classic" else "exploration", [path])


def plan(path, random):
    content = reworded(random.choice(samples("plan")), random)
    path.write_bytes(scrambled(content, random) if random.random() < 0.2 else content)
    forecast_file(path)


class Hang(BaseException):
    pass


def give_up(*_):
    raise Hang


def fuzz(reader, seconds, seed):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    signal.signal(signal.SIGALRM, give_up)
    folder, random, tally = Path(mkdtemp(prefix="fuzz-")), Random(seed), Counter()
    finds, end = set(), time.monotonic() + seconds
    while time.monotonic() < end:
        signal.alarm(HANG_SECONDS)
        try:
            reader(folder / "input", random)
            tally["accepted"] += 1
        except BadInput:
            tally["refused"] += 1
        except (Exception, Hang) as error:
            tally["failed"] += 1
            place = traceback.extract_tb(error.__traceback__)[-1][:2]
            if place not in finds:
                finds.add(place)
                kept = (folder / "input").rename(folder / f"find-{len(finds)}")
                print(kept, *traceback.format_exception(error, limit=-4), sep="\n")
    signal.alarm(0)
    print(f"{reader.__name__}: {dict(tally)}")
    return len(finds)


if __name__ == "__main__":
    name, seconds, seed = [*sys.argv[1:], *[None, 600, 1][len(sys.argv) - 1 :]]
    readers = {reader.__name__: reader for reader in (sav, mp, save, mod, plan)}
    if name not in readers:
        sys.exit(__doc__)
    sys.exit(fuzz(readers[name], float(seconds), int(seed)) > 0)
