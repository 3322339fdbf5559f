"""Plays rules that pass the checker, under a memory cap and a timeout. Any crash is a find.

python -m benchmarks.mods numbers [SEED]   every number at each end of what its type allows
python -m benchmarks.mods systems [GAMES]  whole games with lists of systems that pass
"""

import os
import resource
import signal
import sys
import traceback
from collections import defaultdict
from copy import deepcopy
from functools import partial
from itertools import combinations
from random import Random

import msgspec

from entrepot.core.checks import AtLeast, AtMost, lookup
from entrepot.core.files import BadInput
from entrepot.core.validation import fields_of, is_struct, parts, unwrapped
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.runner import GameRunner
from entrepot.host.screens import VIEWS as SCREENS
from entrepot.host.screens import params_of, view
from entrepot.kernel import World
from entrepot.kernel.ruleset import whole_ruleset
from entrepot.kernel.systems import installed
from entrepot.rulesets.checker import ANY_NUMBER, faults_in
from entrepot.rulesets.loader import LAYERS, load_rules, ruleset_tables
from tests.scenario import ESSENTIAL

MEMORY_CAP = 2 * 2**30
CPU_SECONDS = 10
FIELDS_AT_ONCE = 40
ROUNDS = 5
LONGEST_GAME = 700
STARTS = {"classic": (40, 240), "exploration": (60, 160)}
"""Besides a new game, each set of numbers is played from these turns of an unmodded one."""


def play(world, rounds):
    runner = GameRunner(world, lambda _: None)
    for _ in range(rounds):
        runner.play_round()
    return world


def crash_of(run, seconds):
    """Runs in a process of its own. What went wrong, or nothing."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
        signal.signal(signal.SIGPROF, signal.default_int_handler)
        signal.setitimer(signal.ITIMER_PROF, seconds)
        try:
            run()
        except BadInput:
            pass
        except BaseException as error:
            frames = traceback.extract_tb(error.__traceback__)[-3:]
            where = " > ".join(
                f"{f.filename.rpartition('entrepot/')[2]}:{f.lineno}" for f in frames
            )
            what = "too slow" if isinstance(error, KeyboardInterrupt) else repr(error)[:120]
            os.write(writer, f"{what} in {where}".encode())
        os._exit(0)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        report = pipe.read()
    return "killed" if os.waitpid(child, 0)[1] else report


def numbers_in(value, schema, key=(), field=""):
    """Each as its field, its key and the ends of its range."""
    kind, notes = unwrapped(schema)
    if kind is int:
        metas = [note for note in notes if isinstance(note, msgspec.Meta)]
        high = min(
            [note.limit for note in (*notes, ANY_NUMBER) if isinstance(note, AtMost)]
            + [meta.le for meta in metas if meta.le is not None]
        )
        low = max(
            [-high, *(note.least for note in notes if isinstance(note, AtLeast))]
            + [meta.ge for meta in metas if meta.ge is not None]
        )
        yield field, key, (low, high)
    for part in parts(value, kind):
        inner = f"{kind.__name__}.{part.name}" if is_struct(kind) else field
        if inner == "Effect.amount":
            inner = f"effects on {value['on']}"
        yield from numbers_in(part.value, part.schema, (*key, part.name), inner)


def with_changes(base, changes):
    """The rules, less whichever changes the checker refuses."""
    while True:
        tables = deepcopy(base)
        for key, number in changes:
            lookup(tables, key[:-1])[key[-1]] = number
        refused = {fault.key for fault in faults_in(tables, base, whole_ruleset())}
        if not refused:
            return msgspec.convert(tables, whole_ruleset())
        kept = [c for c in changes if not any(c[0][: len(key)] == key for key in refused)]
        changes = kept if len(kept) < len(changes) else []


def finds_among(base, state, fields):
    """Halves a set that crashes until it has the field to blame."""

    def run():
        changes = [change for _, changes in fields for change in changes]
        if state:  # `modded_midway` refuses these
            changes = [(key, number) for key, number in changes if number or key[-1] != "hammers"]
        rules = with_changes(base, changes)
        play(World(state, rules) if state else new_game(rules, Setup(size="small")), ROUNDS)

    if not (crash := crash_of(run, CPU_SECONDS)):
        return []
    half = len(fields) // 2
    halves = (fields[:half], fields[half:]) if half else ()
    narrower = [find for each in halves for find in finds_among(base, state, each)]
    return narrower or [f"{', '.join(name for name, _ in fields)}: {crash}"]


def sweep_numbers(seed=1):
    for ruleset in LAYERS:
        base = ruleset_tables(ruleset)
        world, states = new_game(load_rules(ruleset), Setup(seed, size="small")), [None]
        for turn in STARTS[ruleset]:
            states.append(deepcopy(play(world, turn - world.turn).state))
        by_field = defaultdict(list)
        for field, key, ends in numbers_in(base, whole_ruleset()):
            for end, number in zip(("least", "most"), ends, strict=True):
                by_field[f"{field} at its {end}"].append((key, number))
        for end in ("least", "most"):
            fields = [item for item in by_field.items() if item[0].endswith(end)]
            Random(seed).shuffle(fields)
            print(f"{ruleset}: {len(fields)} fields at their {end}", flush=True)
            for first in range(0, len(fields), FIELDS_AT_ONCE):
                for state in states:
                    yield from finds_among(base, state, fields[first : first + FIELDS_AT_ONCE])


def passing_lists(ruleset):
    """The shortest first."""
    base = ruleset_tables(ruleset)
    optional = [system for system in base["systems"] if system not in ESSENTIAL]
    for count in range(len(optional)):
        for chosen in combinations(optional, count):
            has_cities = "cities" in chosen or "cities" not in optional
            if has_cities and all(
                set(installed()[system].needs) <= set(chosen) for system in chosen
            ):
                yield [*ESSENTIAL, *chosen]


def open_screens(world):
    for screen in SCREENS:
        required = [name for name, field in fields_of(params_of(screen)).items() if field.required]
        if not required:
            view(world, 0, screen, {})
        elif required == ["settlement"]:
            for settlement in world.settlements_of(0):
                view(world, 0, screen, {"settlement": settlement.id})


def play_whole(ruleset, systems, seed):
    rules = msgspec.structs.replace(load_rules(ruleset), systems=systems)
    world = new_game(rules, Setup(seed, size="small"))
    while not world.state.ending:
        assert world.turn < LONGEST_GAME, "the game does not end"
        open_screens(play(world, 50))


def sweep_systems(games=12):
    for ruleset in LAYERS:
        shortest, *others = passing_lists(ruleset)
        print(f"{ruleset}: {1 + len(others)} lists", flush=True)
        chosen = [shortest, *Random(games).sample(others, min(games - 1, len(others)))]
        for seed, systems in enumerate(chosen, start=1):
            if crash := crash_of(partial(play_whole, ruleset, systems, seed), 30 * CPU_SECONDS):
                yield f"{' '.join(systems[len(ESSENTIAL) :])}, seed {seed}: {crash}"


if __name__ == "__main__":
    sweep = {"numbers": sweep_numbers, "systems": sweep_systems}[sys.argv[1]]
    found = 0
    for find in sweep(*map(int, sys.argv[2:])):
        found += 1
        print(f"  {find}", flush=True)
    print(f"{found} finds")
    sys.exit(bool(found))
