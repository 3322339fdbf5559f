"""What a seat cannot know changes nothing that a bot is shown."""

import pickle
from random import Random

import pytest

import entrepot
from entrepot.bots.arrays import planes, scalars
from entrepot.host.api import SeatGame
from entrepot.rulesets.loader import LAYERS
from tests.twins import with_other_secrets


@pytest.fixture(scope="module", params=LAYERS)
def game(request):
    game = entrepot.new_game(request.param, size="small", seed=4, difficulty="discoverer")
    while game.turn < 45:
        game.autopilot()
    game.delegate("questions")
    return game


def shown(game):
    world, handed = game._game.world, SeatGame(game._game)
    views = ("status", "standing", "map", "settlements", "port", "gauges", "question")
    return {
        **{name: game.view(name) for name in views},
        "legal": game.legal(),
        "planes": planes(world, 0, -1).tobytes(),
        "scalars": scalars(world, 0, "").tobytes(),
        "clone": handed.clone(1).digest,
        "pickle": pickle.loads(pickle.dumps(handed)).digest,
    }


@pytest.mark.parametrize("seed", range(3))
def test_other_secrets_look_the_same(game, seed):
    twin = with_other_secrets(game, Random(seed))
    ours, theirs = shown(game), shown(twin)

    assert twin.digest != game.digest
    assert [name for name in ours if ours[name] != theirs[name]] == []


def test_a_guess_keeps_the_seats_own_realm_and_plays_on(game):
    guess = SeatGame(game._game).clone()

    assert guess.view("standing") == game.view("standing")
    for _ in range(8):
        guess.autopilot()
    assert (guess.turn, guess.ending) == (game.turn + 8, None)


def test_a_bot_cannot_change_the_game_that_it_is_handed(game):
    with pytest.raises(entrepot.BadInput, match="clone"):
        SeatGame(game._game).apply({"do": "end_turn"})


@pytest.mark.parametrize("seed", range(1, 5))
def test_every_legal_move_is_allowed_in_the_guess(seed):
    game = entrepot.new_game(size="small", seed=seed)
    while game.turn < 16:
        game.autopilot()
        game.delegate("questions")
        guess = SeatGame(game._game).clone()

        assert [move for move in game.legal(do="move") if guess.check(move)] == []
