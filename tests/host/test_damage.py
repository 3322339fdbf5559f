"""Damage is found and named, and what is sound is offered."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from entrepot import BadInput, load_game
from entrepot.host.library import SUFFIX, Library
from entrepot.host.opening import saved_record
from entrepot.host.recovery import recover
from entrepot.host.replay import replay
from entrepot.host.session import Session
from entrepot.storage.tables import COLUMNS
from tests.sessions import END_TURN, coast_session, digest_of, give, rename

LAST_STATE = "snapshots SET state = x'00' WHERE position = 4"


@pytest.fixture(scope="module")
def played():
    """Two turns and two orders, and the digest after each."""
    session = coast_session()
    colony = session.world.colonies_of(0)[0]
    digests = [digest_of(session)]
    for command in (END_TURN, END_TURN, rename(session, "One"), rename(session, "Two")):
        give(session, command)
        digests.append(digest_of(session))
    with (save := session.record.save).transaction():
        save.add_message(1, 1, 1, colony.name.encode())
    return save, digests


@pytest.fixture
def path(played, tmp_path):
    played[0].write_to(tmp_path / f"game{SUFFIX}")
    return tmp_path / f"game{SUFFIX}"


def spoil(path, *changes):
    with closing(sqlite3.connect(path)) as database, database:
        for change in changes:
            assert database.execute(change if "FROM" in change else f"UPDATE {change}").rowcount


def all_in(save):
    return [save._db.execute(f"SELECT * FROM {table}").fetchall() for table in COLUMNS]


def test_a_flipped_bit_is_harmless_or_found(played, path):
    content, random, found = path.read_bytes(), Random(1), 0
    in_use = [at for at, byte in enumerate(content) if byte]

    for at in [*range(100), *random.sample(in_use, 150)]:
        flipped = bytearray(content)
        flipped[at] ^= 1 << random.randrange(8)
        path.write_bytes(flipped)
        try:
            assert all_in(saved_record(path, "game").save) == all_in(played[0])
        except BadInput:
            found += 1

    assert found > 150


@pytest.mark.parametrize(
    ("changes", "part", "reached"),
    [
        (["messages SET seat = 2"], "its messages", 4),
        (["DELETE FROM messages"], "its messages", 4),
        (["journal SET commands = x'00' WHERE position = 1"], "its journal", 4),
        (["snapshots SET turn = 7 WHERE position = 1"], "a saved state", 4),
        (["undo SET earlier_state = x'00'"], "steps for undo", 4),
        (["facts SET value = x'00' WHERE name = 'rules'"], "its rules", 4),
        (["seal SET sums = x'00'"], "its seal", 4),
        ([LAST_STATE], "a saved state", 4),
        ([LAST_STATE, "DELETE FROM journal WHERE position = 4"], "journal .* and a saved state", 3),
        ([LAST_STATE, "DELETE FROM journal WHERE position = 3"], "journal .* and a saved state", 2),
    ],
)
def test_the_damaged_part_is_named_and_the_rest_is_offered(played, path, changes, part, reached):
    spoil(path, *changes)
    content = path.read_bytes()
    orders = "with every order" if reached == 4 else "later orders may be lost"

    with pytest.raises(BadInput, match=rf"{part}.*\(turn 2\).*{orders}.*entrepot recover"):
        load_game(path)

    with closing(Library(path.parent)) as library:
        [saved] = library.games()
        assert orders in saved.sound
        session = library.session(library.recover(saved.game))
        assert digest_of(session) == played[1][reached]
        give(session, END_TURN)
        assert replay(library.record(session.name)).matches
    assert path.read_bytes() == content


def test_a_save_whose_first_page_is_wiped_is_recovered_whole(played, path):
    path.write_bytes(bytes(2000) + path.read_bytes()[2000:])

    assert digest_of(Session(recover(path, "game").record)) == played[1][-1]


def test_nothing_is_offered_of_a_save_with_no_sound_state(path):
    spoil(path, "DELETE FROM snapshots")

    [saved] = Library(path.parent).games()

    assert (saved.label, saved.sound) == (None, "")
