"""A route does the sensible thing, and says once what it cannot do."""

import pytest

from entrepot.host.runner import GameRunner
from entrepot.kernel import Hitch
from entrepot.kernel.hitches import cargo_hitch
from entrepot.systems.europe.crossing import SailFromPort, SailToPort
from entrepot.systems.europe.events import PortSale, ReachedPort, RouteStopped
from entrepot.systems.europe.market import port_of
from entrepot.systems.europe.state import PORT, Stop
from entrepot.systems.units.commands import GoTo, Hold
from entrepot.systems.units.events import Hampered, HeldUp, JourneyBlocked, UnitMoved
from entrepot.systems.units.roster import remove_unit
from entrepot.views.units import unit_view
from tests.home_port import HomePort
from tests.scenario import Scenario
from tests.systems.europe.test_routes import NO_KING, follow, fur_run


def told(game):
    return [news.hitch for news in game.happened(HeldUp | Hampered | JourneyBlocked)]


def test_a_boycotted_good_is_left_ashore_until_the_boycott_is_lifted():
    game, town, ship = fur_run()
    game.end_turn(3)
    game.port.boycotts = ["furs"]

    for _ in range(18):
        town.stock.update(furs=100, cotton=50)
        game.end_turn()
        assert "furs" not in ship.cargo

    assert told(game).count(cargo_hitch("under_boycott", "furs")) == 1
    assert sum(sale.good == "cotton" for sale in game.happened(PortSale)) == 3
    game.port.boycotts = []
    game.end_turn(8)
    assert cargo_hitch("under_boycott", "furs") not in ship.hitches
    assert sum(sale.good == "furs" for sale in game.happened(PortSale)) == 2


def test_a_cargo_that_the_port_refused_is_put_back_ashore():
    game, town, ship = fur_run()
    game.port.boycotts = ["furs"]
    town.stock.pop("furs", None)

    game.end_turn(7)

    assert "furs" not in ship.cargo and town.stock["furs"] == 100


@pytest.mark.parametrize(
    ("boycotts", "gold", "cargo", "hitch"),
    [
        (["tools"], 5000, {}, cargo_hitch("under_boycott", "tools")),
        ([], 0, {}, cargo_hitch("too_dear", "tools")),
        ([], 5000, {"ore": 200}, cargo_hitch("no_hold_free", "tools")),
    ],
)
def test_a_route_says_once_why_it_buys_none_of_a_good(boycotts, gold, cargo, hitch):
    game = HomePort(mod=NO_KING, gold=gold)
    game.port.boycotts = boycotts
    town, ship = game.town(), game.unit("caravel", **cargo)
    follow(game, ship, Stop(town.id, unload=["tools"]), Stop(PORT, load=["tools"]))

    game.end_turn(14)

    assert told(game).count(hitch) == 1 and hitch in ship.hitches


def test_a_carrier_with_nothing_to_carry_waits_for_a_load():
    game = HomePort(mod=NO_KING)
    town, ship = game.town(), game.unit("caravel", 7, 3)
    follow(game, ship, Stop(town.id, load=["rum"]), Stop(PORT, unload=["rum"]))

    for _ in range(18):
        port_of(game.world, 0).crosses = 0  # or it would rightly fetch an emigrant
        game.end_turn()
    assert not game.happened(UnitMoved) and told(game) == [Hitch("nothing_to_carry")]
    assert "waits for a load" in unit_view(game.world, 0, ship.id).hitch

    town.stock["rum"] = 60
    game.end_turn(4)  # two to reach the sea lane, and two to cross
    assert [sale.tons for sale in game.happened(PortSale)] == [60] and not ship.hitches


def test_an_empty_carrier_sails_for_those_who_wait_on_the_docks():
    game = HomePort(mod=NO_KING)
    town, ship, emigrant = game.town(), game.unit("caravel", 7, 3), game.unit("colonist")
    game.do(Hold(emigrant.id, "sentry"))
    follow(game, ship, Stop(town.id, load=["rum"]), Stop(PORT, unload=["rum"]))

    game.end_turn(8)

    assert emigrant.tile == town.tile


def test_lists_that_can_never_work_are_pointed_out():
    game = HomePort(mod=NO_KING)
    town = game.town(ore=50)

    follow(game, game.unit("caravel", 7, 3), Stop(town.id), Stop(PORT))
    follow(game, game.unit("caravel", 7, 3), Stop(town.id, load=["ore"]), Stop(PORT))

    assert told(game) == [
        Hitch("nothing_listed", halts=False),
        cargo_hitch("never_unloaded", "ore"),
    ]


@pytest.mark.parametrize("on_route", [True, False])
def test_a_ship_passes_a_stranger_on_the_nearest_high_seas(on_route):
    game = HomePort(mod=NO_KING)
    town, ship = game.town(furs=100), game.unit("frigate", 7, 3)
    for y in (2, 3, 4):
        game.unit("caravel", 12, y, seat=1)

    if on_route:
        follow(game, ship, Stop(town.id, load=["furs"]), Stop(PORT, unload=["furs"]))
    else:
        game.do(SailToPort(ship.id))
    game.end_turn(4)

    assert game.happened(ReachedPort) and not told(game)


def test_between_two_blockades_a_carrier_stands_says_so_once_and_goes_on_when_one_lifts():
    game = Scenario(".......... .~~~~~~~~. .~......~. .~......~. .~~~~~~~~. ..........")
    west, east = game.colony(0, 2, ore=50), game.colony(9, 2)
    blockade = [game.unit("caravel", 5, y, seat=1) for y in (1, 4)]
    ship = game.unit("caravel", 0, 2)
    follow(game, ship, Stop(west.id, load=["ore"]), Stop(east.id, unload=["ore"]))

    game.end_turn(8)
    assert told(game) == ship.hitches == [Hitch("blocked")] and not game.happened(RouteStopped)

    remove_unit(game.world, blockade[0], "disbanded")
    game.end_turn(6)
    assert "ore" not in ship.cargo and east.stock["ore"] >= 50


@pytest.mark.parametrize("order", [GoTo, lambda unit, _: Hold(unit, "sentry")], ids=["go", "hold"])
def test_a_later_order_takes_a_carrier_off_its_route(order):
    game, _, ship = fur_run(gold=500)
    game.end_turn(5)

    GameRunner(game.world, lambda events: None).obey(0, order(ship.id, game.tile(10, 6)))
    game.end_turn(4)

    assert ship.automation == "" and (ship.tile == game.tile(10, 6) or ship.orders == "sentry")


def test_a_carrier_sent_out_of_port_by_hand_goes_on_to_its_next_stop():
    game, town, ship = fur_run()
    game.end_turn(2)

    game.do(SailFromPort(ship.id))
    game.end_turn(3)

    assert town.stock["tools"] == 100
