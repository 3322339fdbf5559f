"""What a seat cannot know changes nothing that a bot is shown."""

import pickle
from random import Random

import pytest

import entrepot
from entrepot.bots.arrays import planes, scalars
from entrepot.host.api import Game, SeatGame
from entrepot.host.unsaved import UnsavedGame, state_bytes, world_from
from entrepot.rulesets.loader import LAYERS
from entrepot.systems.europe.state import Europe
from entrepot.systems.units.roster import dissolve_unit
from entrepot.systems.units.watch import watched_tiles


@pytest.fixture(scope="module", params=LAYERS)
def game(request):
    game = entrepot.new_game(request.param, size="small", seed=4, difficulty="discoverer")
    while game.turn < 45:
        game.autopilot()
    game.delegate("questions")
    return game


def with_other_secrets(game, dice):
    world = game.clone(seed=dice.randrange(10**6))._game.world
    seen, chart = watched_tiles(world, 0), world.nation(0).chart
    for unit in list(world.state.units.values()):
        is_hidden = unit.seat != 0 and unit.tile not in seen
        if is_hidden and not world.passengers(unit) and dice.random() < 0.5:
            dissolve_unit(world, unit)
    for site in world.state.settlements.values():
        if site.seat != 0:
            site.stock["silver"], site.hammers = dice.randint(1, 99), dice.randint(0, 50)
    for nation in world.powers()[1:]:
        nation.gold, nation.science = dice.randint(0, 9999), dice.randint(0, 99)
        if port := world.of(Europe).ports.get(nation.seat):
            port.crosses = dice.randint(0, 9)
    plains = world.rules.terrain_ids.index("plains")
    for tile, known in enumerate(chart.terrain):
        if not known and not world.terrain(tile).water:
            world.map.terrain[tile], world.map.resource[tile], world.map.deposit[tile] = (
                plains,
                0,
                0,
            )
    return Game(UnsavedGame(world_from(state_bytes(world), world.rules)))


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
