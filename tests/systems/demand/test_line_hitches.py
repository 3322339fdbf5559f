"""A supply line that moves nothing says why, once."""

from entrepot.kernel import Hitch
from entrepot.kernel.hitches import cargo_hitch
from entrepot.systems.demand.events import LineHeldUp
from entrepot.systems.demand.packets import ServeSupplyLines
from entrepot.systems.demand.supply_lines import SupplyGood
from entrepot.systems.demand.views.board import market_view
from entrepot.systems.europe.state import PORT, Stop
from entrepot.systems.units.events import Hampered, HeldUp
from entrepot.systems.warehouses.events import WagonLaunched
from tests.scenario import told
from tests.systems.europe.test_routes import follow
from tests.three_lands import ThreeLands


def test_a_line_names_the_50_tons_that_it_waits_for_and_leaves_with_them():
    game = ThreeLands()
    outpost = game.outpost(11, 3, silk=20)
    game.do(SupplyGood("silk", "inland_sea"))

    game.end_turn(6)

    [news] = game.happened(LineHeldUp)
    [hitch] = market_view(game.world, 0, "inland_sea", "silk").hitches
    assert "until it has 50 tons" in told(game.world, 0, news)
    assert hitch.text.endswith("until it has 50 tons to send. It can spare 20.")

    outpost.stock["silk"] = 50
    game.end_turn()
    assert game.happened(WagonLaunched)
    assert not market_view(game.world, 0, "inland_sea", "silk").hitches


def test_goods_that_travel_together_make_up_one_load():
    game = ThreeLands()
    outpost = game.outpost(11, 3, silk=30, dyes=10)
    for good in outpost.stock:
        game.do(SupplyGood(good, "inland_sea"))

    assert market_view(game.world, 0, "inland_sea", "silk").hitches[0].text.endswith("spare 40.")


def test_a_line_with_no_way_says_so_once():
    game = ThreeLands()
    outpost = game.outpost(24, 6, furs=60)

    game.do(SupplyGood("furs", "inland_sea"))
    game.end_turn(4)

    assert [n.hitch for n in game.happened(LineHeldUp)] == [
        Hitch("no_quay_at_outpost", settlement=outpost.id)
    ]


def test_a_ship_with_nothing_to_fetch_for_the_lines_says_so_once():
    game = ThreeLands()

    game.do(ServeSupplyLines(game.unit("caravel", 5, 6).id))
    game.end_turn(4)

    assert [news.hitch for news in game.happened(HeldUp)] == [Hitch("nothing_to_carry")]


def test_a_route_that_calls_abroad_with_no_standing_order_says_so_once():
    game = ThreeLands()
    town = game.colony(12, 6, seat=1)
    game.mark(12, 6)
    game.make_peace()

    follow(game, game.unit("caravel", 5, 6, wine=50), Stop(town.id), Stop(PORT, load=["tools"]))
    game.end_turn(10)

    told = [news.hitch for news in game.happened(Hampered)]
    assert told.count(cargo_hitch("not_ordered", "wine", "jungle")) == 1
