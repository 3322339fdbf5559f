"""Revisions, undo, hot-seat play and messages."""

import gc

import pytest

from entrepot.host.record import GameRecord
from entrepot.host.runner import GameRunner
from entrepot.host.session import NotYourView, Session
from entrepot.kernel.land import RUMOUR
from tests.scenario import Scenario
from tests.sessions import (
    END_TURN,
    autopilot,
    coast_session,
    colony_of,
    digest_of,
    give,
    new_record,
    rename,
    undo,
)


def session_of(scenario):
    return Session(GameRecord.begin(scenario.world))


def move(scenario, unit, x, y):
    return {"do": "move", "unit": unit.id, "to": scenario.tile(x, y)}


def test_a_request_sent_twice_acts_once():
    session = coast_session()

    first = session.command(END_TURN, 0, revision=0)
    second = session.command(END_TURN, 0, revision=0)

    assert (first.refusal, second.refusal.why) == (None, "stale")
    assert second.status.turn == 1


def test_undo_takes_back_orders_one_by_one_and_stales_other_tabs():
    session = coast_session()
    start = digest_of(session)
    give(session, rename(session, "First"))
    give(session, rename(session, "Second"))

    undo(session)
    assert colony_of(session).name == "First"
    undo(session)

    assert digest_of(session) == start
    assert session.status().revision == 4
    assert undo(session).refusal.why == "no_undo"


def test_the_end_of_a_turn_cannot_be_undone():
    assert not give(coast_session(), END_TURN).status.can_undo


@pytest.mark.parametrize("explored", [True, False])
def test_a_move_can_be_undone_only_over_known_ground(explored):
    england = Scenario(explored=explored)
    scout = england.unit("soldier", 4, 3)

    assert give(session_of(england), move(england, scout, 5, 3)).status.can_undo == explored


def test_a_move_that_sights_a_stranger_cannot_be_undone():
    england = Scenario()
    ship = england.unit("caravel", 9, 3)
    england.unit("caravel", 11, 3, seat=1)

    assert not give(session_of(england), move(england, ship, 10, 3)).status.can_undo


def test_a_move_that_rolls_the_dice_cannot_be_undone():
    england = Scenario()
    soldier = england.unit("soldier", 4, 3)
    england.mark(5, 3, RUMOUR)

    outcome = give(session_of(england), move(england, soldier, 5, 3))

    assert (outcome.refusal, outcome.status.can_undo) == (None, False)


def test_a_fault_in_the_middle_of_a_command_leaves_the_game_as_it_was_saved(monkeypatch):
    session = coast_session()
    before = digest_of(session)
    monkeypatch.setattr(GameRunner, "play_seat", lambda *_: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        give(session, END_TURN)

    assert digest_of(session) == before


@pytest.mark.parametrize("was_on", [True, False])
def test_a_computers_turn_leaves_the_garbage_collector_as_it_was_even_if_it_fails(was_on):
    def fail(events):
        raise ZeroDivisionError

    runner = GameRunner(Scenario().world, fail)
    if not was_on:
        gc.disable()
    try:
        with pytest.raises(ZeroDivisionError):
            runner.play_seat()
        assert gc.isenabled() == was_on
    finally:
        gc.enable()


def test_computers_seated_before_the_person_play_first():
    status = Session(new_record(humans=["spain"])).status()

    assert (status.nation, status.turn) == ("Spain", 0)


def test_hot_seat_players_take_turns_and_see_only_their_own_view():
    session = Session(new_record(humans=["england", "spain"]))
    assert session.status().hot_seat

    assert give(session, END_TURN).status.nation == "Spain"

    assert session.command(END_TURN, 0, session.status().revision).refusal.why == "not_your_turn"
    for seat in (0, 1):
        with pytest.raises(NotYourView):
            session.view("map", {}, seat)
        with pytest.raises(NotYourView):
            session.messages(seat)


def test_messages_are_the_seats_own_and_outlast_a_reload():
    england = Scenario()
    england.colony(3, 3, furs=500).name = "Ours"
    england.colony(6, 5, seat=1, food=250).name = "Theirs"
    session = session_of(england)

    told = give(session, END_TURN).messages

    assert any("Ours had no room" in message.text for message in told)
    assert not any("Theirs" in message.text for message in told)
    assert Session(GameRecord(session.record.save.copy())).messages() == told


def test_recent_and_tenth_turns_are_kept_and_a_branch_returns_to_one():
    session = coast_session(nations=["england"])
    autopilot(session, 10)
    at_ten = digest_of(session)
    autopilot(session, 15)

    assert [kept.turn for kept in session.record.head.label.turns] == [0, 10, *range(15, 26)]
    assert digest_of(Session(session.record.branch(10))) == at_ten
    assert session.status().turn == 25
