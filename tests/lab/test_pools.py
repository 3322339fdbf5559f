"""Games come out the same wherever they are played."""

import os
import sys
import time
from contextlib import suppress
from subprocess import PIPE
from types import SimpleNamespace

import psutil
import pytest

from entrepot.lab import pools
from entrepot.lab.report import share
from entrepot.lab.results import Crashed
from entrepot.lab.simulation import Simulation, run


@pytest.fixture(scope="module")
def jobs():
    return Simulation("classic", games=2, turns=5, size="small").jobs()


@pytest.fixture(scope="module")
def digests(jobs):
    return [game.digest for game in run(jobs, processes=1)]


class Deadly:
    """Ends the process that unpickles it."""

    seed = 99

    def __reduce__(self):
        return os._exit, (1,)


class Rendezvous:
    """Unpickles as its job once two processes have come to one of its kind."""

    def __init__(self, job, folder):
        self.seed, self._arguments = job.seed, (job, folder)

    def __reduce__(self):
        return eval, (MEET, dict(zip(("job", "folder"), self._arguments, strict=True)))


MEET = """(
    (folder / str(__import__("os").getpid())).touch(),
    any(len(list(folder.iterdir())) > 1 or __import__("time").sleep(0.1) for _ in range(600)),
)[1] and job"""


def test_a_process_that_dies_costs_only_its_own_game_and_the_rest_stay_parallel(
    jobs, digests, tmp_path
):
    pair = [Rendezvous(job, tmp_path) for job in jobs[:2]]

    dead, *played = run([Deadly(), *pair], processes=2)

    assert dead == Crashed(99, "The process playing it died.")
    assert [game.digest for game in played] == digests[:2]


@pytest.mark.parametrize(("system", "size"), [("win32", 61), ("linux", 200)])
def test_a_pool_on_windows_has_at_most_61_processes(monkeypatch, system, size):
    monkeypatch.setattr(pools, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(os, "cpu_count", lambda: 200)

    assert pools.pool_size(1000, None) == pools.pool_size(1000, 200) == size


@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_the_workers_end_with_the_command(how):
    arguments = ["simulate", "--ruleset", "classic", "--games", "50", "--jobs", "2"]
    with psutil.Popen([sys.executable, "-m", "entrepot", *arguments], stderr=PIPE) as command:

        def at_work():
            return [child for child in command.children() if _has_started(child)]

        while command.poll() is None and len(workers := at_work()) < 2:
            time.sleep(0.1)
        getattr(command, how)()
        try:
            # Each worker holds the pipe open for as long as it lives.
            _, complaints = command.communicate(timeout=20)
        finally:
            for worker in workers:
                with suppress(psutil.NoSuchProcess):
                    worker.kill()

    assert len(workers) == 2
    assert b"Traceback" not in complaints


def _has_started(process):
    return "--multiprocessing-fork" in process.cmdline() and sum(process.cpu_times()[:2]) > 0.2


def test_half_of_a_hundred_games_is_between_40_and_60_percent():
    half = share(50, 100)

    assert (round(half.low, 1), half.percent, round(half.high, 1)) == (40.4, 50, 59.6)
