"""Nothing acknowledged is lost, and no file is harmed."""

import resource
import sqlite3
from contextlib import closing

import pytest

from entrepot import BadInput, SaveFailed
from entrepot.host.library import Library, NoSuchGame
from entrepot.host.record import GameRecord
from entrepot.storage.locks import GameInUse
from entrepot.systems.europe.state import ImmigrantChoice
from tests.scenario import Scenario
from tests.sessions import END_TURN, coast_record, colony_of, digest_of, give, rename


@pytest.fixture
def library(tmp_path):
    with closing(Library(tmp_path / "saves")) as library:
        yield library


def test_a_game_reopens_as_it_was_left_and_can_still_be_undone(library):
    game = library.add(coast_record())
    session = library.session(game)
    give(session, rename(session, "Haven"))
    before = digest_of(session), session.status()
    library.close()

    assert (digest_of(library.session(game)), library.session(game).status()) == before
    assert before[1].can_undo


def test_a_question_left_open_is_asked_again(library):
    england = Scenario()
    england.world.ask(ImmigrantChoice(0))
    game = library.add(GameRecord.begin(england.world))
    asked = library.session(game).view("question", {})
    library.close()

    assert asked is not None
    assert library.session(game).view("question", {}) == asked


@pytest.mark.parametrize("hindrance", ["max_page_count = 1", "query_only = ON"])
def test_a_full_or_read_only_disk_refuses_the_command_and_loses_no_earlier_one(library, hindrance):
    game = library.add(coast_record())
    session = library.session(game)
    give(session, rename(session, "Haven"))
    session.record.save._db.execute(f"PRAGMA {hindrance}")

    with pytest.raises(SaveFailed, match="could not be saved"):
        for number in range(100):
            acknowledged = digest_of(session)
            give(session, rename(session, f"Haven {number}"))

    assert digest_of(session) == acknowledged
    library.close()
    assert digest_of(library.session(game)) == acknowledged
    assert give(library.session(game), END_TURN).refusal is None


def test_a_file_that_the_system_lets_grow_no_further_loses_no_earlier_command(library):
    game = library.add(coast_record())
    session = library.session(game)
    give(session, rename(session, "Haven"))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)

    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        with pytest.raises(SaveFailed, match="could not be saved"):
            give(session, rename(session, "Lost"))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    library.close()
    assert colony_of(library.session(game)).name == "Haven"


def test_a_folder_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()

    with pytest.raises(SaveFailed, match="could not be saved"):
        Library(tmp_path / "file" / "saves").add(coast_record())


def test_two_servers_cannot_write_one_game(library):
    game = library.add(coast_record())
    library.session(game)

    with closing(Library(library.folder)) as second:
        assert second.games()[0].label.nation == "England"
        for attempt in (second.session, second.delete):
            with pytest.raises(GameInUse):
                attempt(game)
        with pytest.raises(GameInUse):
            coast_record().export(library.folder / f"{game}.entrepot")
        library.close()
        assert second.session(game).status().turn == 0


def test_one_of_our_saves_is_played_on_where_it_lies(library, tmp_path):
    path = tmp_path / "odd name #1?.sav"
    coast_record().export(path)
    session = library.session(library.open_file(path))
    give(session, rename(session, "Haven"))
    library.close()

    with closing(Library(library.folder)) as later:
        assert colony_of(later.session(later.open_file(path))).name == "Haven"


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


HARMS = {
    "cut off": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "damaged or cut off"),
    "foreign": (lambda path: run_sql(path, "PRAGMA application_id = 7"), "not a saved game"),
    "newer": (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer release"),
    "garbled": (lambda path: run_sql(path, "UPDATE snapshots SET state = x'78'"), "damaged"),
    "emptied": (lambda path: run_sql(path, "DELETE FROM snapshots"), "damaged"),
    "with code": (
        lambda path: run_sql(path, "CREATE TRIGGER t AFTER INSERT ON journal BEGIN SELECT 1; END"),
        "tables are not those",
    ),
    "text": (lambda path: path.write_text("hello" * 1000), "damaged"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_bad_save_gets_a_plain_message_and_is_left_untouched(library, harm):
    game = library.add(coast_record())
    path = library.folder / f"{game}.entrepot"
    do_harm, complaint = HARMS[harm]
    do_harm(path)
    content = path.read_bytes()

    with pytest.raises(BadInput, match=f"{path.name}: .*{complaint}"):
        library.session(game)

    assert path.read_bytes() == content
    assert len(library.games()) == 1


def test_a_game_is_named_only_from_the_listing(library, tmp_path):
    library.add(coast_record())
    coast_record().export(tmp_path / "outside.entrepot")

    with pytest.raises(NoSuchGame):
        library.session("../outside")
