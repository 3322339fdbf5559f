"""Fleets, wagons, trade links and supply ships."""

from entrepot.kernel.land import RUMOUR
from entrepot.kernel.refusals import OutOfRange
from entrepot.systems.advances.study import learn
from entrepot.systems.europe.market import bid
from entrepot.systems.land.sight import is_explored, reveal
from entrepot.systems.settlements.projects import Locked
from entrepot.systems.settlements.roster import transfer_settlement
from entrepot.systems.settlements.stores import LoadCargo, UnloadCargo
from entrepot.systems.units.cargo import NoRoom
from entrepot.systems.units.commands import GoTo, Move, NoPath, OnlyToADestination
from entrepot.systems.units.roster import tiles_in_sight
from entrepot.systems.war.attack import Attack
from entrepot.systems.war.stances import declare_war
from entrepot.systems.warehouses.events import SupplyShipLaunched
from entrepot.systems.warehouses.launching import (
    LaunchConvoy,
    LaunchedLately,
    LaunchesFleets,
    NeedsQuay,
    SetWarehouse,
)
from entrepot.systems.warehouses.network import keep_network, measure_network, network_of
from entrepot.systems.warehouses.rules import FLEET, SUPPLY_SHIP, WAGON
from entrepot.systems.warehouses.supplies import ChooseSupplies
from tests.three_lands import ThreeLands


def test_a_fleet_carries_any_mix_to_the_homeland_at_no_cost_and_dissolves():
    game = ThreeLands()
    colony = game.quay(15, 6, silk=200, tea=40)

    game.do(LaunchConvoy(colony.id, FLEET, {"silk": 150, "tea": 30}))
    game.end_turn(2)

    assert (colony.stock["silk"], colony.stock["tea"]) == (50, 10)
    assert (game.capital.stock["silk"], game.capital.stock["tea"]) == (150, 30)
    assert game.nation.gold == 0
    assert not game.units(FLEET)


def test_a_warehouse_launches_once_in_5_turns():
    game = ThreeLands()
    colony = game.quay(15, 6, silk=200)
    launch = LaunchConvoy(colony.id, FLEET, {"silk": 50})

    game.do(launch)
    game.end_turn(4)
    assert game.refusal(launch) == LaunchedLately(1)
    game.end_turn()
    assert game.refusal(launch) is None


def test_a_fleet_takes_50_to_300_tons_and_a_wagon_up_to_200():
    game = ThreeLands()
    plenty = {"silk": 200, "tea": 200}
    quay, inland = game.quay(15, 6, **plenty), game.quay(11, 3, **plenty)
    mysterie = game.quay(24, 6, "mysterie", **plenty)

    for site, convoy, cargo, most in [
        (quay, FLEET, {"silk": 49}, 300),
        (quay, FLEET, {"silk": 200, "tea": 101}, 300),
        (inland, WAGON, {"silk": 200, "tea": 1}, 200),
    ]:
        refusal = game.refusal(LaunchConvoy(site.id, convoy, cargo))
        assert refusal == OutOfRange("cargo_in_tons", 50, most)
    assert game.refusal(LaunchConvoy(mysterie.id, FLEET, plenty)) is None


def test_only_a_quay_or_a_wharf_launches_fleets_and_the_rest_launch_wagons():
    game = ThreeLands()
    no_quay = game.colony(11, 6, buildings=["warehouse"], silk=50)
    outpost, quay = game.outpost(24, 6, silk=50), game.quay(16, 6, silk=50)
    game.capital.stock["silk"] = 50

    def refusal(site, convoy):
        return game.refusal(LaunchConvoy(site.id, convoy, {"silk": 50}))

    assert refusal(no_quay, FLEET) == refusal(outpost, FLEET) == NeedsQuay()
    assert refusal(no_quay, WAGON) is refusal(outpost, WAGON) is None
    assert refusal(quay, WAGON) == LaunchesFleets()
    assert refusal(game.capital, FLEET) is refusal(game.capital, WAGON) is None


def test_with_both_switches_on_goods_go_by_wagon_and_fleet_to_the_homeland():
    game = ThreeLands()
    outpost, quay = game.outpost(27, 2, furs=80), game.quay(24, 6)
    for site in (outpost, quay):
        game.do(SetWarehouse(site.id, auto_launch=True, auto_sail=True))

    game.end_turn(10)

    assert game.capital.stock["furs"] == 80


def test_without_the_sailing_switch_a_fleet_awaits_orders():
    game = ThreeLands()
    quay = game.quay(15, 6, silk=80)
    game.do(SetWarehouse(quay.id, auto_launch=True, auto_sail=False))

    game.end_turn(3)
    [fleet] = game.units(FLEET)
    assert (fleet.tile, fleet.cargo) == (quay.tile, {"silk": 80})

    game.do(GoTo(fleet.id, game.capital.tile))
    game.end_turn(2)
    assert game.capital.stock["silk"] == 80


def test_what_does_not_fit_stays_aboard_until_there_is_room():
    game = ThreeLands()
    quay, outpost = game.quay(15, 6, silk=150), game.outpost(24, 6)

    game.do(LaunchConvoy(quay.id, FLEET, {"silk": 150}, outpost.id))
    game.end_turn(3)
    assert (outpost.stock["silk"], game.units(FLEET)[0].cargo) == (100, {"silk": 50})

    outpost.stock["silk"] = 20
    game.end_turn()
    assert (outpost.stock["silk"], game.units(FLEET)) == (70, [])


def test_a_fleet_can_sell_its_cargo_in_the_port():
    game = ThreeLands()
    quay = game.quay(9, 6, silk=100)
    price = bid(game.world, 0, "silk")

    game.do(LaunchConvoy(quay.id, FLEET, {"silk": 100}, game.capital.id, sell=True))

    assert (price, game.nation.gold, game.credits) == (7, 700, 100)
    assert not game.units(FLEET)


def test_the_capital_sells_its_own_stock_in_port_by_launching_a_convoy_that_goes_nowhere():
    game = ThreeLands()
    game.capital.stock["silk"] = 100

    game.do(LaunchConvoy(game.capital.id, WAGON, {"silk": 100}, game.capital.id, sell=True))

    assert game.nation.gold == 100 * 7
    assert "silk" not in game.capital.stock
    assert not game.units(WAGON)


def test_convoys_travel_only_to_a_destination_take_no_more_cargo_and_reveal_nothing():
    game = ThreeLands(explored=False)
    quay = game.quay(15, 6, silk=200)
    launch = LaunchConvoy(quay.id, FLEET, {"silk": 100}, game.capital.id)
    assert game.refusal(launch) == NoPath()

    game.do(LaunchConvoy(quay.id, FLEET, {"silk": 100}))
    [fleet] = game.units(FLEET)
    assert game.refusal(Move(fleet.id, game.tile(15, 7))) == OnlyToADestination()
    assert game.refusal(GoTo(fleet.id, game.tile(17, 8))) == OnlyToADestination()
    assert game.refusal(LoadCargo(fleet.id, "silk", 10)) == NoRoom(fleet.id)

    reveal(game.world, 0, [game.tile(x, 7) for x in range(5, 16)])
    game.do(GoTo(fleet.id, game.capital.tile))
    game.end_turn(2)
    assert game.capital.stock["silk"] == 100
    assert not is_explored(game.world, 0, game.tile(10, 8))


def test_a_captured_wagon_takes_its_cargo_to_the_captor():
    game = ThreeLands()
    wagon = game.unit(WAGON, 3, 3, seat=1, silk=120)
    soldier = game.unit("dragoon", 4, 3)
    declare_war(game.world, 0, 1)
    game.load_dice("war")

    game.do(Attack(soldier.id, wagon.tile))
    game.end_turn(3)

    assert game.capital.stock["silk"] == 120


def test_a_fleet_whose_destination_falls_makes_for_the_nearest_warehouse():
    game = ThreeLands()
    quay = game.quay(28, 1)
    game.capital.stock["wool"] = 100
    game.do(LaunchConvoy(game.capital.id, FLEET, {"wool": 100}, quay.id))

    transfer_settlement(game.world, quay, 1)
    game.end_turn(12)

    assert game.capital.stock["wool"] == 100


def test_a_delivery_links_its_two_ends_for_15_turns():
    game = ThreeLands()
    quay = game.quay(9, 6, silk=100)

    game.do(LaunchConvoy(quay.id, FLEET, {"silk": 100}))
    game.end_turn(15)
    assert [(k.a, k.b) for k in game.world.state.shipping.links] == [(game.capital.id, quay.id)]
    game.end_turn()
    assert not game.world.state.shipping.links


def test_only_a_distant_lands_goods_earn_credits_and_loading_them_costs_as_much():
    game = ThreeLands()
    ship = game.unit("galleon", 5, 6, silk=30, rum=20, wool=100, tea=100)

    for good, tons in list(ship.cargo.items()):
        game.do(UnloadCargo(ship.id, good, tons))
    assert game.credits == 30 + 20

    game.capital.stock["silk"] = 100
    game.do(LoadCargo(ship.id, "silk", 100))
    assert game.credits == -50


def test_at_200_credits_a_wharf_sends_a_colony_100_tons_of_the_chosen_supply():
    game = ThreeLands()
    quay = game.quay(9, 6, silk=200, dyes=30)
    game.do(ChooseSupplies("luxury_goods"))

    game.do(LaunchConvoy(quay.id, FLEET, {"silk": 200, "dyes": 30}))
    game.end_turn(2)

    assert len(game.happened(SupplyShipLaunched)) == 1
    assert (quay.stock["luxury_goods"], game.credits) == (100, 30)
    assert not game.units(SUPPLY_SHIP)


def test_credits_wait_for_a_wharf():
    game = ThreeLands()
    game.quay(9, 6)
    game.capital.buildings.remove("wharf")
    game.world.forget_effects(game.capital)
    ship = game.unit("galleon", 5, 6, silk=100, dyes=100)

    game.do(UnloadCargo(ship.id, "silk", 100))
    game.do(UnloadCargo(ship.id, "dyes", 100))
    game.end_turn()

    assert (game.credits, game.happened(SupplyShipLaunched)) == (200, [])


def test_devotional_relics_need_a_belief():
    assert isinstance(ThreeLands().refusal(ChooseSupplies("devotional_relics")), Locked)


def test_no_advance_makes_a_lookout_of_a_fleet():
    game = ThreeLands()
    learn(game.world, 0, "cartography")
    fleet = game.unit(FLEET, 12, 7, silk=50)

    assert tiles_in_sight(game.world, fleet) == (fleet.tile,)


def test_a_wagon_passes_rumours_by():
    game = ThreeLands()
    source, goal = game.outpost(11, 4, silk=50), game.outpost(14, 4)
    rumours = [game.mark(12, y, RUMOUR) for y in range(1, 7)]

    game.do(LaunchConvoy(source.id, WAGON, {"silk": 50}, goal.id))
    game.end_turn()

    assert goal.stock == {"silk": 50}
    assert all(game.world.map.features[tile] & RUMOUR for tile in rumours)


def test_a_computer_seat_links_a_new_warehouse_as_a_full_measuring_would():
    game = ThreeLands(human=False)
    game.quay(24, 6)
    keep_network(game.world, 0)
    for x, y in [(15, 6), (11, 3)]:
        game.outpost(x, y)
        keep_network(game.world, 0)
    extended = network_of(game.world, 0)

    measure_network(game.world, 0)

    measured = network_of(game.world, 0)
    for ways, all_ways in [
        (extended.by_land, measured.by_land),
        (extended.by_sea, measured.by_sea),
    ]:
        assert any(all_ways.values())
        assert {a: set(row) for a, row in ways.items()} == {
            a: set(row) for a, row in all_ways.items()
        }
        assert all(abs(ways[a][b] - all_ways[a][b]) <= 1 for a in ways for b in ways[a])
