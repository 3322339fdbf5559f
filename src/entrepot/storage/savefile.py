"""A saved game: one SQLite file that holds the rules, snapshots, the journal and messages.

This module stores bytes and knows nothing of the game; `codec` turns them into state and rules.
"""

import os
import shutil
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, Self
from uuid import uuid4

from entrepot.core.files import BadInput
from entrepot.storage import migrations
from entrepot.storage.failures import damage_reported, damaged, failure_reported, newer
from entrepot.storage.packing import Packer

APPLICATION_ID = int.from_bytes(b"Entr")
SQLITE_SIGNATURE = b"SQLite format 3\0"
LARGEST_SAVE = 256 * 2**20
LARGEST_UNPACKED = 64 * 2**20
RECENT_TURNS = 10
KEEP_EVERY = 10

# A position is a count of commands: the snapshot at position 7 is the state after seven.
TABLES = [
    "CREATE TABLE facts (name TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID",
    "CREATE TABLE journal (position INTEGER PRIMARY KEY, seat INTEGER, command TEXT)",
    "CREATE TABLE snapshots"
    " (position INTEGER PRIMARY KEY, turn INTEGER, undoable INTEGER, state BLOB)",
    "CREATE TABLE messages"
    " (id INTEGER PRIMARY KEY, position INTEGER, turn INTEGER, seat INTEGER, message TEXT)",
]


class Entry(NamedTuple):
    seat: int
    command: str


class Snapshot(NamedTuple):
    position: int
    turn: int
    undoable: bool
    state: bytes


class SaveFile:
    def __init__(self, connection: sqlite3.Connection, name: str) -> None:
        self._db = connection
        self._packer = Packer()
        self.name = name

    @classmethod
    def in_memory(cls) -> Self:
        connection = _connect(":memory:")
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        for table in TABLES:
            connection.execute(table)
        return cls(connection, "the game")

    @classmethod
    def read(cls, path: Path, name: str | None = None) -> Self:
        """Opens a save without changing it or its folder."""
        name = name or str(path)
        with damage_reported(name):
            save = cls(_connect_to_read(path.resolve()), name)
        try:
            save._check_is_ours()
        except BadInput:
            save.close()
            raise
        return save

    @classmethod
    def edit(cls, path: Path) -> Self:
        """Opens a save that `read` and `verify` have accepted, to play on in it."""
        with failure_reported(path.name):
            connection = _connect(f"{path.resolve().as_uri()}?mode=rw")
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            # The log is folded in at each turn. Doing so sooner would stall every twentieth order.
            connection.execute("PRAGMA wal_autocheckpoint = 10000")
        return cls(connection, path.name)

    def close(self) -> None:
        self._db.close()

    def _check_is_ours(self) -> None:
        if self._one("PRAGMA application_id") != APPLICATION_ID:
            raise BadInput(f"{self.name}: this is not a saved game of Entrepôt")
        if self.version > migrations.FORMAT_VERSION:
            raise newer(self.name, f"it is in save format {self.version}")
        # Anything more than our tables, such as a trigger or a view, would be code to run.
        declared = {sql for (sql,) in self._rows("SELECT sql FROM sqlite_master")}
        if declared != set(TABLES) or self.version < 1:
            raise damaged(self.name, "its tables are not those of a saved game")

    def verify(self) -> None:
        """Looks at every page, which takes too long to do when merely listing saves."""
        if self._one("PRAGMA quick_check(1)") != "ok":
            raise damaged(self.name, "its pages do not fit together")

    # Reading

    @property
    def version(self) -> int:
        return int(self._one("PRAGMA user_version"))

    def fact(self, name: str) -> bytes | None:
        packed = self._one("SELECT value FROM facts WHERE name = ?", name)
        return None if packed is None else self._unpack(packed)

    def latest(self) -> Snapshot:
        return self._snapshot("ORDER BY position DESC")

    def earliest(self) -> Snapshot:
        return self._snapshot("ORDER BY position")

    def before(self, position: int) -> Snapshot:
        return self._snapshot("WHERE position < ? ORDER BY position DESC", position)

    def start_of(self, turn: int) -> Snapshot:
        return self._snapshot("WHERE turn = ? ORDER BY position", turn)

    def turns(self) -> list[int]:
        """The turns that the game can be taken back to."""
        query = "SELECT DISTINCT CAST(turn AS INTEGER) FROM snapshots WHERE turn >= 0 ORDER BY 1"
        return [turn for (turn,) in self._rows(query)]

    def journal(self) -> list[Entry]:
        rows = self._rows("SELECT seat, command FROM journal ORDER BY position")
        return [Entry(*row) for row in rows]

    def messages(self, seat: int) -> list[str]:
        rows = self._rows("SELECT message FROM messages WHERE seat = ? ORDER BY id", seat)
        return [message for (message,) in rows]

    def _snapshot(self, choice: str, *values: int) -> Snapshot:
        query = f"SELECT position, turn, undoable, state FROM snapshots {choice} LIMIT 1"
        match self._rows(query, *values):
            case [(int(position), int(turn), undoable, state)]:
                return Snapshot(position, turn, bool(undoable), self._unpack(state))
        raise damaged(self.name, "a snapshot of the game is missing")

    def _rows(self, query: str, *values: object) -> list[Any]:
        with damage_reported(self.name):
            return self._db.execute(query, values).fetchall()

    def _one(self, query: str, *values: object) -> Any:
        rows = self._rows(query, *values)
        return rows[0][0] if rows else None

    def _unpack(self, packed: bytes) -> bytes:
        unpacker = zlib.decompressobj()
        with suppress(zlib.error, TypeError):
            content = unpacker.decompress(packed, LARGEST_UNPACKED)
            if unpacker.eof:
                return content
        raise damaged(self.name, "a part of it fails its checksum or is too large")

    # Writing

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is written inside is saved, or none of it."""
        with failure_reported(self.name), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            self._db.execute(f"PRAGMA user_version = {migrations.FORMAT_VERSION}")
            yield

    def set_fact(self, name: str, value: bytes) -> None:
        self._db.execute("REPLACE INTO facts VALUES (?, ?)", (name, zlib.compress(value)))

    def add_entries(self, position: int, entries: Iterable[Entry]) -> None:
        rows = ((place, *entry) for place, entry in enumerate(entries, start=position + 1))
        self._db.executemany("INSERT INTO journal VALUES (?, ?, ?)", rows)

    def add_snapshot(self, snapshot: Snapshot) -> None:
        position, turn, undoable, state = snapshot
        row = (position, turn, undoable, self._packer.pack(state))
        self._db.execute("REPLACE INTO snapshots VALUES (?, ?, ?, ?)", row)

    def add_message(self, position: int, turn: int, seat: int, message: str) -> None:
        row = (position, turn, seat, message)
        self._db.execute("INSERT INTO messages VALUES (NULL, ?, ?, ?, ?)", row)

    def forget_before(self, turn: int) -> None:
        """Of earlier turns, keeps the start of the first, of recent ones and of every tenth."""
        long_ago = turn - RECENT_TURNS
        self._db.execute(
            """DELETE FROM snapshots WHERE turn < ? AND position NOT IN (
                SELECT min(position) FROM snapshots GROUP BY turn HAVING turn >= ? OR turn % ? = 0
                UNION SELECT min(position) FROM snapshots)""",
            (turn, long_ago, KEEP_EVERY),
        )
        self._db.execute("DELETE FROM messages WHERE turn < ?", (long_ago,))

    def forget_after(self, position: int) -> None:
        for table in ("journal", "snapshots", "messages"):
            self._db.execute(f"DELETE FROM {table} WHERE position > ?", (position,))

    def flush(self) -> None:
        """Folds the log into the file, so that a copy of the file alone is current."""
        with suppress(sqlite3.Error):  # the log holds it all the same
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)")

    # Copying

    def copy(self) -> Self:
        """A copy in memory, free to change."""
        connection = _connect(":memory:")
        with damage_reported(self.name):
            self._db.backup(connection)
        return type(self)(connection, self.name)

    def write_to(self, path: Path) -> None:
        """Writes a copy at exactly this path, replacing what is there only once it is whole."""
        name, path = str(path), Path(os.path.realpath(path))  # a link stays a link
        draft = path.with_name(f".{uuid4().hex}.draft")
        try:
            with failure_reported(name):
                with closing(sqlite3.connect(draft)) as target:
                    self._db.backup(target)
                    target.execute("PRAGMA journal_mode = DELETE")
                # The log of an older game here would be replayed into this one.
                for leftover in ("-wal", "-shm"):
                    Path(f"{path}{leftover}").unlink(missing_ok=True)
                draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()


def _connect(address: str) -> sqlite3.Connection:
    connection = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA trusted_schema = OFF")
    connection.execute("PRAGMA cell_size_check = ON")
    return connection


def _connect_to_read(path: Path) -> sqlite3.Connection:
    """A log beside the file holds the newest commands of a running or killed server."""
    log = Path(f"{path}-wal")
    if not log.exists():
        return _connect(f"{path.as_uri()}?immutable=1")
    with ExitStack() as on_failure:
        connection = on_failure.enter_context(closing(_connect(f"{path.as_uri()}?mode=ro")))
        with suppress(sqlite3.OperationalError):
            connection.execute("PRAGMA user_version")
            on_failure.pop_all()
            return connection
    # Reading a log takes an index beside it, which a full or read-only folder cannot hold.
    with TemporaryDirectory() as folder:
        copy = shutil.copyfile(path, Path(folder, "save"))
        shutil.copyfile(log, f"{copy}-wal")
        with closing(_connect(copy.as_uri())) as source:
            connection = _connect(":memory:")
            source.backup(connection)
    return connection
