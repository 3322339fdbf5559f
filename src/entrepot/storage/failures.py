"""What the player is told when a save cannot be read or written."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import DecodeError
from zstandard import ZstdError

from entrepot.core.files import BadInput
from entrepot.core.release import VERSION
from entrepot.core.texts import text

# These say nothing against the file itself.
DISK_TROUBLES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
)


class SaveFailed(Exception):
    """A change could not be written. The file is as it was before."""


class Damaged(BadInput):
    """Some of the file may still be sound."""


def newer(name: str, sign: str) -> BadInput:
    return BadInput(text("save-newer", file=name, release=VERSION, sign=sign))


def damaged(name: str, cause: str) -> Damaged:
    return Damaged(text("save-damaged", file=name, cause=cause))


@contextmanager
def damage_reported(name: str) -> Iterator[None]:
    try:
        yield
    except (
        sqlite3.Error,
        OSError,
        UnicodeDecodeError,
        MemoryError,
        ZstdError,
        DecodeError,
    ) as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if isinstance(error, OSError) or code in DISK_TROUBLES:
            raise BadInput(text("file-unreadable", file=name, cause=_cause_of(error))) from None
        raise damaged(name, str(error)) from None


@contextmanager
def failure_reported(name: str) -> Iterator[None]:
    try:
        yield
    except ZstdError as error:
        raise SaveFailed(text("save-failed", file=name, cause=error)) from None
    except (sqlite3.Error, OSError) as error:
        raise SaveFailed(text("save-failed-on-disk", file=name, cause=_cause_of(error))) from None


def _cause_of(error: Exception) -> object:
    return getattr(error, "strerror", None) or error
