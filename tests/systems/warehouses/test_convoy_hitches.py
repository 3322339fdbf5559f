"""A wagon or fleet goes where it was last sent, and says once why it cannot."""

import pytest

from entrepot.host.runner import GameRunner
from entrepot.kernel import Hitch
from entrepot.kernel.hitches import cargo_hitch
from entrepot.systems.demand.orders import SetStandingOrder
from entrepot.systems.demand.state import Sale
from entrepot.systems.demand.supply_lines import SupplyGood
from entrepot.systems.demand.views.flows import flows_view
from entrepot.systems.settlements.roster import remove_settlement, transfer_settlement
from entrepot.systems.units.commands import GoTo, Hold, Move, NowhereToUnload
from entrepot.systems.units.events import Hampered, HeldUp
from entrepot.systems.units.roster import remove_unit
from entrepot.systems.warehouses.events import ConvoyDiverted, LaunchHeldUp, SuppliesHeldUp
from entrepot.systems.warehouses.launching import LaunchConvoy, SetWarehouse
from entrepot.systems.warehouses.rules import FLEET, WAGON
from entrepot.systems.warehouses.supplies import credit
from tests.three_lands import ThreeLands


def told(game):
    return [news.hitch for news in game.happened(HeldUp | Hampered)]


@pytest.mark.parametrize("order", [GoTo, Move])
def test_a_wagon_is_not_sent_to_a_colony_with_no_warehouse(order):
    game = ThreeLands()
    colony, wagon = game.colony(12, 3), game.unit(WAGON, 11, 3, silk=50)

    assert game.refusal(order(wagon.id, colony.tile)) == NowhereToUnload(colony.id)


def test_a_wagon_stepped_into_a_warehouse_delivers_there():
    game = ThreeLands()
    outpost, wagon = game.outpost(12, 3), game.unit(WAGON, 11, 3, silk=50)

    game.do(Move(wagon.id, outpost.tile))

    assert outpost.stock == {"silk": 50}


def test_a_wagon_told_to_hold_stays():
    game = ThreeLands()
    game.do(LaunchConvoy(game.outpost(16, 3, silk=50).id, WAGON, {"silk": 50}, game.capital.id))
    [wagon] = game.units(WAGON)
    tile = wagon.tile

    GameRunner(game.world, lambda events: None).obey(0, Hold(wagon.id, "fortify"))
    game.end_turn(2)

    assert wagon.tile == tile


def to_a_foreign_town(**cargo):
    game = ThreeLands()
    town = game.colony(12, 6, seat=1)
    game.mark(12, 6)
    game.make_peace()
    game.capital.stock.update(cargo)
    game.do(LaunchConvoy(game.capital.id, FLEET, cargo, town.id))
    return game


def test_a_cargo_sent_by_hand_to_a_foreign_town_meets_the_demand_there_and_nothing_else_is_sold():
    game = to_a_foreign_town(wine=60)
    depot = game.outpost(16, 3, wine=40)

    game.end_turn(3)
    assert game.market("jungle", "wine").rounds[-1].sales[0] == Sale(6, 6 * 6)

    game.end_turn(12)
    assert (game.units(FLEET), depot.stock) == ([], {"wine": 40})


def test_a_standing_order_sets_the_pace_of_such_a_sale():
    game = to_a_foreign_town(wine=60)
    game.do(SetStandingOrder("jungle", "wine", "tons", 2))

    game.end_turn(3)

    assert game.market("jungle", "wine").rounds[-1].sales[0].tons == 2


def test_a_cargo_that_the_foreign_town_does_not_want_says_so_once():
    game = to_a_foreign_town(silk=60)

    game.end_turn(5)

    assert told(game) == [cargo_hitch("not_demanded", "silk", "jungle")]
    assert flows_view(game.world, 0).convoys[0].hitch.lack == "no_buyer"


def blockaded():
    game = ThreeLands()
    game.capital.stock["wool"] = 100
    barred, haven = game.quay(12, 6), game.quay(16, 6)
    return game, barred, haven, [game.unit("caravel", x, 7, seat=1) for x in (11, 12, 13)]


def test_a_fleet_sent_by_hand_waits_out_a_blockade():
    game, barred, _, blockade = blockaded()

    game.do(LaunchConvoy(game.capital.id, FLEET, {"wool": 100}, barred.id))
    game.end_turn(8)
    assert told(game) == [Hitch("blocked")]

    remove_unit(game.world, blockade[0], "disbanded")
    game.end_turn(2)
    assert barred.stock["wool"] == 100


def test_a_supply_lines_fleet_waits_a_little_then_makes_for_another_harbour_and_says_so():
    game, _, haven, _ = blockaded()

    game.do(SupplyGood("wool", "jungle"))
    game.end_turn(2)
    assert not game.happened(ConvoyDiverted)

    game.end_turn(4)
    assert [news.haven for news in game.happened(ConvoyDiverted)] == [haven.id]
    assert haven.stock["wool"]


def test_a_fleet_whose_destination_falls_says_where_it_goes_instead():
    game = ThreeLands()
    quay = game.quay(28, 1)
    game.capital.stock["wool"] = 100
    game.do(LaunchConvoy(game.capital.id, FLEET, {"wool": 100}, quay.id))

    transfer_settlement(game.world, quay, 1)
    game.end_turn(3)

    assert [news.haven for news in game.happened(ConvoyDiverted)] == [game.capital.id]


def test_a_wagon_cut_off_from_every_warehouse_says_so_once_and_delivers_when_there_is_one():
    game = ThreeLands()
    source, goal = game.outpost(23, 1, silk=50), game.outpost(28, 6)
    game.do(LaunchConvoy(source.id, WAGON, {"silk": 50}, goal.id))
    for outpost in (source, goal):
        remove_settlement(game.world, outpost, "abandoned")

    game.end_turn(4)
    assert told(game) == [Hitch("no_warehouse_in_reach")]

    haven = game.outpost(23, 6)
    game.end_turn(3)
    assert haven.stock == {"silk": 50}


def test_a_fleet_at_a_full_warehouse_says_so_once():
    game = ThreeLands()
    outpost = game.outpost(24, 6)

    game.do(LaunchConvoy(game.quay(15, 6, silk=150).id, FLEET, {"silk": 150}, outpost.id))
    game.end_turn(6)

    assert told(game) == [Hitch("no_room_at", settlement=outpost.id)]


def test_a_warehouse_that_cannot_launch_by_itself_says_so_once():
    game = ThreeLands()
    outpost = game.outpost(24, 6, furs=80)

    game.do(SetWarehouse(outpost.id, auto_launch=True, auto_sail=True))
    game.end_turn(4)

    assert [n.hitch for n in game.happened(LaunchHeldUp)] == [
        Hitch("no_quay_at_outpost", settlement=outpost.id)
    ]


def test_supply_ships_that_are_earned_and_cannot_sail_are_told_of_once():
    game = ThreeLands()
    credit(game.world, 0, "silk", 200)

    game.end_turn(4)

    assert [news.hitch for news in game.happened(SuppliesHeldUp)] == [Hitch("no_colony_in_reach")]
