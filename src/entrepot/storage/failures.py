"""What the player is told when a save cannot be read or written."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import DecodeError
from zstandard import ZstdError

from entrepot.core.files import BadInput
from entrepot.core.release import VERSION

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
    return BadInput(
        f"{name}: saved by a newer release of Entrepôt than {VERSION} ({sign}). "
        "Upgrade to open it. It was left untouched."
    )


def damaged(name: str, cause: str) -> Damaged:
    return Damaged(f"{name}: this save is damaged or cut off ({cause}). It was left untouched.")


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
            raise BadInput(f"{name}: cannot be read: {_cause_of(error)}") from None
        raise damaged(name, str(error)) from None


@contextmanager
def failure_reported(name: str) -> Iterator[None]:
    try:
        yield
    except ZstdError as error:
        raise SaveFailed(f"{name} could not be saved: {error}.") from None
    except (sqlite3.Error, OSError) as error:
        raise SaveFailed(
            f"{name} could not be saved ({_cause_of(error)}). "
            "Check that its folder exists, can be written to and has room."
        ) from None


def _cause_of(error: Exception) -> object:
    return getattr(error, "strerror", None) or error
