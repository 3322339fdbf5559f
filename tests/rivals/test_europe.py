import pytest

from entrepot.systems.europe.events import TreasureCashed
from entrepot.systems.europe.play.business import do_business
from entrepot.systems.europe.taxes import raise_tax
from entrepot.systems.units.play.player import Player
from tests.home_port import HomePort


@pytest.mark.parametrize(
    ("points", "stock", "boycotts"),
    [(8, {"food": 20}, ["food"]), (1, {"cloth": 100}, []), (8, {"cloth": 100}, [])],
)
def test_the_autopilot_refuses_a_raise_only_with_a_good_that_it_can_spare(points, stock, boycotts):
    game = HomePort(turn=61)
    game.colony(7, 3, **stock)
    game.port.quotes["cloth"].net_sold = 300
    raise_tax(game.world, 0, points, "a_war")

    game.autoplay()

    assert (game.port.boycotts, game.nation.tax) == (boycotts, 0 if boycotts else points)


def test_the_autopilot_pays_back_taxes_only_on_a_good_that_it_misses():
    game = HomePort(turn=61, gold=20_000)
    game.port.boycotts = ["food", "cloth"]
    game.port.quotes["cloth"].net_sold = 1000

    game.autoplay()

    assert game.port.boycotts == ["food"]


def test_a_computer_walks_treasure_to_the_coast_and_has_it_carried_home():
    game = HomePort(human=False)
    game.town()
    treasure = game.unit("treasure", 6, 3)
    treasure.treasure = 1000

    game.autoplay()

    assert treasure.id not in game.world.state.units and game.port.war_chest >= 600


def test_a_computer_with_a_galleon_fetches_its_treasure_itself():
    game = HomePort(human=False, tax=10)
    game.town()
    game.unit("galleon", 11, 5)
    game.unit("treasure", 7, 3).treasure = 1000

    for _ in range(5):
        game.autoplay()
        game.autoplay(1)

    assert game.happened(TreasureCashed) == [TreasureCashed(0, 1000, 100, 900)]


def test_a_computer_draws_a_kit_from_its_reserve_for_each_colony_that_lacks_one():
    game = HomePort(human=False)
    short, stocked, last = game.town(7, 1, muskets=20), game.town(muskets=50), game.town(7, 5)
    game.port.reserve = {"muskets": 100, "horses": 60}

    do_business(Player(game.world, 0, game.do, lambda player: None))

    assert [town.stock["muskets"] for town in (short, stocked, last)] == [50, 50, 50]
    assert short.stock["horses"] == 50
    assert game.port.reserve == {"muskets": 20, "horses": 10}
