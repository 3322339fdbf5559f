"""A saved game: one SQLite file that holds the rules, snapshots, the journal and messages.

This module stores bytes and knows nothing of the game; `codec` turns them into state and rules.
"""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self

import msgspec

from entrepot.core.texts import text
from entrepot.storage import disk, migrations, tables
from entrepot.storage.compression import pack, unpack
from entrepot.storage.failures import SaveFailed, damage_reported, damaged, failure_reported

SQLITE_SIGNATURE = b"SQLite format 3\0"
LARGEST_SAVE = 256 * 2**20
PAGE_SIZE = 4096
RECENT_TURNS = 10
KEEP_EVERY = 10
IDENTITY_DIGITS = 12
SPARE_RULES = "spare rules"  # not shown


class Entry(NamedTuple):
    seat: int
    command: Any
    """Written as JSON, and read back as plain data."""


class Snapshot(NamedTuple):
    position: int
    turn: int
    state: bytes


class SaveFile:
    def __init__(self, connection: sqlite3.Connection, name: str, path: Path | None = None) -> None:
        self._db = connection
        self.name = name
        self._path = path
        self._stamp = disk.stamp_of(path) if path else None
        self._sums: dict[str, int] = {}

    @classmethod
    def in_memory(cls, name: str = "") -> Self:
        connection = disk.connect()
        connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        connection.execute("PRAGMA auto_vacuum = FULL")
        connection.execute(f"PRAGMA application_id = {tables.APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {migrations.FORMAT_VERSION}")
        for declaration in tables.DECLARATIONS:
            connection.execute(declaration)
        tables.write_seal(connection, dict.fromkeys(tables.COLUMNS, 0))
        return cls(connection, name or text("the-game"))

    def close(self) -> None:
        self._db.close()

    @property
    def is_in_place(self) -> bool:
        """False once something else has deleted, moved, replaced or written to its file."""
        return self._path is None or disk.stamp_of(self._path) == self._stamp

    # Reading

    def fact(self, name: str) -> bytes | None:
        packed = self._one("SELECT value FROM facts WHERE name = ?", name)
        return None if packed is None else self._unpack(packed)

    def latest(self) -> Snapshot:
        return self._snapshot("ORDER BY position DESC")

    def start_of(self, turn: int) -> Snapshot:
        return self._snapshot("WHERE turn = ? ORDER BY position", turn)

    def start_of_journal(self) -> Snapshot:
        """The earliest snapshot from which the journal runs unbroken to the latest."""
        written = {position for (position,) in self._rows("SELECT position FROM journal")}
        position = self._one("SELECT max(position) FROM snapshots")
        while position in written:
            position -= 1
        return self._snapshot("WHERE position >= ? ORDER BY position", position)

    def turns(self) -> list[int]:
        """The turns that the game can be taken back to."""
        return [turn for (turn,) in self._rows("SELECT DISTINCT turn FROM snapshots ORDER BY 1")]

    def journal(self, after: int = 0) -> Iterator[list[Entry]]:
        """The commands of each change after a position, up to any that is missing."""
        query = "SELECT position, commands FROM journal WHERE position > ? ORDER BY position"
        for expected, (position, packed) in enumerate(self._rows(query, after), start=after + 1):
            if position != expected:
                return
            with damage_reported(self.name):
                entries = msgspec.json.decode(unpack(packed), type=list[Entry])
            yield entries

    def messages(self, seat: int) -> list[bytes]:
        rows = self._rows("SELECT message FROM messages WHERE seat = ? ORDER BY id", seat)
        return [message for (message,) in rows]

    def can_undo(self, position: int) -> bool:
        return bool(self._one("SELECT count(*) FROM undo WHERE position = ?", position))

    def before(self, later: Snapshot) -> Snapshot:
        """The game as it was before a change that can be undone."""
        packed = self._one("SELECT earlier_state FROM undo WHERE position = ?", later.position)
        return Snapshot(later.position - 1, later.turn, self._unpack(packed, later.state))

    def _snapshot(self, choice: str, *values: int) -> Snapshot:
        query = f"SELECT position, turn, state FROM snapshots {choice} LIMIT 1"
        for position, turn, state in self._rows(query, *values):
            return Snapshot(position, turn, self._unpack(state))
        raise damaged(self.name, text("damage-no-snapshot"))

    def _rows(self, query: str, *values: object) -> list[Any]:
        with damage_reported(self.name):
            return self._db.execute(query, values).fetchall()

    def _one(self, query: str, *values: object) -> Any:
        rows = self._rows(query, *values)
        return rows[0][0] if rows else None

    def _unpack(self, packed: bytes, base: bytes = b"") -> bytes:
        with damage_reported(self.name):
            return unpack(packed, base)

    # Writing

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is written inside is saved under one seal, or none of it."""
        if not self.is_in_place:
            raise self._displaced()
        try:
            with failure_reported(self.name), self._db:
                self._db.execute("BEGIN IMMEDIATE")
                if (sums := tables.read_seal(self._db)) is None:
                    raise self._displaced()
                self._sums = sums
                yield
                tables.write_seal(self._db, sums)
                if self.is_too_large:
                    most = LARGEST_SAVE // 2**20
                    raise SaveFailed(text("save-too-long", file=self.name, most=most))
        finally:
            now = disk.stamp_of(self._path) if self._path else None
            if now and self._stamp and now.file == self._stamp.file:
                self._stamp = now
        if not self.is_in_place:
            raise self._displaced()

    def _displaced(self) -> SaveFailed:
        return SaveFailed(text("save-displaced", file=self.name))

    @property
    def is_too_large(self) -> bool:
        pages, most = self._one("PRAGMA page_count"), LARGEST_SAVE // PAGE_SIZE
        return bool(pages > most and pages - self._one("PRAGMA freelist_count") > most)

    def set_fact(self, name: str, value: bytes) -> None:
        self._drop("facts", "name = ?", name)
        self.put("facts", name, pack(value))

    def erase_facts(self, *names: str) -> None:
        """A transaction of its own, which leaves no trace of them in the pages."""
        with self.transaction():
            for name in names:
                self._drop("facts", "name = ?", name)
        with failure_reported(self.name):
            self._db.execute("VACUUM")

    def strike(self, position: int) -> None:
        """Empties one change of the journal."""
        for table in ("journal", "messages"):
            self._drop(table, "position = ?", position)
        self.add_entries(position, [])

    def add_entries(self, position: int, entries: Sequence[Entry]) -> None:
        self.put("journal", position, pack(msgspec.json.encode(entries)))

    def set_latest(self, snapshot: Snapshot) -> None:
        """Of the earlier snapshots, only the first of each turn stays."""
        position, turn, state = snapshot
        self._drop(
            "snapshots",
            "position >= ? OR position NOT IN (SELECT min(position) FROM snapshots GROUP BY turn)",
            position,
        )
        self.put("snapshots", position, turn, pack(state))

    def allow_undo(self, earlier: bytes, later: Snapshot) -> None:
        self.put("undo", later.position, pack(earlier, later.state))

    def forbid_undo(self) -> None:
        self._drop("undo", "1")

    def add_message(self, position: int, turn: int, seat: int, message: bytes) -> None:
        id = self._one("SELECT coalesce(max(id), 0) + 1 FROM messages")
        self.put("messages", id, position, turn, seat, message)

    def forget_message(self, message: bytes) -> None:
        self._drop("messages", "message = ?", message)

    def forget_before(self, turn: int) -> None:
        """Of earlier turns, keeps the start of the first, of recent ones and of every tenth."""
        long_ago = turn - RECENT_TURNS
        self._drop(
            "snapshots",
            "turn < ? AND turn % ? != 0 AND position > (SELECT min(position) FROM snapshots)",
            long_ago,
            KEEP_EVERY,
        )
        self._drop("messages", "turn < ?", long_ago)

    def make_room(self) -> None:
        """Near the limit, gives up the oldest kept turns but the first, so that play can go on."""
        while self.is_too_large and len(turns := self.turns()) > 2:
            self._drop("snapshots", "turn = ?", turns[1])

    def forget_after(self, position: int) -> None:
        for table in ("journal", "snapshots", "undo", "messages"):
            self._drop(table, "position > ?", position)

    def put(self, table: str, *row: object) -> None:
        checksum = tables.checksum(table, row)
        self._db.execute(f"INSERT INTO {table} VALUES (?{', ?' * len(row)})", (checksum, *row))
        self._sums[table] += checksum

    def _drop(self, table: str, condition: str, *values: object) -> None:
        rows = self._db.execute(f"SELECT checksum FROM {table} WHERE {condition}", values)
        if checksums := [checksum for (checksum,) in rows]:
            self._sums[table] -= sum(checksums)
            self._db.execute(f"DELETE FROM {table} WHERE {condition}", values)

    # Copying

    def copy(self) -> Self:
        """A copy in memory, free to change."""
        connection = disk.connect()
        with damage_reported(self.name):
            self._db.backup(connection)
        return type(self)(connection, self.name)

    def content(self) -> bytes:
        """As a file would hold it."""
        with damage_reported(self.name):
            return self._db.serialize()

    def write_to(self, path: Path) -> None:
        """Writes a copy at exactly this path."""
        with failure_reported(str(path)):
            disk.write_whole(self._db, Path(os.path.realpath(path)))  # a link stays a link
