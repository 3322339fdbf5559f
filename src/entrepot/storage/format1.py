"""Reads the container of format 1, and moves what it holds into today's.

It packed with zlib, kept a whole snapshot for each order of the turn, had no checksum on its
journal or messages, and held its newest orders in a `-wal` file.
"""

import sqlite3
import zlib
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import pairwise
from typing import Any

import msgspec

from entrepot.storage.compression import LARGEST_UNPACKED
from entrepot.storage.savefile import IDENTITY_DIGITS, SPARE_RULES, Entry, SaveFile, Snapshot

DECLARATIONS = [
    "CREATE TABLE facts (name TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID",
    "CREATE TABLE journal (position INTEGER PRIMARY KEY, seat INTEGER, command TEXT)",
    "CREATE TABLE snapshots"
    " (position INTEGER PRIMARY KEY, turn INTEGER, undoable INTEGER, state BLOB)",
    "CREATE TABLE messages"
    " (id INTEGER PRIMARY KEY, position INTEGER, turn INTEGER, seat INTEGER, message TEXT)",
]
_UNREADABLE = (sqlite3.DatabaseError, zlib.error, msgspec.DecodeError, ValueError, TypeError)


class Migration:
    """Takes all that can be read into `save`, and lists in `unsound` the tables with more."""

    def __init__(self, old: sqlite3.Connection, name: str, facts_only: bool = False) -> None:
        self._old = old
        self.save = SaveFile.in_memory(name)
        self.unsound: list[str] = []
        with self.save.transaction():
            self._move_facts()
            if not facts_only:
                # Its positions counted commands. Those of its snapshots mark off today's changes.
                marks = [mark for (mark,) in self._rows("snapshots", "position", int)]
                self._move_snapshots(marks)
                self._move_journal(marks)
                self._move_messages(marks)

    def _move_facts(self) -> None:
        for name, packed in self._rows("facts", "name, value", str, bytes):
            with self._reading("facts"):
                value = _unpack(packed)
                self.save.set_fact(name, _enveloped(value) if name == "head" else value)
        if rules := self.save.fact("rules"):
            self.save.set_fact(SPARE_RULES, rules)
        # It had no identity, and must be given the same one however often it is read.
        start = next(self._rows("snapshots", "state", bytes), (b"",))[0]
        self.save.set_fact("identity", sha256(start).hexdigest()[:IDENTITY_DIGITS].encode())

    def _move_snapshots(self, marks: list[int]) -> None:
        earlier = None
        rows = self._rows("snapshots", "position, turn, undoable, state", int, int, int, bytes)
        for mark, turn, undoable, packed in rows:
            with self._reading("snapshots"):
                snapshot = Snapshot(bisect_left(marks, mark), turn, _unpack(packed))
                if undoable and earlier and earlier.position == snapshot.position - 1:
                    self.save.allow_undo(earlier.state, snapshot)
                else:
                    self.save.forbid_undo()
                self.save.set_latest(earlier := snapshot)

    def _move_journal(self, marks: list[int]) -> None:
        entries = {}
        rows = self._rows("journal", "position, seat, command", int, int, str)
        for position, seat, command in rows:
            with self._reading("journal"):
                entries[position] = Entry(seat, msgspec.json.decode(command))
        for position, (first, last) in enumerate(pairwise(marks), start=1):
            with self._reading("journal"):
                self.save.add_entries(position, [entries.pop(at + 1) for at in range(first, last)])
        if entries and "journal" not in self.unsound:
            self.unsound.append("snapshots")  # the last is missing

    def _move_messages(self, marks: list[int]) -> None:
        rows = self._rows("messages", "position, turn, seat, message", int, int, int, str)
        for mark, turn, seat, text in rows:
            with self._reading("messages"):
                msgspec.json.decode(text, type=dict)
                message = _enveloped(text.encode())
                self.save.add_message(bisect_left(marks, mark), turn, seat, message)

    def _rows(self, table: str, columns: str, *kinds: type) -> Iterator[tuple[Any, ...]]:
        key = "name" if table == "facts" else "rowid"
        with self._reading(table):
            for row in self._old.execute(f"SELECT {columns} FROM {table} ORDER BY {key}"):
                if tuple(map(type, row)) == kinds:
                    yield row
                else:
                    self.unsound.append(table)

    @contextmanager
    def _reading(self, table: str) -> Iterator[None]:
        with suppress(*_UNREADABLE, KeyError, RecursionError):
            yield
            return
        self.unsound.append(table)


def _unpack(packed: bytes) -> bytes:
    unpacker = zlib.decompressobj()
    content = unpacker.decompress(packed, LARGEST_UNPACKED)
    if not unpacker.eof:
        raise zlib.error("cut off or too large")
    return content


def _enveloped(content: bytes) -> bytes:
    """Only its rules and states named their format."""
    return b'{"format":1,"content":%b}' % content
