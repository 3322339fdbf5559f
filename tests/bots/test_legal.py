"""`legal`, `clone` and `delegate`, and what a script's game keeps."""

import copy
import pickle
from collections import Counter

import pytest

import entrepot
from entrepot.game.commands import legal
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.host.opening import record_from
from entrepot.host.replay import replay
from entrepot.host.runner import GameRunner
from entrepot.kernel.base import tag_of
from entrepot.kernel.systems import additions
from entrepot.rivals.tasks import PARTS
from entrepot.rulesets.loader import LAYERS, load_rules
from entrepot.systems.units.play.player import AUTOMATION, COMPUTER_TASKS


def played(ruleset, turns, **new):
    game = entrepot.new_game(ruleset, size="small", **new)
    while game.turn < turns:
        game.autopilot()
    return game


@pytest.mark.parametrize("ruleset", LAYERS)
def test_every_listed_command_is_allowed_and_listing_changes_nothing(ruleset):
    game = played(ruleset, 0, seed=3)
    while game.turn < 60:
        if game.turn % 10 == 0:
            game.delegate("questions")
        before, listed = game.digest, game.legal() if game.turn % 5 == 0 else game.legal(do="skip")
        assert [each for each in listed if game.check(each)] == []
        assert game.digest == before
        game.autopilot()


@pytest.mark.parametrize("ruleset", LAYERS)
def test_every_kind_that_the_computer_gives_in_a_whole_game_is_listed(ruleset):
    given, unlisted = Counter(), Counter()

    class Watched(GameRunner):
        def issue(self, seat, command):
            kind = tag_of(command)
            given[kind] += 1
            # The commonest kinds are sampled.
            if (given[kind] < 30 or given[kind] % 40 == 0) and not legal(self.world, seat, kind):
                unlisted[kind] += 1
            super().issue(seat, command)

    runner = Watched(new_game(load_rules(ruleset), Setup(size="small", seed=5)), lambda _: None)
    while not runner.world.state.ending:
        runner.play_round()

    assert len(given) > 30
    assert unlisted == {}


def test_the_list_narrows_to_a_unit_a_settlement_or_a_kind():
    game = played("exploration", 0)
    game.delegate("questions")
    whole, unit, city = (
        game.legal(),
        game.legal(do="skip")[0]["unit"],
        game.view("settlements")[0]["id"],
    )

    assert game.legal(unit=unit) == [each for each in whole if each.get("unit") == unit]
    assert game.legal(settlement=city) == [each for each in whole if each.get("settlement") == city]
    assert game.legal(do="end_turn") == [{"do": "end_turn"}]


def test_the_list_is_empty_only_when_the_game_is_over():
    game = played("classic", 0)
    game.apply({"do": "retire"})

    assert game.ending and game.legal() == []


@pytest.mark.parametrize(
    "copied", [entrepot.Game.clone, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_plays_the_same_and_leaves_the_game_alone(copied):
    game = played("exploration", 3)
    before, twin = game.digest, copied(game)

    twin.autopilot()
    assert game.digest == before
    game.autopilot()
    assert game.digest == twin.digest


def test_a_seed_draws_the_dice_anew():
    game = played("exploration", 3)
    clones = [game.clone(seed) for seed in (7, 7, 8)]
    assert {str(clone.view("map")) for clone in clones} == {str(game.view("map"))}

    for clone in clones * 5:
        clone.autopilot()

    first, same, other = (clone._game.world.state.units for clone in clones)
    assert first == same != other


def test_one_script_plays_two_seats():
    game, movers = played("classic", 0, seats=["england", "spain"]), []
    for _ in range(3):
        movers.append(game.nation)
        game.autopilot()

    assert movers == ["england", "spain", "england"]
    assert {"gold", "population", "settlements", "score", "ending", "winner"} <= game.view(
        "standing"
    ).keys()


def test_a_delegated_part_is_played_and_the_rest_is_left():
    game = played("exploration", 0)
    game.delegate("questions")
    units = game.view("map")["units"]

    game.delegate("studies")
    assert game._game.world.nation(0).studies
    assert (game.turn, game.view("map")["units"]) == (0, units)
    game.delegate("explorers")
    assert game.view("map")["units"] != units


def test_every_task_of_the_computer_belongs_to_one_part():
    tasks = {name for hook in (COMPUTER_TASKS, AUTOMATION) for name, _ in additions()[hook]}

    assert sorted(name for part in PARTS.values() for name in part) == sorted(tasks)


def test_a_game_saved_twice_replays_and_keeps_its_turns(tmp_path):
    game, path = played("classic", 3), tmp_path / "a.entrepot"
    game.save(path)
    game.autopilot()
    game.save(path)

    assert entrepot.load_game(path).digest == game.digest
    assert replay(record_from(path)).matches
    assert record_from(path).save.turns() == [0, 1, 2, 3, 4]


def test_an_order_that_fails_is_taken_back(monkeypatch):
    game = played("classic", 2)
    game.delegate("questions")
    before = game.digest
    monkeypatch.setattr(GameRunner, "play_seat", lambda *_: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        game.apply({"do": "end_turn"})

    assert game.digest == before
