"""Computer players explore, plant outposts and supply the lands."""

import pytest

from entrepot.systems.demand.monopolies import monopolies_of
from entrepot.systems.demand.orders import SetStandingOrder, order_for, orders_of
from entrepot.systems.demand.play.markets import choose_markets
from entrepot.systems.outposts.events import OutpostConverted
from entrepot.systems.units.play.personality import Personality
from entrepot.systems.units.play.player import Player
from entrepot.systems.warehouses.gathering import harvest
from entrepot.systems.warehouses.launching import LaunchConvoy
from entrepot.systems.warehouses.rules import FLEET
from tests.three_lands import ThreeLands


def play(game, turns):
    for _ in range(turns):
        game.autoplay()


def alone(**settings):
    return ThreeLands(nations=("england",), **settings)


def outposts(game):
    return [site for site in game.world.settlements_of(0) if site.kind == "outpost"]


def test_an_explorer_crosses_the_divide_and_plants_an_outpost_on_the_richest_deposits():
    game = alone()
    game.deposit("silk", (15, 5), (16, 5), (16, 6))
    game.deposit("dyes", (10, 1))
    game.unit("explorer", 5, 6)

    play(game, 5)

    assert list(harvest(game.world, outposts(game)[0])) == ["silk"]


def test_an_explorer_is_not_drawn_to_deposits_that_appeared_in_the_fog():
    game = alone()
    game.deposit("silk", (15, 5), (16, 5), (16, 6))
    for x, y in [(10, 1), (11, 1), (10, 2), (11, 2), (12, 1), (12, 2)]:
        game.world.map.deposit[game.tile(x, y)] = game.world.rules.deposit_ids.index("dyes")
    game.unit("explorer", 14, 6)

    play(game, 5)

    assert list(harvest(game.world, outposts(game)[0])) == ["silk"]


def test_an_explorer_takes_ship_for_a_land_overseas():
    game = alone()
    game.outpost(12, 6)
    game.deposit("furs", (23, 5), (24, 5), (24, 6))
    game.unit("explorer", 5, 6), game.unit("caravel", 5, 6)

    play(game, 10)

    assert any("furs" in harvest(game.world, site) for site in outposts(game))


def test_an_explorer_is_not_drawn_to_deposits_that_it_has_not_seen():
    def path_taken(*deposits):
        game = alone(explored=False)
        game.deposit("silk", *deposits)
        explorer = game.unit("explorer", 10, 2)
        play(game, 1)
        return explorer.tile, explorer.path

    assert path_taken((17, 6), (16, 6), (17, 5)) == path_taken()


def test_it_ships_what_it_gathers_and_wins_a_monopoly():
    game = alone()
    game.quay(10, 6, silk=200)

    play(game, 15)

    assert ("inland_sea", "silk") in monopolies_of(game.world, 0)


def test_it_opens_no_line_to_a_land_that_it_cannot_reach():
    game = alone()
    game.capital.stock["wine"] = 300
    game.outpost(12, 6)

    play(game, 5)

    assert [(order.land, order.good) for order in orders_of(game.world, 0)] == [("jungle", "wine")]


def test_it_makes_a_settlement_of_a_rich_harbour():
    game = alone(gold=2000)
    game.unit("galleon", 5, 6)
    game.deposit("silver", (23, 5), (24, 5), (25, 4))
    game.outpost(24, 6)

    play(game, 1)

    assert game.happened(OutpostConverted)


def test_a_computer_sees_no_farther_from_an_outpost_than_a_person_does():
    game = alone()
    game.outpost(15, 4)

    seen = Player(game.world, 0, game.do, None).visible()

    assert game.tile(16, 4) in seen
    assert game.tile(17, 4) not in seen


def test_it_keeps_the_order_that_sells_a_cargo_waiting_at_a_foreign_port():
    game = ThreeLands()
    town = game.colony(24, 6, seat=1)
    game.mark(24, 6)
    game.make_peace()
    game.capital.stock["wine"] = 300
    game.do(LaunchConvoy(game.capital.id, FLEET, {"wine": 300}, town.id))
    game.end_turn(5)
    game.do(SetStandingOrder("maritime", "wine", "tons", 1))
    # What is left at home has no way to follow.
    game.capital.buildings.remove("wharf")
    game.outpost(12, 2, wine=10)

    play(game, 4)

    assert order_for(game.world, 0, "maritime", "wine")


def silk_order(game, aim):
    """How a player with this aim sells silk in its homeland."""
    player = Player(game.world, 0, game.do, None)
    player.personality = Personality(aim, 1, 1)
    player.every = lambda *_: True
    choose_markets(player)
    return order_for(game.world, 0, "inland_sea", "silk").mode


def with_silk(tons=100):
    game = ThreeLands()
    game.capital.stock["silk"] = tons
    game.end_turn()
    return game


@pytest.mark.parametrize(("rivals_monopolies", "fights"), [(3, True), (4, False)])
def test_a_merchant_fights_for_a_monopoly_unless_its_holder_is_far_ahead(rivals_monopolies, fights):
    game = with_silk()
    for good in ["silk", "spices", "dyes", "tea"][:rivals_monopolies]:
        game.market("inland_sea", good).holder = 1

    assert (silk_order(game, "trade") != "tons") == fights


@pytest.mark.parametrize(("legacies", "fights"), [([], True), (["economic"], False)])
def test_an_empire_fights_for_monopolies_until_it_has_their_legacy(legacies, fights):
    game = with_silk()
    game.nation.legacies.extend(legacies)

    assert (silk_order(game, "empire") != "tons") == fights


@pytest.mark.parametrize(("turn", "mode"), [(100, "tons"), (190, "meet_demand")])
def test_even_the_devout_empty_their_stores_as_the_age_ends(turn, mode):
    game = with_silk(400)
    game.world.state.turn = turn

    assert silk_order(game, "faith") == mode
