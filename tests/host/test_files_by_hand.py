"""Saves are copied, restored, renamed and deleted by hand, during play or after a kill."""

import shutil
from contextlib import closing
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote, urlsplit

import pytest

from entrepot import BadInput, SaveFailed, load_game
from entrepot.host.library import SUFFIX, Library, NoSuchGame
from entrepot.storage.disk import address_of
from entrepot.storage.savefile import PAGE_SIZE
from tests.sessions import END_TURN, coast_record, colony_of, digest_of, give, rename


@pytest.fixture
def library(tmp_path):
    with closing(Library(tmp_path / "saves")) as library:
        yield library


@pytest.fixture
def game(library):
    return library.add(coast_record())


@pytest.fixture
def path(library, game):
    return library.folder / f"{game}{SUFFIX}"


def call_it(library, game, name):
    session = library.session(game)
    assert give(session, rename(session, name)).refusal is None


def name_in(path):
    return load_game(path).view("settlements")[0]["name"]


def test_a_copy_of_the_bare_file_holds_every_order(library, game, path, tmp_path):
    for name in ("First", "Second"):
        call_it(library, game, name)

        assert name_in(shutil.copy(path, tmp_path / "copy")) == name


def test_a_commit_waits_for_the_disk_itself(library, game):
    database = library.session(game).record.save._db
    settings = ("journal_mode", "synchronous", "fullfsync")

    assert [database.execute(f"PRAGMA {each}").fetchone()[0] for each in settings] == [
        "delete",
        2,
        1,
    ]


def test_a_copy_that_mixes_two_moments_is_one_of_them_or_is_refused(library, game, path, tmp_path):
    call_it(library, game, "First")
    old, digests = path.read_bytes(), {digest_of(library.session(game))}
    give(library.session(game), END_TURN)
    new = path.read_bytes()
    digests.add(digest_of(library.session(game)))
    refused = 0

    for at in range(PAGE_SIZE, len(new), PAGE_SIZE):
        one_old_page = new[:at] + old[at : at + PAGE_SIZE] + new[at + PAGE_SIZE :]
        for mix in (old[:at] + new[at:], new[:at] + old[at:], one_old_page):
            (tmp_path / "mix").write_bytes(mix)
            try:
                opened = load_game(tmp_path / "mix")
            except BadInput as error:
                refused += 1
                assert "damaged" in str(error)
            else:
                assert opened.digest in digests
                assert opened.turn == opened._game.record().head.label.turn

    assert refused


def kill_inside_a_write(library, game, path):
    """Leaves the file half written, with its journal beside it."""
    database, journal = library.session(game).record.save._db, Path(f"{path}-journal")
    database.execute("PRAGMA cache_size = 1")
    database.execute("BEGIN")
    database.execute("UPDATE facts SET value = zeroblob(length(value))")
    database.execute("UPDATE snapshots SET state = zeroblob(100000)")
    left = {each: each.read_bytes() for each in (path, journal)}
    library.close()
    for each, content in left.items():
        each.write_bytes(content)


def test_a_kill_inside_a_write_loses_nothing_and_the_bare_file_is_refused(
    library, game, path, tmp_path
):
    call_it(library, game, "Haven")
    kill_inside_a_write(library, game, path)
    torn = path.read_bytes()

    with pytest.raises(BadInput, match="damaged"):
        load_game(shutil.copy(path, tmp_path / "bare"))
    assert (name_in(path), path.read_bytes()) == ("Haven", torn)
    assert colony_of(library.session(game)).name == "Haven"
    assert name_in(shutil.copy(path, tmp_path / "bare")) == "Haven"


def test_a_backup_restored_over_a_killed_save_is_the_backup(library, game, path):
    call_it(library, game, "Backed up")
    backup = path.read_bytes()
    call_it(library, game, "Later")
    kill_inside_a_write(library, game, path)

    path.write_bytes(backup)

    assert name_in(path) == "Backed up"
    give(library.session(game), END_TURN)
    assert (name_in(path), load_game(path).turn) == ("Backed up", 1)


@pytest.mark.parametrize("restart", [False, True])
def test_a_page_from_before_a_restore_is_stale_however_far_play_goes(library, game, path, restart):
    backup = path.read_bytes()
    call_it(library, game, "Later")
    old_page = library.session(game).status().revision
    if restart:
        library.close()
        library = Library(library.folder)
    path.write_bytes(backup)

    for name in ("One", "Two"):
        assert library.session(game).command(END_TURN, 0, old_page).refusal.why == "stale"
        call_it(library, game, name)
        assert name_in(path) == name
    library.close()


REMOVALS = {
    "deleted": lambda path: path.unlink(),
    "renamed": lambda path: path.rename(path.with_stem("renamed")),
    "replaced": lambda path: Path(shutil.copy(other(path), path.with_name("new"))).replace(path),
    "written over": lambda path: shutil.copy(other(path), path),
    "folder deleted": lambda path: shutil.rmtree(path.parent),
}


def other(path):
    coast_record().export(path.with_name("other"))
    return path.with_name("other")


@pytest.mark.parametrize("removal", REMOVALS)
def test_no_order_is_accepted_for_a_game_whose_file_is_gone(library, game, path, removal):
    session = library.session(game)

    REMOVALS[removal](path)

    with pytest.raises(SaveFailed, match="moved, deleted or changed"):
        give(session, END_TURN)
    assert library.add(coast_record()) != game
    for saved in library.games():
        assert library.session(saved.game).status().turn == 0
    for attempt in (library.session, library.record, library.delete, library.thumbnail):
        with pytest.raises(NoSuchGame):
            attempt(game)


def test_a_file_deleted_inside_a_write_does_not_acknowledge_it(library, game, path):
    save = library.session(game).record.save

    with pytest.raises(SaveFailed), save.transaction():
        save.set_fact("thumbnail", b"picture")
        path.unlink()


def test_a_renamed_save_plays_on_under_its_new_name(library, game, path):
    call_it(library, game, "Before")
    renamed = path.rename(path.with_stem("My game"))

    [saved] = library.games()
    assert colony_of(library.session(saved.game)).name == "Before"
    call_it(library, saved.game, "After")

    assert name_in(renamed) == "After"


def test_copies_of_one_game_are_games_of_their_own(library, game, path):
    shutil.copy(path, path.with_stem("england"))
    library.add(library.record(game))
    games = [saved.game for saved in library.games()]

    for number, each in enumerate(games):
        call_it(library, each, f"Copy {number}")

    assert {name_in(each) for each in library.folder.glob(f"*{SUFFIX}")} == {
        "Copy 0",
        "Copy 1",
        "Copy 2",
    }


def test_a_file_opened_where_it_lies_has_its_own_name_in_every_server(library, tmp_path):
    coast_record().export(tmp_path / "one")
    shutil.copy(tmp_path / "one", tmp_path / "two")
    first = library.open_file(tmp_path / "one")
    library.close()

    with closing(Library(library.folder)) as later:
        later.open_file(tmp_path / "two")
        with pytest.raises(NoSuchGame):
            later.session(first)
        assert later.open_file(tmp_path / "one") == first


def test_a_new_game_takes_no_name_that_differs_from_another_only_in_case(library, path):
    path.rename(path.with_stem(path.stem.title()))

    library.add(coast_record())

    assert len({each.name.lower() for each in library.folder.glob(f"*{SUFFIX}")}) == 2


@pytest.mark.parametrize("path", [r"\\server\share\a #1?.entrepot", r"C:\Saves\100%.entrepot"])
def test_sqlite_is_given_a_windows_path_whole_and_with_no_host(path):
    address = urlsplit(address_of(PureWindowsPath(path), "mode=rw"))

    assert (address.netloc, unquote(address.path), address.query) == ("", path, "mode=rw")
