"""How SQLite is pointed at a file, and how a file is told from one put in its place."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote
from uuid import uuid4

BESIDE_A_SAVE = ("-journal", "-wal", "-shm")
"""What SQLite may leave after a kill. Only format 1 used the last two."""


class Stamp(NamedTuple):
    """Differs once a file has been written to or replaced."""

    file: tuple[int, int]
    size: int
    modified: int
    changed: int


def stamp_of(path: Path) -> Stamp | None:
    try:
        now = path.stat()
    except OSError:
        return None
    return Stamp((now.st_dev, now.st_ino), now.st_size, now.st_mtime_ns, now.st_ctime_ns)


def address_of(path: PurePath, options: str) -> str:
    """Separators are escaped too, as SQLite refuses the host in a network path's usual URI."""
    return f"file:{quote(os.fsencode(path), safe='')}?{options}"


def connect(address: str = ":memory:") -> sqlite3.Connection:
    connection = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    connection.text_factory = lambda text: text.decode(errors="replace")
    connection.execute("PRAGMA trusted_schema = OFF")
    connection.execute("PRAGMA cell_size_check = ON")
    return connection


def connect_to_write(path: Path, mode: str = "rw") -> sqlite3.Connection:
    """A commit returns only when the file itself holds it, on the disk and not in its cache."""
    connection = connect(address_of(path, f"mode={mode}"))
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA journal_mode = DELETE")
    return connection


def leftovers(path: Path) -> list[Path]:
    beside = (Path(f"{path}{ending}") for ending in BESIDE_A_SAVE)
    return [each for each in beside if os.path.lexists(each)]


def write_whole(database: sqlite3.Connection, path: Path) -> None:
    """Replaces what is at the path only once the copy is whole."""
    draft = path.with_name(f".{uuid4().hex}.draft")
    try:
        with closing(connect_to_write(draft, "rwc")) as target:
            database.backup(target)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
    for leftover in leftovers(path):
        leftover.unlink()
    # A commit also syncs the folder, where the system allows it, and so makes the new name last.
    with closing(connect_to_write(path)) as written:
        [(version,)] = written.execute("PRAGMA user_version")
        written.execute(f"PRAGMA user_version = {version}")
