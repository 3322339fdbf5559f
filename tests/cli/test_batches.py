"""A batch of games keeps what it can, whatever befalls one seed or the reader of its output."""

import json

import pytest

from entrepot import BadInput
from entrepot.cli import main
from entrepot.lab import games

SMALL = ["simulate", "--ruleset", "classic", "--size", "small", "--jobs", "1", "--turns", "0"]


@pytest.fixture
def no_room_for_seed_2(monkeypatch):
    start = games.new_game

    def cramped(rules, setup, drawn):
        if setup.seed == 2:
            raise BadInput("the world has no room")
        return start(rules, setup, drawn)

    monkeypatch.setattr(games, "new_game", cramped)


def test_a_seed_whose_map_has_no_room_is_named_and_the_rest_go_on(no_room_for_seed_2, capsys):
    with pytest.raises(SystemExit, match="1"):
        main([*SMALL, "--games", "3", "--json"])

    out, err = capsys.readouterr()
    first, second, third = json.loads(out)["games"]
    assert second == {"seed": 2, "error": "the world has no room"}
    assert first["turn"] == third["turn"] == 0
    assert "seed 2 could not start: the world has no room" in err


def test_it_is_bad_input_if_no_game_can_start(no_room_for_seed_2, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([*SMALL, "--seed", "2"])

    assert "seed 2 could not start" in capsys.readouterr().err
