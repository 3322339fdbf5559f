"""Ships that fetch people reckon with the way round the land."""

from entrepot.systems.settlements.play.ferries import deliver_passengers, fetch_rider
from entrepot.systems.units.commands import Board
from entrepot.systems.units.play.player import Player
from tests.scenario import Scenario

LENGTH = 30
# A long cape, whose two shores are four tiles apart by land and sixty by sea.
CAPE = "\n".join(["~" * (LENGTH + 3) + "=", *["." * LENGTH + "~~~="] * 3, "~" * (LENGTH + 3) + "="])


def sail(game, ship, riders, task, turns):
    for _ in range(turns):
        player = Player(game.world, 0, game.do, lambda _: None)
        player.rides = {rider.id: goal for rider, goal in riders}
        task(player, ship)
        game.end_turn()


def test_a_ship_rounds_the_cape_for_its_rider_though_another_then_seems_nearer():
    game = Scenario(CAPE)
    ship = game.unit("caravel", 12, 0)
    beyond, behind = game.unit("soldier", 12, 3), game.unit("soldier", 15, 3)
    far_off = game.tile(0, 1)
    sail(game, ship, [(beyond, far_off), (behind, far_off)], fetch_rider, 1)
    bound_for = ship.path[-1]

    sail(game, ship, [(beyond, far_off), (behind, far_off)], fetch_rider, 3)

    assert ship.path[-1] == bound_for


def test_a_ship_keeps_to_one_passengers_landing_on_its_way_round():
    game = Scenario(CAPE)
    game.colony(10, 1, food=100)
    ship = game.unit("caravel", 10, 1)
    first, second = game.unit("soldier", 10, 1), game.unit("soldier", 10, 1)
    for rider in (first, second):
        game.do(Board(rider.id, ship.id))
    goals = [(first, game.tile(10, 3)), (second, game.tile(20, 3))]

    sail(game, ship, goals, deliver_passengers, 4)

    assert game.world.grid.steps(ship.path[-1], game.tile(10, 3)) == 1


def test_a_rider_walks_to_a_harbour_to_spare_the_ship_a_long_way_round():
    game = Scenario(CAPE)
    game.colony(3, 1, food=100)
    ship, rider = game.unit("caravel", 5, 0), game.unit("scout", 3, 3)

    sail(game, ship, [(rider, game.tile(20, 1))], fetch_rider, 1)

    assert rider.carrier == ship.id
