"""A person's explorers, left to themselves."""

from entrepot.rivals.tasks import run_automation
from entrepot.systems.cities.homelands import land_at
from entrepot.systems.land.sight import reveal
from entrepot.systems.units.commands import Automate
from tests.three_lands import ThreeLands


def leave(game, turns):
    for _ in range(turns):
        run_automation(game.world, 0, game.do)
        game.end_turn()


def outposts(game):
    return [site for site in game.world.settlements_of(0) if site.kind == "outpost"]


def test_an_exploring_explorer_makes_for_a_distant_land_and_founds_nothing():
    game = ThreeLands(nations=("england",), explored=False)
    game.deposit("silk", (10, 2), (11, 2), (11, 3))
    explorer = game.unit("explorer", 2, 5)
    reveal(game.world, 0, game.world.grid.square(explorer.tile, 1))
    game.do(Automate(explorer.id, "explore"))

    leave(game, 3)

    assert land_at(game.world, explorer.tile) == "jungle"
    assert not outposts(game)


def test_an_automated_explorer_founds_outposts_and_others_stay_put():
    game = ThreeLands(nations=("england",))
    game.deposit("silk", (15, 5), (16, 5), (16, 6))
    automated, other = game.unit("explorer", 5, 6), game.unit("explorer", 5, 6)
    game.do(Automate(automated.id, "prospect"))

    leave(game, 5)

    assert [land_at(game.world, site.tile) for site in outposts(game)] == ["jungle"]
    assert other.tile == game.capital.tile


def test_an_automated_ship_ferries_an_automated_explorer():
    game = ThreeLands(nations=("england",))
    game.outpost(12, 6)
    game.deposit("furs", (23, 5), (24, 5), (24, 6))
    game.do(Automate(game.unit("explorer", 5, 6).id, "prospect"))
    game.do(Automate(game.unit("caravel", 5, 6).id, "ship"))

    leave(game, 10)

    assert "maritime" in [land_at(game.world, site.tile) for site in outposts(game)]
