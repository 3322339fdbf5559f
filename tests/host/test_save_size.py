"""A save stays small, and never holds what could not be read again."""

from contextlib import closing

import pytest

from entrepot import SaveFailed, load_game
from entrepot.host.library import SUFFIX, Library
from entrepot.host.session import Session
from entrepot.storage import compression, savefile
from tests.sessions import (
    END_TURN,
    autopilot,
    coast_record,
    coast_session,
    digest_of,
    give,
    rename,
    ship_of,
    undo,
)


def test_orders_take_little_room_give_it_back_and_are_undone_after_a_restart(tmp_path):
    with closing(Library(tmp_path)) as library:
        game = library.add(coast_record())
        session, path = library.session(game), tmp_path / f"{game}{SUFFIX}"
        at_first, digests = path.stat().st_size, []
        for number in range(60):
            digests.append(digest_of(session))
            give(session, rename(session, f"Haven {number}"))
        at_most = path.stat().st_size
        library.close()

        session = library.session(game)
        for expected in reversed(digests):
            undo(session)
            assert digest_of(session) == expected

    assert not session.status().can_undo
    assert at_most - at_first < 60 * 400
    assert path.stat().st_size < at_most


def test_near_the_limit_old_turns_make_way_and_play_goes_on(monkeypatch, tmp_path):
    session = coast_session(nations=["england"])
    autopilot(session, 4)
    limit = len(session.record.save.content()) + 1
    monkeypatch.setattr(savefile, "LARGEST_SAVE", limit)

    autopilot(session, 6)

    session.record.export(tmp_path / "game")
    assert (tmp_path / "game").stat().st_size <= limit
    assert load_game(tmp_path / "game").turn == 10
    kept = [each.turn for each in session.record.head.label.turns]
    assert (kept[0], kept[-1]) == (0, 10)
    assert 1 not in kept


@pytest.mark.parametrize(
    ("module", "limit"), [(savefile, "LARGEST_SAVE"), (compression, "LARGEST_UNPACKED")]
)
def test_an_order_that_would_pass_a_limit_is_taken_back(monkeypatch, module, limit):
    session = coast_session()
    before = digest_of(session)

    with monkeypatch.context() as patch, pytest.raises(SaveFailed, match="MiB"):
        patch.setattr(module, limit, 1000)
        give(session, rename(session, "Haven"))

    assert digest_of(session) == digest_of(Session(session.record.branch())) == before


def test_a_turn_that_would_not_open_again_is_taken_back():
    session = coast_session()
    ship_of(session).id += 1000
    session.world.state.turn += 1

    with pytest.raises(SaveFailed, match="would not open again"):
        session.record.add(session._runner)

    assert give(Session(session.record.branch()), END_TURN).status.turn == 1
