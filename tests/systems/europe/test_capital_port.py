"""Ports that lie in their capitals, on the three lands."""

from entrepot.kernel.refusals import Unknown
from entrepot.systems.congress.elections import seat_father
from entrepot.systems.congress.foreign_trade import BuyAbroad, SellAbroad
from entrepot.systems.demand.orders import SetStandingOrder
from entrepot.systems.europe import market
from entrepot.systems.europe.cargo import BuyCargo, SellCargo
from entrepot.systems.europe.crossing import LaneNotVisited, SailFromPort, SailToPort
from entrepot.systems.europe.docks import BoardInPort, EnterCity
from entrepot.systems.europe.events import PortMoved, RouteLostStop
from entrepot.systems.europe.immigration import Recruit
from entrepot.systems.europe.opening import open_ports
from entrepot.systems.europe.purchases import BuyUnits
from entrepot.systems.europe.refusals import NotDealtIn, NotInPort, PortClosed
from entrepot.systems.europe.routes import FollowRoute, SetRoute
from entrepot.systems.europe.state import Stop
from entrepot.systems.land.sight import reveal
from entrepot.systems.settlements.roster import transfer_settlement
from entrepot.systems.war.stances import declare_war
from tests.three_lands import QUIET, ThreeLands


def test_a_ship_in_the_capital_is_in_port_and_own_goods_fetch_half():
    game = ThreeLands()
    ship, far = game.unit("caravel", 5, 6, silk=100, wool=100), game.unit("caravel", 5, 7, silk=1)

    game.do(SellCargo(ship.id, "silk", 100))
    game.do(SellCargo(ship.id, "wool", 100))

    assert game.nation.gold == 100 * 7 + 100 * 4 // 2
    assert game.refusal(SellCargo(far.id, "silk", 1)) == NotInPort()


def test_the_port_never_sells_resources_or_crafts():
    game = ThreeLands(gold=9000)
    ship = game.unit("caravel", 5, 6)

    for good in ("silk", "garments", "silver", "rum", "sugar", "furs"):
        assert game.refusal(BuyCargo(ship.id, good, 1)) == NotDealtIn(good, "sell")
    assert game.refusal(BuyCargo(ship.id, "tools", 1)) is None


def test_only_ports_of_one_land_push_each_other_and_the_first_still_open_fades_it():
    game = ThreeLands(nations=("england", "ming", "france"))
    world, europe = game.world, game.world.state.europe
    for nation, land in zip(world.powers(), ["inland_sea", "jungle", "inland_sea"], strict=True):
        nation.homeland = land
    open_ports(world)

    market.record_sale(world, 0, "silk", 100)
    assert [port.quotes["silk"].counter for port in europe.ports.values()] == [200, 0, 200]

    def fades(seat, land):
        before = europe.memory[land]["cloth"]
        market.update_port(world, seat)
        return europe.memory[land]["cloth"] < before

    assert fades(0, "inland_sea") and fades(1, "jungle") and not fades(2, "inland_sea")
    game.nation.out = True
    assert fades(2, "inland_sea")


def test_three_finished_goods_share_a_target_of_four_times_their_total():
    world = ThreeLands().world

    targets = market.targets_of(world, dict.fromkeys(world.rules.goods, 800))

    assert targets["cloth"] == 12 and "rum" not in targets


def test_people_step_from_the_docks_into_the_city_or_aboard_a_ship_there():
    game = ThreeLands(gold=2000)
    for command in (Recruit(0), Recruit(0), BuyUnits("caravel")):
        game.do(command)
    first, second, ship = game.world.units_of(0)

    game.do(EnterCity(first.id))
    game.do(BoardInPort(second.id, ship.id))

    assert first.tile == second.tile == ship.tile == game.capital.tile
    assert (first.carrier, second.carrier) == (0, ship.id)


def test_a_far_ship_crosses_to_the_capital_and_back_only_to_a_visited_lane():
    game = ThreeLands()
    ship, lane = game.unit("caravel", 20, 4), game.tile(20, 4)

    game.do(SailToPort(ship.id))
    game.end_turn(2)
    assert ship.tile == game.capital.tile
    assert game.refusal(SailFromPort(ship.id, game.tile(20, 8))) == LaneNotVisited()
    game.do(SailFromPort(ship.id, lane))
    game.end_turn(2)

    assert ship.tile == lane


def test_a_ship_sent_home_for_repair_comes_to_lie_in_the_capital():
    game = ThreeLands()
    ship = game.unit("caravel")

    game.end_turn()

    assert ship.tile == game.capital.tile


def test_a_near_ship_sails_straight_to_the_capital():
    game = ThreeLands()
    ship = game.unit("caravel", 8, 7)

    game.do(SailToPort(ship.id))

    assert ship.tile == game.capital.tile


def test_when_the_capital_falls_the_port_moves_to_the_largest_coastal_homeland_city():
    game = ThreeLands(gold=1000)
    game.colony(3, 3, people=9)
    game.colony(14, 6, people=9)
    small, large = game.colony(1, 1, people=2), game.colony(1, 6, people=3)

    transfer_settlement(game.world, game.capital, 1)
    game.settle()
    assert game.happened(PortMoved) == [PortMoved(0, large.id)]

    for city in (small, large):
        transfer_settlement(game.world, city, 1)
    game.settle()
    assert game.refusal(Recruit(0)) == PortClosed()


def abroad():
    """A city of Ming's in the jungle land, which the player has seen."""
    game = ThreeLands(("england", "ming"), {"systems": [*QUIET["systems"], "congress"]}, gold=1000)
    town = game.colony(12, 6, seat=1)
    reveal(game.world, 0, [town.tile])
    return game, town


def wool_run(game, town):
    return SetRoute("Wool", True, [Stop(game.capital.id, load=["wool"]), Stop(town.id)])


def test_a_route_turns_goods_in_beside_a_foreign_settlement_links_it_and_sails_home():
    game, town = abroad()
    game.make_peace()
    game.capital.stock["wool"] = 100
    ship = game.unit("caravel", 5, 6)
    game.do(SetStandingOrder("jungle", "wool", "meet_demand"))
    game.do(wool_run(game, town))
    game.do(FollowRoute(ship.id, max(game.world.state.europe.ports[0].routes)))

    game.end_turn(3)

    # The land wants 6 tons a turn, and pays the base price of 4 when that is just met.
    assert (ship.cargo, game.nation.gold) == ({"wool": 94}, 1000 + 6 * 4)
    assert [{link.a, link.b} for link in game.world.state.shipping.links] == [
        {game.capital.id, town.id}
    ]
    assert ship.tile == game.capital.tile and "wool" not in town.stock


def test_a_foreign_stop_needs_peace_and_drops_out_of_the_route_in_a_war():
    game, town = abroad()
    assert game.refusal(wool_run(game, town)) == Unknown("stop", str(town.id))
    game.make_peace()
    game.do(wool_run(game, town))

    declare_war(game.world, 0, 1)
    game.end_turn()

    assert game.happened(RouteLostStop) == [RouteLostStop(0, "Wool")]


def test_supplies_are_neither_bought_nor_sold_in_a_foreign_settlement():
    game, town = abroad()
    game.make_peace()
    seat_father(game.world, 0, "jan_de_witt")
    town.stock.update(luxury_goods=100, silk=100)
    ship = game.unit("galleon", 12, 7, tool_kits=50)

    assert game.refusal(BuyAbroad(ship.id, town.tile, "silk")) is None
    assert game.refusal(BuyAbroad(ship.id, town.tile, "luxury_goods"))
    assert game.refusal(SellAbroad(ship.id, town.tile, "tool_kits"))
