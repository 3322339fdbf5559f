"""Trade routes, custom houses and a computer seat's overflow."""

import pytest

from entrepot.kernel.hitches import cargo_hitch
from entrepot.systems.europe import exports, routes
from entrepot.systems.europe.events import PortSale, RouteLostStop, RouteStopped
from entrepot.systems.europe.exports import DrawReserve, SetExport
from entrepot.systems.europe.routes import DeleteRoute, FollowRoute, SetRoute
from entrepot.systems.europe.state import PORT, Stop
from entrepot.systems.settlements.events import StockSpoiled
from entrepot.systems.settlements.roster import remove_settlement
from entrepot.systems.units.checks import WrongUnit
from entrepot.systems.units.commands import Wake
from entrepot.systems.units.events import Hampered
from tests.home_port import HomePort

NO_KING = {"europe": {"tax": {"from_turn": 1000}, "mercenaries": {"one_in": 10**6}}}


def follow(game, carrier, *stops, by_sea=True):
    game.do(SetRoute("Run", by_sea, list(stops)))
    number = max(game.world.state.europe.ports[0].routes)
    game.do(FollowRoute(carrier.id, number))
    return number


def fur_run(gold=0):
    game = HomePort(mod=NO_KING, gold=gold)
    town = game.town(furs=100)
    ship = game.unit("merchantman", 7, 3)
    follow(
        game,
        ship,
        Stop(town.id, unload=["tools"], load=["furs", "cotton"]),
        Stop(PORT, unload=["furs", "cotton"], load=["tools"]),
    )
    return game, town, ship


def test_a_route_to_europe_runs_50_turns_untouched_and_a_full_store_only_spoils():
    game, town, ship = fur_run(gold=2000)

    for _ in range(50):
        town.stock["furs"] = 100
        game.end_turn()

    # A round trip is two crossings of two turns, a turn in port and a turn in the colony.
    sales = [sale for sale in game.happened(PortSale) if sale.good == "furs"]
    assert game.world.turn == 50 and [sale.tons for sale in sales] == [100] * 9
    assert town.stock["tools"] == 100
    assert any(spoiled.good == "tools" for spoiled in game.happened(StockSpoiled))
    assert ship.automation == "route" and not game.happened(RouteStopped)


def test_in_port_a_carrier_sells_on_arrival_buys_what_it_can_afford_and_sails_next_turn():
    game, _, ship = fur_run()
    game.port.quotes["tools"].price = 9

    game.end_turn(2)
    assert (ship.place, ship.cargo, game.nation.gold) == ("port", {"tools": 33}, 3)
    game.end_turn()
    assert ship.place == "from_port"


def test_a_route_keeps_boycotted_cargo_aboard_says_so_and_carries_on():
    game, _, ship = fur_run(gold=200)
    game.port.boycotts = ["furs"]

    game.end_turn(4)

    assert (ship.place, ship.cargo) == ("from_port", {"furs": 100, "tools": 100})
    assert [news.hitch for news in game.happened(Hampered)] == [
        cargo_hitch("under_boycott", "furs")
    ]


def test_a_route_left_with_one_stop_ends_and_says_why():
    game, town, ship = fur_run()
    game.town(2, 1)
    remove_settlement(game.world, town, "abandoned")

    game.end_turn()

    assert game.happened(RouteStopped) == [
        RouteStopped(0, ship.id, "Run", "too_few_stops_are_left")
    ]
    assert ship.automation == ""


def test_a_route_that_loses_one_of_three_stops_carries_on_with_the_rest():
    game = HomePort()
    first, lost, last = game.town(1, 1, ore=80), game.town(4, 4), game.town(7, 1)
    stops = Stop(first.id, load=["ore"]), Stop(lost.id), Stop(last.id, unload=["ore"])
    follow(game, game.unit("wagon_train", 1, 1), *stops, by_sea=False)
    remove_settlement(game.world, lost, "abandoned")

    game.end_turn(5)

    assert last.stock["ore"] >= 80
    assert game.happened(RouteLostStop) and not game.happened(RouteStopped)


def test_a_carrier_loads_the_most_valuable_stock_first_and_ties_go_to_the_later_good():
    game = HomePort(prices={"sugar": 5, "furs": 5, "ore": 3})
    town = game.town(sugar=100, furs=100, ore=100, cloth=50)
    ship = game.unit("caravel", 7, 3)

    follow(game, ship, Stop(town.id, load=["sugar", "furs", "ore", "cloth"]), Stop(PORT))

    assert ship.cargo == {"cloth": 50, "furs": 100}


def test_waking_a_carrier_or_striking_out_its_route_ends_the_run():
    game, _, ship = fur_run()
    (number,) = game.port.routes
    game.do(Wake(ship.id))
    game.end_turn(4)
    assert (ship.place, ship.cargo) == ("port", {"furs": 100})

    game.do(FollowRoute(ship.id, number))
    game.do(DeleteRoute(number))

    assert (ship.automation, game.port.routes) == ("", {})


def test_a_route_must_make_sense():
    game = HomePort()
    coast, inland = Stop(game.town().id), Stop(game.town(3, 3).id)
    seven = list(game.world.rules.goods)[:7]
    for name, by_sea, stops in [
        (" ", True, [coast, Stop()]),
        ("Run", True, [coast]),
        ("Run", True, [coast, Stop()] * 3),
        ("Run", True, [coast, coast]),
        ("Run", True, [inland, Stop()]),
        ("Run", False, [coast, Stop()]),
        ("Run", True, [Stop(999), Stop()]),
        ("Run", True, [coast, Stop(load=["bells"])]),
        ("Run", True, [coast, Stop(load=seven)]),
    ]:
        assert game.refusal(SetRoute(name, by_sea, stops)), (name, by_sea, stops)

    for _ in range(12):
        game.do(SetRoute("Run", False, [coast, inland]))
    ship = game.unit("caravel", 7, 3)
    assert game.refusal(SetRoute("Run", False, [coast, inland])) == routes.TooManyRoutes(12)
    assert game.refusal(FollowRoute(ship.id, max(game.port.routes))) == WrongUnit(ship.id)


def custom_house(**settings):
    game = HomePort(tax=15, **settings)
    return game, game.town(buildings=["custom_house"], cigars=130, tools=100, cloth=99)


@pytest.mark.parametrize("human", [True, False])
def test_a_custom_house_sells_80_of_130_cigars_for_748_with_no_instant_update(human):
    game, town = custom_house(human=human)
    game.port.quotes["cigars"].counter = 390

    exports.run_custom_house(game.world, town)

    assert [town.stock[good] for good in ("cigars", "tools", "cloth")] == [50, 100, 99]
    assert (game.nation.gold, game.port.war_chest, game.bid("cigars")) == (748, 132, 11)


def test_a_custom_house_sells_what_it_is_told_to_in_the_colonys_turn():
    game, town = custom_house()

    game.do(SetExport(town.id, "cigars", export=False))
    game.do(SetExport(town.id, "tools", export=True))
    game.end_turn()

    assert (town.stock["cigars"], town.stock["tools"]) == (100, 50)


@pytest.mark.parametrize(("human", "gold"), [(True, 0), (False, 880)])
def test_a_rebels_custom_house_sells_untaxed_unless_it_is_a_humans_and_blockaded(human, gold):
    game, town = custom_house(human=human)
    game.nation.has_declared = True
    game.unit("frigate", 10, 3, seat=1)

    exports.run_custom_house(game.world, town)

    assert game.nation.gold == gold


def test_a_computer_sells_its_overflow_untaxed_and_keeps_horses_and_muskets_in_reserve():
    game = HomePort(human=False, tax=50)
    town = game.town(furs=130, horses=107, muskets=160)

    exports.sell_excess(game.world, town)
    assert game.port.reserve == {"horses": 7, "muskets": 50}
    assert game.nation.gold == 30 * 3 + 10 * 2

    game.do(DrawReserve(town.id, "muskets", 50))
    assert (town.stock["muskets"], game.port.reserve) == (150, {"horses": 7})
