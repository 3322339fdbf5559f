import asyncio
from threading import Event

import pytest

from entrepot.core.pauses import ON_PAUSE, pause
from entrepot.host.runner import GameRunner
from entrepot.server import benches
from tests.parties import three_coasts
from tests.server.serving import run_apart

LONG = 30


@pytest.fixture(autouse=True)
def no_time_limits(monkeypatch):
    monkeypatch.setattr(benches, "SHORT_WORK", LONG)
    monkeypatch.setattr(benches, "LONGEST_PAUSE", LONG)


def test_turns_that_pause_leave_their_benches_to_an_order():
    was_obeyed = Event()

    def turn():
        pause()
        return was_obeyed.wait(LONG / 2)

    async def play():
        house = benches.Benches()
        turns = [house.work(turn) for _ in range(benches.AT_ONCE)]
        return await asyncio.gather(*turns, house.work(was_obeyed.set))

    assert run_apart(play()) == [True] * benches.AT_ONCE + [None]


def a_turn_goes_on_during_an_order(patience):
    has_begun, has_gone_on = Event(), Event()

    def turn():
        pause()
        has_begun.wait(LONG)
        pause()
        has_gone_on.set()

    def order():
        has_begun.set()
        return has_gone_on.wait(patience)

    async def play():
        house = benches.Benches()
        return await asyncio.gather(house.work(turn), house.work(order))

    return run_apart(play())[1]


def test_a_turn_waits_while_another_game_gives_an_order():
    assert not a_turn_goes_on_during_an_order(patience=0.1)


def test_a_turn_passes_however_busy_the_server_is(monkeypatch):
    monkeypatch.setattr(benches, "LONGEST_PAUSE", 0)
    assert a_turn_goes_on_during_an_order(patience=LONG)


def test_the_computer_pauses_before_each_order_and_between_the_steps_of_a_turn():
    runner, pauses = GameRunner(three_coasts().world, lambda _: None), []
    token = ON_PAUSE.set(lambda: pauses.append(len(runner.journal)))
    runner.play_round()
    ON_PAUSE.reset(token)
    assert set(pauses) == set(range(len(runner.journal)))
    assert len(pauses) > len(runner.journal)
