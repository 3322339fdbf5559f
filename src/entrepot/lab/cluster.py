"""Spreads games over a Dask cluster, whose machines need share no files with this one."""

import pickle
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from entrepot.core import release
from entrepot.core.files import BadInput
from entrepot.host.opening import record_from
from entrepot.lab.games import Job, play
from entrepot.lab.pools import Finished
from entrepot.lab.results import Crashed, Result

if TYPE_CHECKING:
    from distributed import Client, Future

CONNECT_SECONDS = 10
PATIENCE_SECONDS = 30
"""How long a cluster may be without workers."""
_PACKAGE = Path(__file__).parents[1]


def on_cluster(jobs: Sequence[Job], scheduler: str, say: Callable[[str], None]) -> Finished:
    """Dask hands the games of a lost worker to the others."""
    with _connect(scheduler) as client:
        _check_releases(client)
        done: SimpleQueue[Future[tuple[Result, bytes]]] = SimpleQueue()
        places = {}
        for place, job in enumerate(jobs):
            future = client.submit(_play_afar, this_release(), _parcel(job), pure=False)
            places[future] = place
            future.add_done_callback(done.put)
        try:
            while places:
                future = _next_done(client, done, say)
                result = _collect(client, future, jobs[places[future]])
                yield places.pop(future), result
        except _Unfit as error:
            if len(places) == len(jobs):
                raise
            # The games that were played are sound, and are kept.
            yield from ((place, Crashed(jobs[place].seed, str(error))) for place in places.values())


class _Unfit(BadInput):
    """The cluster cannot go on playing."""


def _connect(scheduler: str) -> "Client":
    try:
        import distributed
    except ImportError:
        raise BadInput('--scheduler: this needs Dask: pip install ".[cluster]"') from None
    try:
        return distributed.Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"--scheduler: no Dask scheduler answers at {scheduler}: {error}") from None


def _next_done(
    client: "Client", done: "SimpleQueue[Future[tuple[Result, bytes]]]", say: Callable[[str], None]
) -> "Future[tuple[Result, bytes]]":
    seconds_alone = 0
    while True:
        try:
            return done.get(timeout=1)
        except Empty:
            seconds_alone = 0 if _workers(client) else seconds_alone + 1
        if seconds_alone == 1:
            say(f"The scheduler has no workers. Waiting up to {PATIENCE_SECONDS} seconds for one.")
        if seconds_alone >= PATIENCE_SECONDS:
            raise _Unfit("--scheduler: it has no workers. Start some with `dask worker`.")


def _workers(client: "Client") -> list[str]:
    try:
        return list(client.nthreads())
    except (OSError, RuntimeError) as error:
        raise _Unfit(f"--scheduler: it no longer answers: {error}") from None


def _collect(client: "Client", future: "Future[tuple[Result, bytes]]", job: Job) -> Result:
    try:
        result, save = future.result()
    except Exception as error:
        _check_releases(client)  # a worker may have joined since the first check
        return Crashed(job.seed, f"{type(error).__name__}: {error}")
    if job.save and save:
        with TemporaryDirectory() as folder:
            (copy := Path(folder, "save")).write_bytes(save)
            record_from(copy).export(job.save)
    return result


def this_release() -> str:
    return f"{release.VERSION} (code {digest_of_code(_PACKAGE)})"


@cache
def digest_of_code(package: Path) -> str:
    """Two checkouts of one version may play differently. Line ends make no difference."""
    sources = sorted(file.read_text("utf-8") for file in package.rglob("*.py"))
    return sha256("\0".join(sources).encode()).hexdigest()[:8]


def _check_releases(client: "Client") -> None:
    ours = this_release()
    found = client.run(this_release, workers=_workers(client), on_error="return")
    for worker, theirs in found.items():
        # A worker that has just been lost is no reason to stop.
        if theirs != ours and not isinstance(theirs, OSError):
            has = f"release {theirs}" if isinstance(theirs, str) else "another release, or none"
            raise _Unfit(
                f"--scheduler: the worker at {worker} has {has}, but this is release {ours}. "
                "Install the same on every machine, or the games would differ."
            )


def _parcel(job: Job) -> bytes:
    """A job with the save that it continues, to be opened only by the same release."""
    if not (job.save and job.continues):
        return pickle.dumps((job, b""))
    with TemporaryDirectory() as folder:
        record_from(job.continues).export(copy := Path(folder, "save"))
        return pickle.dumps((job, copy.read_bytes()))


def _play_afar(wanted: str, parcel: bytes) -> tuple[Result, bytes]:
    """Runs on a worker. Gives the result, and the save if one was asked for."""
    if this_release() != wanted:
        raise RuntimeError(f"the worker has release {this_release()}, not {wanted}")
    job, earlier = pickle.loads(parcel)
    if not job.save:
        return play(job), b""
    with TemporaryDirectory() as folder:
        save, continues = Path(folder, "save"), Path(folder, "earlier")
        continues.write_bytes(earlier)
        result = play(replace(job, save=save, continues=continues if earlier else None))
        return result, save.read_bytes() if save.exists() else b""
