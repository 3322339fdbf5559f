"""Turns the flags of `simulate` into games, and plays them."""

import os
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from shlex import quote

import msgspec

from entrepot.core.files import BadInput, blaming, check_replaceable, read_bytes
from entrepot.game.next_age import has_next_age
from entrepot.game.setup import Setup
from entrepot.host import starting
from entrepot.host.opening import RULESET_OF_1994, kind_of, record_from
from entrepot.host.trial import playable_rules
from entrepot.lab import cluster, pools
from entrepot.lab.games import Job
from entrepot.lab.results import Result
from entrepot.rulesets.loader import modded_midway
from entrepot.storage.locks import check_not_in_use
from entrepot.storage.original import files, importing

CHOICES = ("ruleset", "difficulty", "size", "seed", "games", "turns", "scenario", "handicap")


@dataclass(frozen=True)
class Simulation:
    """None leaves a choice to the file that the games start from, or to the default."""

    ruleset: str | None = None
    seed: int | None = None
    games: int = 1
    turns: int | None = None
    difficulty: str | None = None
    size: str | None = None
    all_computer: bool = False
    start: Path | None = None
    save: Path | None = None
    mods: Sequence[Path] = field(default_factory=list)
    modern: bool = False
    scenario: str | None = None
    handicap: str | None = None
    keep_timeline: bool = False

    def jobs(self) -> list[Job]:
        self._check_save()
        first = self._from_file(self.start) if self.start else self._new_world(self.ruleset)
        if self.modern and not (has_next_age(first.rules) or "modern" in first.rules.systems):
            raise BadInput(f"--modern: no age follows the rules of {first.rules.name}")
        first = replace(
            first,
            modern=self.modern,
            turns=self.turns,
            keep_timeline=self.keep_timeline,
            save=self.save,
        )
        return [
            replace(first, setup=msgspec.structs.replace(first.setup, seed=first.seed + game))
            for game in range(self.games)
        ]

    def flags(self) -> str:
        """Those that would play the same games again."""
        given = [
            *((flag, getattr(self, flag)) for flag in CHOICES),
            ("from", self.start),
            *(("mod", mod) for mod in self.mods),
        ]
        flags = [f"--{flag} {quote(str(value))}" for flag, value in given if value is not None]
        return " ".join(flags + ["--all-computer"] * self.all_computer + ["--modern"] * self.modern)

    def _check_save(self) -> None:
        if not self.save:
            return
        if self.games != 1:
            raise BadInput(f"--save: it needs a single game, but --games is {self.games}")
        check_writable("--save", self.save, self.start)
        check_not_in_use(self.save)

    def _new_world(self, ruleset: str | None) -> Job:
        rules = playable_rules(ruleset, self.mods, self.scenario)
        chosen = {key: getattr(self, key) for key in ("seed", "difficulty", "size", "handicap")}
        given = {key: value for key, value in chosen.items() if value is not None}
        return Job(rules, starting.checked(rules, {**given, "humans": self._humans}))

    def _from_file(self, path: Path) -> Job:
        self._refuse(path, "a file cannot start another", "scenario")
        kind = kind_of(path)
        if kind == "1994 map":
            return self._on_map(path)
        self._refuse(path, "a save keeps its own", "ruleset", "size", "difficulty", "handicap")
        if kind == "save":
            record = record_from(path)
            rules = modded_midway(record.rules, self.mods)
        else:
            record = record_from(path, rules=playable_rules(RULESET_OF_1994, self.mods))
            rules = record.rules
        state = record.world().state
        seed = state.seed if self.seed is None else self.seed
        loses_people = self.all_computer and any(
            nation.controller == "person" for nation in state.nations
        )
        goes_on = kind == "save" and seed == state.seed and not (self.mods or loses_people)
        setup = Setup(seed, humans=self._humans)
        origin = msgspec.json.encode(state)
        return Job(rules, setup, origin=origin, continues=path if goes_on else None)

    def _on_map(self, path: Path) -> Job:
        self._refuse(path, "a map has its own", "size")
        if self.ruleset != RULESET_OF_1994:
            self._refuse(path, f"a 1994 map is played by the {RULESET_OF_1994}", "ruleset")
        job = self._new_world(RULESET_OF_1994)
        file = files.parse_map(read_bytes(path, files.LARGEST_FILE), str(path))
        return replace(job, origin=importing.playable_map(file, str(path), job.rules))

    def _refuse(self, path: Path, because: str, *flags: str) -> None:
        for flag in flags:
            if getattr(self, flag) is not None:
                raise BadInput(f"{path}: --{flag} cannot be given, as {because} {flag}")

    @property
    def _humans(self) -> list[str] | None:
        return [] if self.all_computer else None


def check_writable(flag: str, path: Path, source: Path | None) -> None:
    """Before the games are played, so that none is played in vain."""
    with blaming(flag):
        check_replaceable(path)
    if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise BadInput(f"{flag}: {path}: its folder does not exist or cannot be written to")
    if source and source.exists() and path.exists() and path.samefile(source):
        raise BadInput(f"{flag}: {path} is the file given to --from, which is never changed")


def run(
    jobs: Sequence[Job],
    processes: int | None = None,
    scheduler: str | None = None,
    on_result: Callable[[Result], None] = lambda _: None,
    say: Callable[[str], None] = lambda _: None,
) -> list[Result]:
    """The results, in the order of the jobs."""
    processes = pools.pool_size(len(jobs), processes)
    if scheduler:
        finished = cluster.on_cluster(jobs, scheduler, say)
    elif processes > 1:
        finished = pools.on_processes(jobs, processes)
    else:
        finished = pools.in_this_process(jobs)
    results = {}
    with closing(finished):
        for place, result in finished:
            results[place] = result
            on_result(result)
    return [results[place] for place in range(len(jobs))]
