"""Each of the eleven quirks, kept and mended."""

import pytest

from entrepot.systems.europe import audience, boycotts, taxes
from entrepot.systems.europe.audience import AskForGrant, AskForLowerTaxes, AskForSpecialist
from entrepot.systems.europe.cargo import BuyCargo, SellAllCargo, SellCargo
from entrepot.systems.europe.docks import EquipOnDocks
from entrepot.systems.europe.events import CargoBoycotted, PetitionAnswered, TaxChanged
from entrepot.systems.europe.exports import run_custom_house
from entrepot.systems.europe.market import port_of, update_port
from entrepot.systems.europe.purchases import BuyUnits, ConfirmPurchase, PickUnits, unit_prices
from entrepot.systems.europe.rules import Quirk
from entrepot.systems.europe.taxes import CheatTax, NoTaxKeys
from entrepot.systems.independence.rivals import withdraw_nation
from entrepot.systems.units.roster import remove_unit
from tests.home_port import HomePort
from tests.scenario import rules_of


def both_ways(original, mended):
    return pytest.mark.parametrize(("mend", "expected"), [(False, original), (True, mended)])


def game_with(quirk, mend, **settings):
    return HomePort(mended=[quirk] if mend else [], **settings)


def test_classic_keeps_all_eleven_and_exploration_mends_them():
    for ruleset, kept in (("classic", True), ("exploration", False)):
        quirks = rules_of(ruleset).europe.quirks
        assert [quirks[quirk].kept for quirk in Quirk] == [kept] * 11


@both_ways(original=700, mended=600)
def test_artillery_surcharge(mend, expected):
    game = game_with("artillery_surcharge", mend, gold=5000)
    for accept in (True, False):
        game.do(PickUnits("artillery"))
        game.do(ConfirmPurchase(accept))

    assert game.nation.gold == 4500
    assert unit_prices(game.world, 0, "artillery") == [expected]


@both_ways(original=100 * 4, mended=20 * 4 // 2)
def test_dock_sales_of_a_worn_pioneers_tools(mend, expected):
    game = game_with("dock_sales", mend, tax=50, prices={"tools": 5})
    pioneer = game.unit("pioneer")
    pioneer.tools = 20

    game.do(EquipOnDocks(pioneer.id, "colonist"))

    assert game.nation.gold == expected


@both_ways(original=1000, mended=0)
def test_dock_sales_after_talking_the_price_up_with_one_ton_trades(mend, expected):
    game = game_with("dock_sales", mend, gold=10_000)
    ship, people = game.unit("galleon"), [game.unit("colonist") for _ in range(10)]
    for person in people:
        game.do(EquipOnDocks(person.id, "pioneer"))
    for _ in range(2):
        game.do(BuyCargo(ship.id, "tools", 1))
    for person in people:
        game.do(EquipOnDocks(person.id, "colonist"))

    # The tools were bought at 2, and the two single tons, for 2 and 3, lifted the bid to 3.
    assert game.nation.gold == 10_000 - 5 + expected


@both_ways(original=[800, 800], mended=[200, 500])
def test_dock_sales_buy_back_the_oldest_purchase_first_even_turns_later(mend, expected):
    game = game_with("dock_sales", mend, gold=700)
    ship = game.unit("galleon")
    for price in (2, 5):
        game.port.quotes["tools"].price, game.port.quotes["tools"].counter = price, 0
        game.do(BuyCargo(ship.id, "tools", 100))
    game.end_turn()
    takings = []
    for _ in range(2):
        game.nation.gold, game.port.quotes["tools"].price = 0, 9
        game.do(SellCargo(ship.id, "tools", 100))
        takings.append(game.nation.gold)

    assert takings == expected


@both_ways(original={"furs"}, mended={"sugar", "furs"})
def test_tea_party_good(mend, expected):
    game = game_with("tea_party_good", mend)
    game.town(sugar=10, furs=10)
    game.port.quotes["sugar"].net_sold, game.port.quotes["furs"].net_sold = 300, 100

    assert {boycotts.pick_party(game.world, 0)[0] for _ in range(30)} == expected
    assert boycotts.party_odds(game.world, 0).get("sugar", 0) == 3 * mend


@both_ways(original=50, mended=100)
def test_custom_house_boycott(mend, expected):
    game = game_with("custom_house_boycott", mend)
    town = game.town(buildings=["custom_house"], furs=100)
    game.port.boycotts = ["furs"]

    run_custom_house(game.world, town)

    assert town.stock["furs"] == expected


@both_ways(original=[], mended=[15])
def test_frigate_refund(mend, expected):
    game = game_with("frigate_refund", mend, tax=20)
    own, kings = game.unit("frigate", 9, 3), game.unit("frigate", 9, 3)
    game.port.kings_frigates = [kings.id]

    for ship in (own, kings):
        remove_unit(game.world, ship, "sunk")
    game.settle()

    assert [event.rate for event in game.happened(TaxChanged)] == expected
    assert game.nation.tax == 20 - 5 * mend


@both_ways(original=audience.NoAudiences(), mended=None)
def test_royal_audience(mend, expected):
    game = game_with("royal_audience", mend, gold=1000)

    for petition in (AskForGrant(), AskForLowerTaxes(), AskForSpecialist("expert_farmer")):
        assert game.refusal(petition) == expected


def test_grants_shrink_and_cost_more_and_come_once_in_10_turns_up_to_rate_60():
    game = game_with("royal_audience", True)
    seen = []
    for _ in range(3):
        game.do(AskForGrant())
        seen.append((game.nation.gold, game.nation.tax))
        game.world.state.turn += 9
        assert game.refusal(AskForGrant()) == audience.AudienceTooSoon(1)
        game.world.state.turn += 1

    assert seen == [(400, 6), (700, 13), (1000, 21)]
    game.nation.tax = 61
    assert game.refusal(AskForGrant()) == audience.GrantRefused(60)


@pytest.mark.parametrize(
    ("tax", "rolls", "after"), [(13, [2], 17), (14, [1, 3], 11), (14, [3], 14)]
)
def test_asking_for_lower_taxes_backfires_at_or_below_the_limit(tax, rolls, after):
    game = game_with("royal_audience", True, tax=tax)
    game.load_dice("europe", *rolls)

    game.do(AskForLowerTaxes())

    assert game.nation.tax == after
    assert bool(game.happened(PetitionAnswered)) == (after == tax)


def test_the_king_gives_a_specialist_at_half_price_for_a_raise_of_2():
    game = game_with("royal_audience", True, gold=950)

    game.do(AskForSpecialist("elder_statesman"))

    assert (game.nation.gold, game.nation.tax) == (0, 2)
    assert game.world.units_of(0)[0].profession == "elder_statesman"


@both_ways(original=0, mended=2)
def test_purchase_tax(mend, expected):
    game = game_with("purchase_tax", mend, gold=6000)
    game.load_dice("europe", 1, 4, 1)

    game.do(BuyUnits("caravel", 3))
    assert game.nation.tax == 0
    game.do(BuyUnits("caravel", 3))

    assert game.nation.tax == expected


@both_ways(original=[794, 788], mended=[800, 794])
def test_england_fade(mend, expected):
    game = game_with("england_fade", mend, nations=("england", "france"))

    game.do(SellCargo(game.unit("caravel", furs=10).id, "furs", 10))
    after_trade = game.memory["cloth"]
    game.end_turn()

    assert [after_trade, game.memory["cloth"]] == expected


@both_ways(original=False, mended=True)
def test_the_memory_fades_on_once_england_has_withdrawn(mend, expected):
    game = game_with("england_fade", mend, nations=("england", "france"))
    withdraw_nation(game.world, 0)
    before = game.memory["cloth"]

    update_port(game.world, 1)

    assert (game.memory["cloth"] < before) == expected


@both_ways(original=[], mended=["furs"])
def test_boycott_warning(mend, expected):
    game = game_with("boycott_warning", mend)
    game.port.boycotts = ["furs"]

    game.do(SellAllCargo(game.unit("caravel", sugar=10, furs=10).id))

    assert [event.good for event in game.happened(CargoBoycotted)] == expected


@both_ways(original=None, mended=NoTaxKeys())
def test_cheat_tax_keys(mend, expected):
    assert game_with("cheat_tax_keys", mend, cheats=True).refusal(CheatTax(up=True)) == expected
    assert game_with("cheat_tax_keys", mend).refusal(CheatTax(up=True)) == NoTaxKeys()


def test_a_tax_key_moves_the_rate_a_point_and_marks_the_game():
    game = HomePort(cheats=True, tax=1)

    game.do(CheatTax(up=False))

    assert (game.nation.tax, game.world.state.europe.cheated) == (0, True)
    assert game.refusal(CheatTax(up=False))


@both_ways(original=2, mended=1)
def test_wedding_count(mend, expected):
    game = game_with("wedding_count", mend, turn=36)
    game.colony(3, 3)
    game.port.weddings, port_of(game.world, 1).weddings = 1, 29
    game.load_dice("europe", 300)

    taxes.review_taxes(game.world, 0)

    assert game.nation.tax == expected
