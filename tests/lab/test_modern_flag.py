from pathlib import Path

import pytest

import entrepot
from entrepot.core.files import BadInput
from entrepot.host.opening import record_from
from entrepot.host.replay import replay
from entrepot.lab.simulation import Simulation, run

FINISHED = Path(__file__).parents[1] / "fixtures" / "finished-0.1.0.entrepot"


def test_modern_plays_on_from_a_finished_game_into_a_save_that_replays(tmp_path):
    save = tmp_path / "modern.entrepot"

    (played,) = run(Simulation(start=FINISHED, modern=True, turns=2, save=save).jobs(), processes=1)

    assert (played.turn, played.ending, played.events["modern_age_began"]) == (202, None, 1)
    assert replay(record_from(save)).matches


def test_modern_is_refused_for_classic():
    with pytest.raises(BadInput, match="--modern"):
        Simulation("classic", modern=True).jobs()


def test_a_script_plays_on():
    game = entrepot.load_game(FINISHED)

    game.begin_modern_age()

    assert (game.turn, game.ending) == (200, None)
    assert game.view("industry")["made"] == 0
