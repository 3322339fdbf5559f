"""Spreads games over processes or a cluster. Results come back as they finish."""

import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context

from entrepot.core.files import BadInput
from entrepot.lab.games import Job, play
from entrepot.lab.results import Crashed, Result

CONNECT_SECONDS = 10

Finished = Iterator[tuple[int, Result]]
"""Each result with its job's place in the list."""


def in_this_process(jobs: Sequence[Job]) -> Finished:
    return enumerate(map(play, jobs))


def on_processes(jobs: Sequence[Job], processes: int) -> Finished:
    """A process that dies takes the pool down, so the games it broke off are tried one by one."""
    broken_off = []
    for place, result in _pooled(jobs, processes):
        if result is None:
            broken_off.append(place)
        else:
            yield place, result
    for place in sorted(broken_off):
        [(_, result)] = _pooled([jobs[place]], processes=1)
        yield place, result or Crashed(jobs[place].seed, "The process playing it died.")


def _pooled(jobs: Sequence[Job], processes: int) -> Iterator[tuple[int, Result | None]]:
    # Forking is unsafe once the progress bar's thread runs. On Ctrl-C the processes just die,
    # or each would print a traceback.
    pool = ProcessPoolExecutor(
        processes, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_DFL)
    )
    try:
        places = {pool.submit(play, job): place for place, job in enumerate(jobs)}
        for future in as_completed(places):
            died = isinstance(future.exception(), BrokenProcessPool)
            yield places[future], None if died else future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def on_cluster(jobs: Sequence[Job], scheduler: str) -> Finished:
    """Dask hands the games of a lost worker to the others."""
    try:
        import distributed
    except ImportError:
        raise BadInput('--scheduler: this needs Dask: pip install ".[cluster]"') from None
    try:
        client = distributed.Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"--scheduler: no Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        places = {client.submit(play, job, pure=False): place for place, job in enumerate(jobs)}
        for future in distributed.as_completed(places, loop=client.loop):
            place = places[future]
            try:
                yield place, future.result()
            except Exception as error:
                yield place, Crashed(jobs[place].seed, f"{type(error).__name__}: {error}")
