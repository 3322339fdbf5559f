"""The tables of a save, and the checksums that vouch for them.

Every row begins with a checksum of the rest. The seal is one row that holds the sum of each
table's checksums, so a row that is missing, or is left from another moment, shows too.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from typing import Any

import msgspec

APPLICATION_ID = int.from_bytes(b"Entr")
CHECKSUM_BYTES = 7
SUMS_WRAP_AT = 256**CHECKSUM_BYTES

Row = tuple[Any, ...]

# A position counts changes: the snapshot at position 7 is the state after the seventh.
COLUMNS: dict[str, dict[str, type]] = {
    "facts": {"name": str, "value": bytes},
    "journal": {"position": int, "commands": bytes},
    "snapshots": {"position": int, "turn": int, "state": bytes},
    "undo": {"position": int, "earlier_state": bytes},
    "messages": {"id": int, "position": int, "turn": int, "seat": int, "message": bytes},
}
_SEAL = "CREATE TABLE seal (checksum INTEGER, sums BLOB)"
_SQL_TYPES = {int: "INTEGER", str: "TEXT", bytes: "BLOB"}


def _declaration(table: str) -> str:
    key, *rest = (f"{name} {_SQL_TYPES[kind]}" for name, kind in COLUMNS[table].items())
    key += " PRIMARY KEY" if key.endswith("INTEGER") else ""
    return f"CREATE TABLE {table} (checksum INTEGER, {', '.join([key, *rest])})"


DECLARATIONS = [_SEAL, *map(_declaration, COLUMNS)]


def checksum(table: str, row: Row) -> int:
    return int.from_bytes(sha256(msgspec.msgpack.encode((table, row))).digest()[:CHECKSUM_BYTES])


def write_seal(database: sqlite3.Connection, sums: dict[str, int]) -> None:
    row = (msgspec.json.encode({table: total % SUMS_WRAP_AT for table, total in sums.items()}),)
    database.execute(
        "REPLACE INTO seal (rowid, checksum, sums) VALUES (1, ?, ?)", (checksum("seal", row), *row)
    )


def read_seal(database: sqlite3.Connection) -> dict[str, int] | None:
    with suppress(sqlite3.DatabaseError, TypeError, ValueError, msgspec.DecodeError):
        [(stated, encoded)] = database.execute("SELECT * FROM seal")
        sums = msgspec.json.decode(encoded, type=dict[str, int])
        if stated == checksum("seal", (encoded,)) and sums.keys() == COLUMNS.keys():
            return sums
    return None


def sound_rows(database: sqlite3.Connection, table: str, order: str = "ASC") -> Iterator[Row]:
    """Those that pass their checksum, as far as the table can be read."""
    kinds = [int, *COLUMNS[table].values()]
    with suppress(sqlite3.DatabaseError, UnicodeDecodeError, MemoryError):
        for row in database.execute(f"SELECT * FROM {table} ORDER BY rowid {order}"):
            if list(map(type, row)) == kinds and row[0] == checksum(table, row[1:]):
                yield row


def unsound_tables(database: sqlite3.Connection) -> list[str]:
    sums = read_seal(database)
    if sums is None:
        return ["seal"]
    return [table for table in COLUMNS if not _adds_up(database, table, sums[table])]


def _adds_up(database: sqlite3.Connection, table: str, total: int) -> bool:
    checksums = [row[0] for row in sound_rows(database, table)]
    with suppress(sqlite3.DatabaseError):
        [(count,)] = database.execute(f"SELECT count(*) FROM {table}")
        return (len(checksums), sum(checksums) % SUMS_WRAP_AT) == (count, total)
    return False
