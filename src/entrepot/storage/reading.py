"""Opens a save of any format, whatever a kill has left beside it, and finds any damage in it."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from entrepot.core.files import BadInput, first_bytes, read_bytes
from entrepot.core.texts import listed, text
from entrepot.storage import disk, format1, migrations, tables
from entrepot.storage.failures import Damaged, damage_reported, damaged, failure_reported, newer
from entrepot.storage.savefile import LARGEST_SAVE, PAGE_SIZE, SaveFile

# Places in SQLite's header.
_JOURNAL_KIND = slice(18, 20)
_ROLLBACK, _WRITE_AHEAD = b"\1\1", b"\2\2"
_PAGE_COUNT = slice(28, 32)


def read(path: Path, name: str, facts_only: bool = False) -> SaveFile:
    """A whole and sound copy in memory. The file and its folder are not changed.

    With `facts_only`, a save of format 1 is spared the moving of all else, which takes long.
    """
    path = path.resolve()
    with damage_reported(name):
        if _has_log(path):
            # The log of another moment or game does not fit the file, which then stands alone.
            with suppress(Damaged), _together_with("-wal", path) as database:
                return _checked(database, name, facts_only)
        try:
            # A file that is whole by itself owes nothing to a journal: it may be a backup.
            with _bare(path) as database:
                if _journal_kind(path) not in (_ROLLBACK, _WRITE_AHEAD):
                    _check_is_ours(database, name)
                    raise damaged(name, text("damage-header"))
                return _checked(database, name, facts_only)
        except Damaged:
            if mended := _after_the_write(path, name):
                return mended
            raise


def edit(path: Path, whole: SaveFile, stamp: disk.Stamp | None) -> SaveFile:
    """Opens a save to play on in it. `whole` is what `read` made of it when it bore the stamp."""
    target = path.resolve()
    with damage_reported(path.name), _bare(target) as database:
        is_current = _version(database) == migrations.FORMAT_VERSION
    if disk.stamp_of(path) != stamp:
        raise BadInput(text("save-being-written", file=path.name))
    if not is_current or disk.leftovers(target):
        whole.write_to(path)
    with failure_reported(path.name):
        return SaveFile(disk.connect_to_write(target), path.name, path)


def salvage(path: Path, name: str) -> SaveFile:
    """All of a damaged save that is sound, in memory. Any row may be missing."""
    path = path.resolve()
    with (
        suppress(Damaged),
        damage_reported(name),
        _together_with("-wal", path) if _has_log(path) else _bare(path) as database,
    ):
        database.execute("PRAGMA writable_schema = ON")  # or a file that is cut off yields nothing
        if _declared(database) == set(format1.DECLARATIONS):
            return format1.Migration(database, name).save
    save = SaveFile.in_memory(name)
    # The first page is alike in all saves, so a new one stands in for one that may be damaged.
    content = bytearray(save.content()[:PAGE_SIZE] + read_bytes(path, LARGEST_SAVE)[PAGE_SIZE:])
    content += bytes(-len(content) % PAGE_SIZE)
    content[_PAGE_COUNT] = (len(content) // PAGE_SIZE).to_bytes(4)
    with damage_reported(name), closing(disk.connect()) as database, save.transaction():
        database.deserialize(content)
        for table in tables.COLUMNS:
            # From both ends, since reading stops at a page that makes no sense.
            rows = (
                row for end in ("ASC", "DESC") for row in tables.sound_rows(database, table, end)
            )
            for row in {row[1]: row for row in rows}.values():
                save.put(table, *row[1:])
    return save


def _checked(database: sqlite3.Connection, name: str, facts_only: bool = False) -> SaveFile:
    with damage_reported(name):
        _check_is_ours(database, name)
        if _version(database) == 1:
            migration = format1.Migration(database, name, facts_only)
            save, unsound = migration.save, migration.unsound
        else:
            save = SaveFile(database, name)
            if save.is_too_large:
                raise BadInput(text("file-too-large", file=name, most=LARGEST_SAVE // 2**20))
            unsound = tables.unsound_tables(database)
        if unsound:
            parts = listed(text(f"damage-in-{table}") for table in dict.fromkeys(unsound))
            raise damaged(name, text("damage-in", parts=parts))
        if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise damaged(name, text("damage-pages"))
        return save.copy()


def _check_is_ours(database: sqlite3.Connection, name: str) -> None:
    if database.execute("PRAGMA application_id").fetchone() != (tables.APPLICATION_ID,):
        raise BadInput(text("save-foreign", file=name))
    version = _version(database)
    if version > migrations.FORMAT_VERSION:
        raise newer(name, text("newer-format", format=version))
    # Anything more than our tables, such as a trigger or a view, would be code to run.
    expected = format1.DECLARATIONS if version == 1 else tables.DECLARATIONS
    if _declared(database) != set(expected) or version < 1:
        raise damaged(name, text("damage-tables"))


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _declared(database: sqlite3.Connection) -> set[str]:
    return {sql for (sql,) in database.execute("SELECT sql FROM sqlite_master")}


def _journal_kind(path: Path) -> bytes:
    return first_bytes(path, _JOURNAL_KIND.stop)[_JOURNAL_KIND]


def _has_log(path: Path) -> bool:
    """An exported save is not marked as having one, so a log beside it is another file's."""
    return Path(f"{path}-wal").exists() and _journal_kind(path) == _WRITE_AHEAD


def _after_the_write(path: Path, name: str) -> SaveFile | None:
    """For a file caught in a write: waits for a living writer, or takes back a dead one's."""
    if not Path(f"{path}-wal").exists() and _journal_kind(path) == _ROLLBACK:
        with (
            suppress(BadInput, sqlite3.Error),
            closing(disk.connect(disk.address_of(path, "mode=ro"))) as database,
        ):
            database.execute("BEGIN")
            return _checked(database, name)
    if Path(f"{path}-journal").exists():
        with suppress(BadInput), _together_with("-journal", path) as database:
            return _checked(database, name)
    return None


def _bare(path: Path) -> closing[sqlite3.Connection]:
    return closing(disk.connect(disk.address_of(path, "mode=ro&immutable=1")))


@contextmanager
def _together_with(ending: str, path: Path) -> Iterator[sqlite3.Connection]:
    """SQLite folds the one file into the other, so it is given copies."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "save")
        shutil.copyfile(path, copy)
        shutil.copyfile(f"{path}{ending}", f"{copy}{ending}")
        with closing(disk.connect(disk.address_of(copy, "mode=rw"))) as database:
            yield database
