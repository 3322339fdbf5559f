import pytest

from entrepot.systems.europe import treasure
from entrepot.systems.europe.crossing import (
    AnswerCrossing,
    NotAtTheEdge,
    SailFromPort,
    SailOffEdge,
    SailToPort,
)
from entrepot.systems.europe.purchases import BuyUnits
from entrepot.systems.europe.refusals import PortClosed
from entrepot.systems.europe.state import CarriageOffer, CrossingOffer
from entrepot.systems.europe.treasure import AnswerCarriage, CarryTreasure, HasOwnGalleon
from entrepot.systems.units.commands import GoTo, Hold, Move, NoPath, Wake
from entrepot.systems.units.roster import embark
from tests.home_port import HomePort


def turns_until(game, ship, place):
    for turns in range(10):
        if ship.place == place:
            return turns
        game.end_turn()
    return None


def test_a_ship_is_in_port_on_the_second_turn_and_comes_back_to_where_it_left():
    game = HomePort()
    ship, rider = game.unit("caravel", 12, 5, furs=30), game.unit("colonist")
    embark(game.world, rider, ship)

    game.do(SailToPort(ship.id))
    assert turns_until(game, ship, "port") == 2
    assert (rider.place, ship.cargo) == ("port", {"furs": 30})
    game.do(SailFromPort(ship.id))

    assert turns_until(game, ship, "map") == 2
    assert ship.tile == rider.tile == game.tile(12, 5)


def test_one_order_takes_a_ship_from_a_colony_to_the_high_seas_and_across():
    game = HomePort()
    game.town()
    ship = game.unit("caravel", 7, 3)

    game.do(SailToPort(ship.id))

    assert turns_until(game, ship, "port") == 3


def test_a_ship_that_is_shut_in_by_land_has_no_way_to_port():
    game = HomePort("~~~~~~= ~...~~= ~.~.~~= ~...~~= ~~~~~~=")
    shut_in, free = game.unit("caravel", 2, 2), game.unit("caravel", 4, 2)

    assert game.refusal(SailToPort(shut_in.id)) == NoPath()
    assert game.refusal(SailToPort(free.id)) is None


def test_new_orders_cancel_the_voyage_to_port():
    game = HomePort()
    ship = game.unit("caravel", 7, 0)
    game.do(SailToPort(ship.id))
    lane = ship.path[-1]

    game.do(Wake(ship.id))
    game.end_turn()
    game.do(GoTo(ship.id, lane))

    assert (ship.place, ship.tile) == ("map", lane)


def test_no_order_shortens_a_crossing():
    game = HomePort()
    ship = game.unit("caravel", 12, 3)
    game.do(SailToPort(ship.id))

    game.do(Hold(ship.id, "sentry"))
    game.do(Wake(ship.id))

    assert turns_until(game, ship, "port") == 2


def test_a_ship_can_sail_off_the_western_edge():
    game = HomePort()
    ship = game.unit("caravel", 0, 3)
    assert game.refusal(SailOffEdge(game.unit("caravel", 9, 3).id)) == NotAtTheEdge()

    game.do(SailOffEdge(ship.id))
    game.do(AnswerCrossing(accept=True))

    assert ship.place == "to_port"


def test_only_a_step_east_from_high_seas_onto_high_seas_asks_about_the_crossing():
    game = HomePort()
    ship = game.unit("caravel", 11, 3)
    game.do(Move(ship.id, game.tile(12, 3)))
    game.do(Move(ship.id, game.tile(12, 4)))
    assert game.world.question(0) is None

    game.do(Move(ship.id, game.tile(13, 4)))
    assert game.world.question(0) == CrossingOffer(0, ship.id)
    game.do(AnswerCrossing(accept=True))

    assert ship.place == "to_port"


@pytest.mark.parametrize(
    ("ships", "roll", "magellan", "turns"),
    [(2, 1, False, 2), (3, 11, False, 3), (3, 12, False, 2), (3, 1, True, 2)],
)
def test_with_three_ships_11_crossings_in_100_take_a_turn_longer(ships, roll, magellan, turns):
    game = HomePort()
    fleet = [game.unit("caravel", 12, 3) for _ in range(ships)]
    if magellan:
        game.world.grant(game.nation, "fathers.ferdinand_magellan")
    game.load_dice("europe", roll)

    game.do(SailToPort(fleet[0].id))

    assert turns_until(game, fleet[0], "port") == turns


def test_a_bought_ship_goes_where_the_last_left_from_or_beside_it_if_that_is_taken():
    game = HomePort(gold=1000)
    game.do(SailToPort(game.unit("caravel", 12, 5).id))
    game.do(BuyUnits("caravel"))
    bought = game.world.units_of(0)[-1]
    game.unit("caravel", 12, 5, seat=1)

    game.do(SailFromPort(bought.id))
    game.end_turn(2)

    assert game.world.grid.steps(bought.tile, game.tile(12, 5)) == 1


def test_the_port_is_closed_and_its_prices_frozen_after_the_declaration():
    game = HomePort()
    ship = game.unit("caravel", 12, 3)
    game.nation.has_declared = True
    game.port.quotes["silver"].counter = 900

    game.end_turn(6)

    assert game.refusal(SailToPort(ship.id)) == PortClosed()
    assert (game.bid("silver"), game.port.crosses, game.port.war_chest) == (19, 0, 0)


def hoard(game, x, y):
    unit = game.unit("treasure", x, y)
    unit.treasure = 2000
    return unit


@pytest.mark.parametrize(("tax", "net"), [(20, 1600), (70, 1000)])
def test_treasure_on_ones_own_galleon_pays_the_tax_rate_up_to_half(tax, net):
    game = HomePort(tax=tax)
    galleon = game.unit("galleon", 12, 3)
    embark(game.world, hoard(game, 7, 3), galleon)

    game.do(SailToPort(galleon.id))
    game.end_turn(2)

    assert (game.nation.gold, game.port.war_chest) == (net, 2000 - net + 2 * 26)
    assert not game.world.passengers(galleon)


@pytest.mark.parametrize(
    ("level", "tax", "percent"),
    [("discoverer", 0, 50), ("viceroy", 10, 70), ("conquistador", 35, 70), ("explorer", 60, 90)],
)
def test_the_king_carries_treasure_for_twice_the_rate_within_limits(level, tax, percent):
    assert treasure.carriage_percent(HomePort(difficulty=level, tax=tax).world, 0) == percent


def test_carriage_is_offered_when_treasure_reaches_a_coastal_colony():
    game = HomePort()
    game.town()
    unit = hoard(game, 6, 3)

    game.do(Move(unit.id, game.tile(7, 3)))
    assert game.world.question(0) == CarriageOffer(0, unit.id, 60)
    game.do(AnswerCarriage(accept=True))

    assert (game.nation.gold, game.port.war_chest) == (800, 1200)


def test_the_owner_of_a_galleon_gets_carriage_only_with_cortes_and_then_for_the_tax_rate():
    game = HomePort(tax=10)
    game.town()
    game.unit("galleon")
    unit = hoard(game, 7, 3)
    assert game.refusal(CarryTreasure(unit.id)) == HasOwnGalleon()

    game.world.grant(game.nation, "fathers.hernan_cortes")
    game.do(CarryTreasure(unit.id))

    assert game.nation.gold == 1800


def test_a_rebels_treasure_is_gold_on_the_spot_and_in_full():
    game = HomePort(tax=40)
    hoard(game, 3, 3)
    game.nation.has_declared = True

    game.end_turn()

    assert game.nation.gold == 2000
