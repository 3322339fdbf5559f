"""Saves of format 1 open whole, with whatever their server left beside them."""

import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from entrepot import BadInput, load_game
from entrepot.host.library import Library
from entrepot.host.opening import record_from
from entrepot.host.recovery import recover
from entrepot.storage import migrations, reading
from tests.sessions import autopilot, undo

RELEASED = Path(__file__).parents[1] / "fixtures" / "classic-0.1.0.entrepot"
SKIP = '{"do":"skip","unit":1}'


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copyfile(RELEASED, tmp_path / "england-1.entrepot"))


def rows(path, query):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(query).fetchall()


def play_and_kill(path, golds):
    """As its server did: each order leaves a whole snapshot, in the log and not in the file."""
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute("PRAGMA journal_mode = WAL")
        query = "SELECT position, turn, state FROM snapshots ORDER BY position DESC"
        last, turn, packed = database.execute(query).fetchall()[0]
        state = json.loads(zlib.decompress(packed))
        for position, gold in enumerate(golds, start=last + 1):
            state["content"]["nations"][0]["gold"] = gold
            row = (position, turn, zlib.compress(json.dumps(state).encode()))
            database.execute("INSERT INTO snapshots VALUES (?, ?, 1, ?)", row)
            database.execute("INSERT INTO journal VALUES (?, 0, ?)", (position, SKIP))
        left = {each: each.read_bytes() for each in (path, Path(f"{path}-wal"))}
    for each, content in left.items():
        each.write_bytes(content)


def gold_in(path):
    return record_from(path).world().nation(0).gold


def test_every_kept_turn_command_and_message_is_carried_over(path):
    record = record_from(path)
    save = record.save

    for turn, packed in rows(path, "SELECT turn, state FROM snapshots ORDER BY position"):
        assert save.start_of(turn).state == zlib.decompress(packed)
    commands = rows(path, "SELECT seat, command FROM journal ORDER BY position")
    assert [entry for change in save.journal() for entry in change] == [
        (seat, json.loads(command)) for seat, command in commands
    ]
    told = rows(path, "SELECT message FROM messages WHERE seat = 0 ORDER BY id")
    assert [each.text for each in record.messages(0)] == [json.loads(m)["text"] for (m,) in told]
    assert record.branch(20).world().turn == 20


def test_a_step_of_migration_reaches_each_message(path, monkeypatch):
    monkeypatch.setitem(migrations.STEPS[1], "message", lambda told: told.update(text="Migrated"))

    assert {each.text for each in record_from(path).messages(0)} == {"Migrated"}


def test_a_killed_save_opens_with_its_log_and_becomes_one_file_that_can_be_undone(path):
    at_first = gold_in(path)
    play_and_kill(path, [111, 222])
    left = {each: each.read_bytes() for each in path.parent.iterdir()}

    with closing(Library(path.parent)) as library:
        [listed] = library.games()
        assert gold_in(path) == 222
        assert {each: each.read_bytes() for each in path.parent.iterdir()} == left

        session = library.session(listed.game)
        assert not Path(f"{path}-wal").exists()
        for gold in (222, 111, at_first):
            assert gold_in(path) == gold
            undo(session)
        autopilot(session)
        assert [saved.game for saved in library.games()] == [listed.game]
    assert rows(path, "PRAGMA user_version") == [(migrations.FORMAT_VERSION,)]


def another_games_bare_file(path):
    other = shutil.copyfile(RELEASED.with_stem("exploration-0.1.0"), path.with_name("other"))
    rows(other, "PRAGMA journal_mode = WAL")
    return other.read_bytes()


@pytest.mark.parametrize(
    "backup",
    [
        lambda _: RELEASED.read_bytes(),
        lambda _: reading.read(RELEASED, "").content(),
        another_games_bare_file,
    ],
    ids=["exported", "of today's format", "of another game"],
)
def test_a_backup_restored_over_a_killed_save_takes_nothing_from_its_log(path, backup):
    path.with_name("backup").write_bytes(backup(path))
    play_and_kill(path, [111])

    shutil.copyfile(path.with_name("backup"), path)

    with closing(Library(path.parent)) as library:
        library.session(library.games()[0].game)
    assert load_game(path).digest == load_game(path.with_name("backup")).digest


@pytest.mark.parametrize(
    ("change", "part"),
    [
        ("UPDATE snapshots SET state = x'78' WHERE turn = 20", "a saved state"),
        ("UPDATE journal SET command = '{' WHERE position = 5", "its journal"),
        ("DELETE FROM journal WHERE position = 5", "its journal"),
        ("UPDATE messages SET message = '{'", "its messages"),
        ("UPDATE messages SET message = replace(message, 'rank', 'rbnk')", "rbnk"),
    ],
)
def test_damage_is_named_and_the_game_is_recovered(path, change, part):
    rows(path, change)

    with pytest.raises(BadInput, match=f"damaged .*{part}"):
        load_game(path)

    recover(path, "").record.export(path.with_name("recovered"))
    assert load_game(path.with_name("recovered")).digest == load_game(RELEASED).digest
