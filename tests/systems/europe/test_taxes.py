import pytest

from entrepot.kernel.refusals import NotEnoughGold
from entrepot.systems.europe import boycotts, royal_force, taxes
from entrepot.systems.europe.boycotts import LiftBoycott
from entrepot.systems.europe.cargo import BuyCargo, SellAllCargo, SellCargo
from entrepot.systems.europe.docks import EquipOnDocks
from entrepot.systems.europe.events import CargoBoycotted, RoyalForceGrew, TaxChanged, TeaParty
from entrepot.systems.europe.refusals import Boycotted, PortClosed
from entrepot.systems.europe.state import TaxRaise
from entrepot.systems.europe.taxes import AnswerTaxRaise
from tests.home_port import HomePort


def tax_years(game, turns):
    calendar = game.world.rules.calendar
    return [calendar.year(turn) for turn in turns if taxes.is_tax_turn(game.world, turn)]


@pytest.mark.parametrize(
    ("level", "years"),
    [("conquistador", [1528, 1546, 1564, 1582, 1600]), ("viceroy", [1534, 1548, 1562, 1576, 1590])],
)
def test_the_tax_years_before_1601(level, years):
    assert tax_years(HomePort(difficulty=level), range(110)) == years


@pytest.mark.parametrize(("first", "period"), [(110, 15), (310, 12), (410, 9)])
def test_the_period_shrinks_by_3_after_1600_1700_and_1750(first, period):
    world = HomePort().world

    turns = range(first, first + 90)

    assert [t for t in turns if taxes.is_tax_turn(world, t)] == [
        t for t in turns if t % period == 0
    ]


def test_the_odds_for_a_young_untaxed_colony_over_all_1000_rolls():
    game = HomePort(gold=500)
    game.colony(7, 3, people=10)

    # The roll gains 10 + 5 + 1.
    assert taxes.tax_odds(game.world, 0, turn=40) == {
        "a_victory": 83,
        "a_royal_wedding": 550,
        "a_war": 300,
        "a_navigation_act": 67,
    }


def test_the_odds_for_rich_and_restless_colonies_over_all_1000_rolls():
    game = HomePort(gold=3000, tax=20)
    game.colony(7, 3, people=30)
    game.colony(2, 5, people=30)
    game.nation.rebel_percent = 30

    # The roll gains -100 + 60 + 30 + 5 + 300.
    assert taxes.tax_odds(game.world, 0, turn=150) == {
        "a_royal_wedding": 354,
        "a_war": 300,
        "a_navigation_act": 150,
        "a_stamp_act": 196,
    }


def review(*rolls, tax=10, rebels=0):
    game = HomePort(turn=36, tax=tax)
    game.colony(3, 3)
    game.nation.rebel_percent = rebels
    game.load_dice("europe", *rolls)
    assert taxes.review_taxes(game.world, 0)
    game.settle()
    return game


@pytest.mark.parametrize(
    ("rolls", "rebels", "rate"),
    [((147, 5), 0, 5), ((148,), 0, 11), ((698,), 0, 12), ((998, 4), 0, 14), ((1000, 8), 15, 18)],
)
def test_each_occasion_changes_the_rate_by_its_own_amount(rolls, rebels, rate):
    assert review(*rolls, rebels=rebels).nation.tax == rate


def test_a_victory_at_rate_0_does_nothing_and_a_raise_stops_at_75():
    assert not review(1, tax=0).happened(TaxChanged)
    assert review(1000, 8, tax=73, rebels=100).nation.tax == 75


def test_there_is_no_tax_event_without_a_colony():
    assert not taxes.review_taxes(HomePort(turn=36).world, 0)


def test_a_tea_party_cancels_the_raise_and_turns_100_tons_into_bells_and_a_boycott():
    game = HomePort(turn=35, tax=5)
    game.colony(3, 3, furs=100)
    game.colony(7, 1, furs=20)
    host = game.colony(7, 5, furs=150, buildings=["warehouse"])
    game.port.quotes["furs"].net_sold = 100
    taxes.raise_tax(game.world, 0, 3, "a_war")
    assert game.world.question(0) == TaxRaise(0, "a_war", 3, "furs", host.id)

    game.do(AnswerTaxRaise(accept=False))

    assert (game.nation.tax, host.stock["furs"], host.rebel_bells) == (5, 50, 100)
    assert game.port.boycotts == ["furs"]
    assert game.happened(TeaParty) == [TeaParty(0, host.id, "furs", 100)]


def test_the_kings_turn_stops_for_the_answer_and_an_accepted_raise_applies():
    game = HomePort(turn=35)
    game.town()
    game.load_dice("europe", 700)

    game.end_turn()
    assert game.nation.tax == 0
    game.do(AnswerTaxRaise(accept=True))

    assert game.nation.tax == 2


def test_a_computer_never_holds_a_tea_party():
    game = HomePort(human=False)
    game.town()

    taxes.raise_tax(game.world, 0, 3, "a_war")

    assert (game.nation.tax, game.world.question(0)) == (3, None)


@pytest.mark.parametrize(
    ("traded", "good"),
    [
        ({}, "food"),
        ({"sugar": 100, "furs": 99}, "sugar"),
        ({"sugar": 900, "tools": -199}, "sugar"),
        ({"sugar": 900, "tools": -200}, "tools"),
        ({"sugar": 900, "muskets": -399}, "sugar"),
        ({"sugar": 900, "muskets": -400}, "muskets"),
        ({"sugar": 100, "cloth": 900}, "sugar"),
    ],
)
def test_a_party_takes_the_last_stocked_good_with_weight_or_else_the_first(traded, good):
    game = HomePort()
    game.town(sugar=1, furs=1, tools=1, muskets=1)
    for each, tons in traded.items():
        game.port.quotes[each].net_sold = tons

    assert boycotts.party_odds(game.world, 0) == {good: 1}


def test_a_boycott_stops_trade_by_ship_and_on_the_docks():
    game = HomePort(gold=1000)
    game.port.boycotts = ["muskets"]
    ship = game.unit("merchantman", muskets=50, furs=100)
    colonist, soldier = game.unit("colonist"), game.unit("soldier")

    for command in (
        SellCargo(ship.id, "muskets", 1),
        BuyCargo(ship.id, "muskets", 1),
        EquipOnDocks(colonist.id, "soldier"),
        EquipOnDocks(soldier.id, "colonist"),
    ):
        assert game.refusal(command) == Boycotted("muskets")
    game.do(SellAllCargo(ship.id))

    assert ship.cargo == {"muskets": 50}
    assert game.happened(CargoBoycotted) == [CargoBoycotted(0, ship.id, "muskets")]


@pytest.mark.parametrize(("ask", "cost"), [(8, 4000), (6, 3000), (12, 6000), (3, 1500)])
def test_back_taxes_are_500_times_the_ask_paid_in_full_into_the_war_chest(ask, cost):
    game = HomePort(gold=cost - 1, prices={"cloth": ask})
    game.port.boycotts = ["cloth"]
    assert game.refusal(LiftBoycott("cloth")) == NotEnoughGold(cost, cost - 1)

    game.nation.gold = cost
    game.do(LiftBoycott("cloth"))

    assert (game.nation.gold, game.port.war_chest, game.port.boycotts) == (0, cost, [])


def test_no_boycott_can_be_lifted_after_the_declaration():
    game = HomePort(gold=9000)
    game.port.boycotts, game.nation.has_declared = ["furs"], True

    assert game.refusal(LiftBoycott("furs")) == PortClosed()


@pytest.mark.parametrize(("turn", "gold"), [(107, 26), (108, 52), (308, 104), (408, 208)])
def test_the_war_chests_income_doubles_in_1600_1700_and_1750(turn, gold):
    assert royal_force.chest_income(HomePort(turn=turn).world) == gold


def test_the_royal_force_starts_by_difficulty_and_gains_at_most_a_unit_a_turn():
    game = HomePort()
    assert game.port.royal_force == {"regular": 31, "cavalry": 15, "artillery": 14, "man_o_war": 8}
    game.port.war_chest = 4000

    game.end_turn()

    assert (game.port.royal_force["regular"], game.port.war_chest) == (32, 4000 + 26 - 1800)
    assert game.happened(RoyalForceGrew) == [RoyalForceGrew(0, "regular")]


@pytest.mark.parametrize(
    ("force", "bought"),
    [
        ((16, 6, 3, 2), "man_o_war"),
        ((16, 5, 3, 2), "artillery"),
        ((16, 5, 4, 3), "cavalry"),
        ((16, 6, 4, 3), "regular"),
    ],
)
def test_the_crown_buys_what_its_force_is_short_of(force, bought):
    game = HomePort()
    game.port.royal_force = dict(zip(game.port.royal_force, force, strict=True))

    assert royal_force.next_royal_unit(game.world, 0) == bought
