"""A fault that would never end takes the order back, and the game goes on."""

from contextlib import closing

import pytest

from entrepot import Game, Runaway
from entrepot.game import steps
from entrepot.host import runner
from entrepot.host.library import Library
from entrepot.host.unsaved import UnsavedGame
from entrepot.kernel.hooks import REACTIONS
from entrepot.kernel.systems import parts_of
from entrepot.systems.units.commands import Wake
from entrepot.systems.units.events import SetOut
from tests.server.serving import client_of, site_of
from tests.sessions import END_TURN, coast_record


def echo(monkeypatch):
    def repeat(world, event):
        world.emit(event)

    def with_echo(listed):
        return lambda hook, *kind: [repeat] if hook is REACTIONS else parts_of(listed)(hook, *kind)

    monkeypatch.setattr("entrepot.kernel.world.parts_of", with_echo)
    monkeypatch.setattr(steps, "_run_round_step", lambda world: world.emit(SetOut(0, 0)))


def stuck_step(monkeypatch):
    monkeypatch.setattr(steps, "_run_round_step", lambda world: None)


def stuck_computer(monkeypatch):
    monkeypatch.setattr(runner, "play_turn", lambda *_: None)


def endless_orders(monkeypatch):
    def fidget(world, seat, issue):
        while True:
            issue(Wake(next(iter(world.state.units))))

    monkeypatch.setattr(runner, "run_automation", fidget)


@pytest.mark.parametrize("fault", [echo, stuck_step, stuck_computer, endless_orders])
def test_the_order_is_taken_back(fault, monkeypatch):
    game = Game(UnsavedGame(coast_record().world()))
    before = game.digest

    with monkeypatch.context() as patch, pytest.raises(Runaway, match="taken back"):
        fault(patch)
        game.apply(END_TURN)

    assert game.digest == before
    game.apply(END_TURN)
    assert game.turn == 1


def test_the_server_says_so_and_goes_on(tmp_path, monkeypatch):
    order = {"seat": 0, "revision": 0, "command": END_TURN}
    with closing(Library(tmp_path)) as library:
        route = f"/api/v1/games/{library.add(coast_record())}"
        with client_of(site_of(library)) as client:
            with monkeypatch.context() as patch:
                echo(patch)
                failed = client.post(f"{route}/commands", json=order)
            again = client.post(f"{route}/commands", json=order).json()

    assert failed.status_code == 500 and "taken back" in failed.json()["detail"]
    assert (again["refusal"], again["status"]["turn"]) == (None, 1)
