"""The figures of the lab's report."""

from types import SimpleNamespace

from pytest import approx

from entrepot.lab.measures import readings
from entrepot.lab.report import wins
from entrepot.systems.demand.orders import SetStandingOrder
from tests.three_lands import ThreeLands


def game(winner, *nations):
    return SimpleNamespace(winner=winner, players=[SimpleNamespace(nation=id) for id in nations])


def test_wins_are_out_of_the_games_entered_and_colonies_win_for_their_civilization():
    shares = wins([game("ming_colonies", "ming", "inca", "ming_colonies"), game(None, "ming")])

    assert {id: (each.count, each.out_of) for id, each in shares.items()} == {
        "ming": (1, 2),
        "inca": (0, 1),
    }
    assert (shares["ming"].low, shares["ming"].high) == approx((9.45, 90.55), abs=0.01)


def test_the_lands_price_is_what_a_ton_turned_in_has_fetched():
    game = ThreeLands()
    game.capital.stock["silk"] = 100
    game.do(SetStandingOrder("inland_sea", "silk", "meet_demand"))
    game.end_turn()

    paid = {good: price for chart, good, price in readings(game.world) if "lands" in chart}

    assert paid == {"silk": game.world.rules.wares["silk"].price}
