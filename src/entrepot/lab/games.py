"""Plays one game with no one at the keyboard."""

import traceback
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Protocol

import msgspec
import numpy as np

from entrepot.core.files import BadInput
from entrepot.core.ids import NOBODY
from entrepot.game.commands import play_on
from entrepot.game.digest import digest
from entrepot.game.new_game import new_game
from entrepot.game.next_age import bar_to_next_age, next_age
from entrepot.game.setup import Setup
from entrepot.host.opening import record_from
from entrepot.host.record import GameRecord
from entrepot.host.runner import GameRunner
from entrepot.kernel import Ruleset, World
from entrepot.kernel.base import tag_of
from entrepot.kernel.land import Map
from entrepot.kernel.state import saved_state
from entrepot.lab import measures
from entrepot.lab.results import Crashed, Placing, Played, Result, Timeline, TurnTimes, Unstarted
from entrepot.storage.failures import SaveFailed

SAMPLE_EVERY = 5


class Referee(Protocol):
    """Has others than the computer play some of the seats."""

    def seat(self, world: World) -> None: ...
    def play_round(self, runner: GameRunner) -> None: ...
    def placings(self, world: World) -> list[Placing]: ...


@dataclass(frozen=True)
class Job:
    """All that a game needs, so that it can be sent to another machine."""

    rules: Ruleset
    setup: Setup
    turns: int | None = None
    origin: Map | bytes | None = None
    """A map, or a state as JSON: pickled, it would spell out defaults and change its digest."""
    modern: bool = False
    keep_timeline: bool = False
    save: Path | None = None
    continues: Path | None = None
    """The save whose journal goes on in the new one."""
    referee: Referee | None = None

    @property
    def seed(self) -> int:
        return self.setup.seed


def play(job: Job) -> Result:
    try:
        try:
            world = _starting_world(job)
        except BadInput as error:
            return Unstarted(job.seed, str(error))
        return _play(job, world)
    except (BadInput, SaveFailed):
        raise
    except Exception:
        return Crashed(job.seed, traceback.format_exc())


def _starting_world(job: Job) -> World:
    if not isinstance(job.origin, bytes):
        return new_game(job.rules, job.setup, deepcopy(job.origin))
    origin = msgspec.json.decode(job.origin, type=saved_state())
    origin.seed = job.seed
    if job.setup.humans == []:
        for nation in origin.nations:
            nation.seat_the_computer(origin.handicap)
    return World(origin, job.rules)


def _play(job: Job, world: World) -> Played:
    if job.referee:
        job.referee.seat(world)
    record = job.save and (record_from(job.continues) if job.continues else GameRecord.begin(world))
    events = Counter[str]()
    runner = GameRunner(world, lambda happened: events.update(map(tag_of, happened)))
    timeline: Timeline = {}
    times: list[float] = []
    while len(times) != job.turns:
        if world.state.ending:
            if not job.modern or bar_to_next_age(world):
                break
            world = runner.world = next_age(world)
            events.update(map(tag_of, play_on(world)))
            record = record and GameRecord.begin(world)
        if job.keep_timeline and len(times) % SAMPLE_EVERY == 0:
            measures.sample(world, timeline)
        began = perf_counter()
        (job.referee.play_round if job.referee else GameRunner.play_round)(runner)
        times.append(1000 * (perf_counter() - began))
        if record:
            record.add(runner)
        runner.journal.clear()
    # A game that ended by itself does so on a turn for which the others have no sample.
    if job.keep_timeline and (not world.state.ending or len(times) % SAMPLE_EVERY == 0):
        measures.sample(world, timeline)
    if record and job.save:
        record.export(job.save)
    played = _result(world, times, events, timeline)
    played.placings = job.referee.placings(world) if job.referee else []
    return played


def _result(world: World, times: list[float], events: Counter[str], timeline: Timeline) -> Played:
    state, ending = world.state, world.state.ending
    median, p95 = (round(float(ms), 2) for ms in np.percentile(times or [0.0], [50, 95]))
    return Played(
        seed=state.seed,
        turn=state.turn,
        digest=digest(state),
        ending=ending.kind if ending else None,
        winner=world.nation(ending.winner).id if ending and ending.winner != NOBODY else None,
        tiles=world.grid.size,
        settlements=len(state.settlements),
        units=len(state.units),
        turn_ms=TurnTimes(median, p95),
        events=dict(sorted(events.items())),
        players=measures.players(world),
        colonial_wars=measures.colonial_wars(world),
        timeline=timeline,
    )
