"""Explorers who can cross water do not wait for a ship that they have no need of."""

import pytest

from entrepot.systems.land.sight import reveal
from entrepot.systems.units.commands import Automate, Board
from entrepot.systems.units.play.player import Player
from tests.rivals.test_automated_explorers import leave, outposts
from tests.three_lands import ThreeLands


def with_strait(nation, **settings):
    """An island at (12, 8) lies one tile of water off the jungle land."""
    game = ThreeLands(nations=(nation,), **settings)
    terrain = game.world.map.terrain
    terrain[game.tile(12, 8)] = terrain[game.tile(12, 6)]
    if settings.get("explored", True):
        game.mark(12, 8)
    return game


def books_a_ride(game, unit, x, y):
    player = Player(game.world, 0, game.do, None)
    player.send(unit, game.tile(x, y))
    return unit.id in player.rides


@pytest.mark.parametrize(
    ("nation", "over_strait", "over_ocean"),
    [("england", True, True), ("majapahit", False, True), ("hawaii", False, False)],
)
def test_an_explorer_books_a_ride_only_over_water_that_it_cannot_cross(
    nation, over_strait, over_ocean
):
    game = with_strait(nation)
    near, far = game.unit("explorer", 12, 6), game.unit("explorer", 17, 6)

    assert books_a_ride(game, near, 12, 8) == over_strait
    assert books_a_ride(game, far, 24, 6) == over_ocean
    assert (near.tile == game.tile(12, 8)) != over_strait


def test_only_explorers_cross_unaided():
    game = with_strait("hawaii")

    assert books_a_ride(game, game.unit("soldier", 12, 6), 12, 8)


def test_a_coasting_explorer_does_not_set_out_over_uncharted_water():
    game = with_strait("majapahit", explored=False)
    explorer = game.unit("explorer", 12, 2)
    reveal(game.world, 0, [explorer.tile, game.tile(12, 8)])

    assert books_a_ride(game, explorer, 12, 8)


def test_an_explorer_that_is_aboard_keeps_its_ride():
    game = with_strait("hawaii")
    explorer, ship = game.unit("explorer", 5, 6), game.unit("caravel", 5, 6)
    game.do(Board(explorer.id, ship.id))

    assert books_a_ride(game, explorer, 24, 6)


def test_an_automated_hawaiian_explorer_plants_an_outpost_overseas_with_no_ship():
    game = ThreeLands(nations=("hawaii", "spain"))
    game.outpost(12, 6)
    game.deposit("furs", (23, 5), (24, 5), (24, 6))
    game.do(Automate(game.unit("explorer", 17, 6).id, "prospect"))

    leave(game, 5)

    assert any(game.world.grid.xy(site.tile)[0] >= 22 for site in outposts(game))
