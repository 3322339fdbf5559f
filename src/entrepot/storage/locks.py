"""Lets one process at a time write a game. The system frees the lock of a process that dies."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from entrepot.core.files import BadInput
from entrepot.core.texts import text
from entrepot.storage.failures import failure_reported


class GameInUse(BadInput):
    pass


def _lock_file(save: Path) -> Path:
    save = save.resolve()
    return save.with_name(f".{save.name}.lock")


def check_not_in_use(save: Path) -> None:
    if _lock_file(save).exists():
        with locked(save):
            pass


@contextmanager
def locked(save: Path) -> Iterator[None]:
    lock = FileLock(_lock_file(save), thread_local=False)
    with failure_reported(save.name):
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise GameInUse(text("save-in-use", file=save.name)) from None
    try:
        yield
    finally:
        lock.release()
