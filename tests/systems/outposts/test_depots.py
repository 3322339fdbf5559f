"""Charter points that enlarge an outpost."""

import pytest

from entrepot.systems.outposts.depots import CharterDepot, HasDepot, has_depot, tons_with_depot
from entrepot.systems.outposts.founding import ConvertOutpost, NotAnOutpost, NotEnoughCharterPoints
from entrepot.systems.outposts.rules import OutpostRules
from entrepot.systems.settlements.stores import storage
from tests.three_lands import ThreeLands


def with_points(points, nation="spain", **settings):
    game = ThreeLands(nations=(nation,), **settings)
    game.charter.points = points
    game.deposit("silk", (11, 5), (13, 6))
    return game, game.outpost(12, 6)


def test_a_depot_costs_100_points_and_doubles_what_an_outpost_gathers():
    game, outpost = with_points(130)

    game.do(CharterDepot(outpost.id))
    game.end_turn(5)

    assert (game.charter.points, outpost.stock) == (30, {"silk": 2 * 10})
    assert storage(game.world, outpost, "silk") == 200


@pytest.mark.parametrize(("nation", "tons"), [("spain", 2 * 2 * 5), ("england", 2 * 2 * (5 + 1))])
def test_a_depot_gathers_what_was_forecast(nation, tons):
    game, outpost = with_points(100, nation)
    forecast = tons_with_depot(game.world, outpost, game.world.of(OutpostRules).depot)

    game.do(CharterDepot(outpost.id))
    game.end_turn(5)

    assert outpost.stock["silk"] == forecast == tons


def test_only_an_outpost_has_a_depot_and_only_one():
    game, outpost = with_points(99)
    assert game.refusal(CharterDepot(outpost.id)) == NotEnoughCharterPoints(100, 99)

    game.charter.points = 300
    game.do(CharterDepot(outpost.id))

    assert game.refusal(CharterDepot(outpost.id)) == HasDepot()
    assert game.refusal(CharterDepot(game.capital.id)) == NotAnOutpost(game.capital.id)


def test_a_settlement_made_of_it_keeps_the_depots_stores():
    game, outpost = with_points(100, gold=2000)
    game.do(CharterDepot(outpost.id))

    game.do(ConvertOutpost(outpost.id))

    assert storage(game.world, outpost, "silk") == 100 + 100 + 100


@pytest.mark.parametrize(("points", "chartered"), [(129, False), (130, True)])
def test_the_computer_gives_its_richest_outpost_one_but_keeps_the_price_of_a_third(
    points, chartered
):
    game, rich = with_points(points)
    poor = game.outpost(16, 3)
    game.deposit("tea", (16, 2))

    for _ in range(3):
        game.autoplay()

    assert (has_depot(rich), has_depot(poor)) == (chartered, False)
