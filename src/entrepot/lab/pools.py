"""Spreads games over this machine's processors. Results come back as they finish."""

import os
import signal
import sys
from collections import deque
from collections.abc import Generator, Sequence
from contextlib import suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection, wait
from threading import Thread

from entrepot.core.files import BadInput
from entrepot.lab.games import Job, play
from entrepot.lab.results import Crashed, Result
from entrepot.storage.failures import SaveFailed

MOST_ON_WINDOWS = 61
"""It can wait on only so many at once."""

Finished = Generator[tuple[int, Result], None, None]
"""Each result with its job's place in the list. Closing it stops the games."""


def pool_size(games: int, asked: int | None) -> int:
    size = min(games, asked or os.cpu_count() or 1)
    return min(size, MOST_ON_WINDOWS) if sys.platform == "win32" else size


def in_this_process(jobs: Sequence[Job]) -> Finished:
    yield from enumerate(map(play, jobs))


def on_processes(jobs: Sequence[Job], processes: int) -> Finished:
    """A process that dies is replaced, and its game has one more try. The others play on.

    The standard library's pool will not do: one death there ends every game.
    """
    waiting = deque(range(len(jobs)))
    retried: set[int] = set()
    workers = [_Worker() for _ in range(processes)]
    playing: dict[_Worker, int] = {}
    try:
        while waiting or playing:
            for worker in workers:
                if waiting and worker not in playing:
                    playing[worker] = waiting.popleft()
                    worker.give(jobs[playing[worker]])
            ready = wait([worker.line for worker in playing])
            for worker in [each for each in playing if each.line in ready]:
                place = playing.pop(worker)
                if result := worker.result():
                    yield place, result
                    continue
                worker.stop()
                workers[workers.index(worker)] = _Worker()
                if place in retried:
                    yield place, Crashed(jobs[place].seed, "The process playing it died.")
                else:
                    retried.add(place)
                    waiting.appendleft(place)
    finally:
        for worker in workers:
            worker.stop()


class _Worker:
    def __init__(self) -> None:
        # Forking is unsafe once the progress bar's thread runs.
        context = get_context("spawn")
        self.line, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=[far_end], daemon=True)
        self._process.start()
        far_end.close()

    def give(self, job: Job) -> None:
        with suppress(OSError):  # `result` finds that it has died
            self.line.send(job)

    def result(self) -> Result | None:
        """None if the process has died."""
        try:
            outcome: Result | Exception = self.line.recv()
        except (EOFError, OSError):
            return None
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.line.close()


def _serve(line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            try:
                line.send(play(line.recv()))
            except (BadInput, SaveFailed) as error:
                line.send(error)


def _end_with_parent() -> None:
    """However the parent ends, even by a kill that it cannot catch."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
