"""The one action that supplies a good to a land."""

from entrepot.systems.demand.events import MonopolyLost
from entrepot.systems.demand.monopolies import monopolies_of
from entrepot.systems.demand.orders import CancelStandingOrder
from entrepot.systems.demand.packets import ServeSupplyLines
from entrepot.systems.demand.supply_lines import SupplyGood
from entrepot.systems.warehouses.events import FleetLaunched, SupplyShipLaunched, WagonLaunched
from tests.three_lands import ThreeLands


def rich_outpost(game, x, y, good):
    """It gathers 6 tons a turn."""
    game.deposit(good, *[(x + dx, y - dy) for dx in (-1, 0, 1) for dy in (0, 1)])
    return game.outpost(x, y)


def test_one_action_runs_wagons_and_fleets_and_wins_the_monopoly_and_a_supply_ship():
    game = ThreeLands()
    rich_outpost(game, 27, 2, "silver")
    game.quay(24, 6)

    game.do(SupplyGood("silver", "inland_sea"))
    game.end_turn(50)

    assert game.happened(WagonLaunched) and game.happened(FleetLaunched)
    assert monopolies_of(game.world, 0) == [("inland_sea", "silver")]
    assert game.happened(SupplyShipLaunched)
    assert not game.happened(MonopolyLost)


def test_the_homeland_re_exports_what_its_own_order_can_spare():
    game = ThreeLands()
    game.capital.stock["silk"] = 400
    depot = game.outpost(24, 6)
    game.do(SupplyGood("silk", "inland_sea"))

    game.do(SupplyGood("silk", "maritime"))
    game.end_turn(20)

    assert sorted(monopolies_of(game.world, 0)) == [("inland_sea", "silk"), ("maritime", "silk")]
    assert all(launch.settlement != depot.id for launch in game.happened(WagonLaunched))


def test_a_land_that_is_short_itself_sends_nothing_on():
    game = ThreeLands()
    game.capital.stock["silk"] = 80
    game.outpost(24, 6)
    game.do(SupplyGood("silk", "inland_sea"))

    game.do(SupplyGood("silk", "maritime"))

    assert game.capital.stock["silk"] == 80


def test_without_a_warehouse_in_the_land_goods_go_to_a_foreign_settlement():
    game = ThreeLands()
    game.capital.stock["wine"] = 300
    game.colony(24, 6, seat=1)
    game.mark(24, 6)
    game.make_peace()

    game.do(SupplyGood("wine", "maritime"))
    game.end_turn(15)

    assert monopolies_of(game.world, 0) == [("maritime", "wine")]


def test_an_outpost_that_cannot_be_reached_does_not_close_its_land_to_trade():
    game = ThreeLands()
    game.capital.stock["wine"] = 300
    game.outpost(27, 2)
    game.colony(24, 6, seat=1)
    game.mark(24, 6)
    game.make_peace()

    game.do(SupplyGood("wine", "maritime"))
    game.end_turn(15)

    assert monopolies_of(game.world, 0) == [("maritime", "wine")]


def test_supplying_a_craft_sets_the_workshop_to_it():
    game = ThreeLands()
    game.quay(12, 6, "crafts_workshop", silk=200)

    game.do(SupplyGood("garments", "inland_sea"))
    game.end_turn(9)

    assert game.market("inland_sea", "garments").rounds[-1].sales[0].tons == 2


def test_a_packet_fetches_from_a_coastal_outpost():
    game = ThreeLands()
    game.outpost(24, 6, furs=100)
    game.do(SupplyGood("furs", "inland_sea"))

    game.do(ServeSupplyLines(game.unit("caravel", 5, 6).id))
    game.end_turn(12)

    assert game.credits == 100


def test_cancelling_the_order_stops_the_line():
    game = ThreeLands()
    quay = game.quay(12, 6)
    game.do(SupplyGood("silk", "inland_sea"))

    game.do(CancelStandingOrder("inland_sea", "silk"))
    quay.stock["silk"] = 100
    game.end_turn()

    assert quay.stock["silk"] == 100
