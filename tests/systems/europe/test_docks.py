import pytest

from entrepot.kernel.refusals import NotEnoughGold, Unknown
from entrepot.systems.europe import candidates, immigration
from entrepot.systems.europe.docks import EquipOnDocks
from entrepot.systems.europe.events import ImmigrantArrived, UnitPurchased
from entrepot.systems.europe.immigration import ChooseImmigrant, Recruit
from entrepot.systems.europe.ports import on_docks
from entrepot.systems.europe.purchases import BuyUnits, Train
from entrepot.systems.europe.rushing import RushProject, rush_price
from entrepot.systems.europe.state import ImmigrantChoice
from tests.home_port import HomePort


def passage(game):
    return immigration.passage_price(game.world, 0).total


@pytest.mark.parametrize(
    ("nation", "human", "need"),
    [("france", True, 108), ("england", True, 72), ("england", False, 54)],
)
def test_the_crosses_needed_by_30_colonists_and_20_units(nation, human, need):
    game = HomePort(nations=(nation,), human=human)
    game.colony(3, 3, people=30)
    for _ in range(20):
        game.unit("wagon_train", 3, 3)

    assert immigration.crosses_needed(game.world, 0).total == need


def test_passage_starts_at_180_and_the_fourth_costs_240():
    game = HomePort(gold=1000)
    prices = []
    for _ in range(4):
        prices.append(passage(game))
        game.do(Recruit(0))

    assert prices == [180, 200, 220, 240]
    assert (game.nation.gold, len(on_docks(game.world, 0))) == (1000 - 840, 4)


def test_half_the_crosses_bring_the_first_passage_to_about_140_and_are_spent():
    game = HomePort(gold=141)
    game.colony(3, 3, people=26)
    game.port.crosses = 30

    assert passage(game) == 180 - 80 * 30 // 61 == 141
    game.do(Recruit(1))
    assert game.port.crosses == 0


def test_passage_never_passes_3820_and_a_computers_never_rises():
    viceroy, computer = HomePort(difficulty="viceroy"), HomePort(difficulty="explorer", human=False)
    viceroy.port.recruits_bought = computer.port.recruits_bought = 500

    assert (passage(viceroy), passage(computer)) == (3820, 120)


def test_an_immigrant_comes_when_the_crosses_exceed_the_need_as_foretold():
    game = HomePort()
    assert immigration.turns_to_immigrant(game.world, 0, made=0) == 5

    game.end_turn(4)
    assert (game.port.crosses, on_docks(game.world, 0)) == (8, [])
    game.end_turn()

    assert (game.port.crosses, len(on_docks(game.world, 0))) == (0, 1)


def test_a_colonys_crosses_count_toward_the_forecast_too():
    game = HomePort()
    game.town(buildings=["church"])
    turns = immigration.turns_to_immigrant(game.world, 0, made=2)

    game.end_turn(turns - 1)
    assert not on_docks(game.world, 0)
    game.end_turn()
    assert on_docks(game.world, 0)


def test_after_the_first_immigrant_each_colonist_on_the_docks_costs_two_crosses():
    game = HomePort()
    for kind in ("colonist", "soldier", "artillery"):
        game.unit(kind)
    assert immigration.port_crosses(game.world, 0) == 2

    game.port.had_immigrant, game.port.crosses = True, 5
    game.end_turn()
    assert game.port.crosses == 1
    game.end_turn()
    assert game.port.crosses == 0


@pytest.mark.parametrize(
    ("rolls", "profession"),
    [
        ((2,), "petty_criminal"),
        ((3, 2), "indentured_servant"),
        ((15, 3, 2), "free_colonist"),
        ((15, 10, 3, 1), "expert_fisherman"),
    ],
)
def test_a_new_candidate_is_tried_against_each_class_and_is_never_one_waiting(rolls, profession):
    game = HomePort()
    game.port.candidates = ["expert_farmer", "free_colonist", "free_colonist"]
    game.load_dice("europe", *rolls)

    assert candidates.draw_candidate(game.world, 0) == profession


def test_the_17_trainable_specialists_and_the_scout_weigh_25_together():
    weights = candidates.specialist_weights(HomePort().world)

    assert (len(weights), sum(weights.values()), weights["master_carpenter"]) == (18, 25, 3)


def test_three_waiting_specialists_are_followed_by_a_free_colonist():
    game = HomePort(difficulty="discoverer")
    assert game.port.candidates == ["master_carpenter", "expert_farmer", "seasoned_scout"]

    assert candidates.draw_specialist(game.world, 0) == "free_colonist"


@pytest.mark.parametrize(("turn", "refill"), [(3, "petty_criminal"), (4, "expert_farmer")])
def test_a_refill_on_every_fourth_turn_is_a_specialist(turn, refill):
    game = HomePort(turn=turn)
    game.port.candidates = ["free_colonist"] * 3
    game.load_dice("europe")

    immigration.send_immigrant(game.world, 0, by_choice=False)

    assert game.port.candidates[0] == refill


def test_the_first_candidate_is_a_servant_a_criminal_on_viceroy_and_a_jesuit_for_spain():
    ports = HomePort().world.state.europe.ports

    assert [port.candidates[0] for port in ports.values()] == [
        "indentured_servant",
        "jesuit_missionary",
    ]
    assert HomePort(difficulty="viceroy").port.candidates[0] == "petty_criminal"


def test_with_brewster_the_player_picks_and_no_criminal_comes():
    game = HomePort(turn=3)
    game.world.grant(game.nation, "fathers.william_brewster")
    game.port.candidates = ["free_colonist", "elder_statesman", "free_colonist"]
    game.port.crosses = 100
    game.load_dice("europe")

    game.end_turn()
    assert game.world.question(0) == ImmigrantChoice(0)
    game.do(ChooseImmigrant(1))

    assert game.happened(ImmigrantArrived)[0].profession == "elder_statesman"
    assert game.port.candidates == ["free_colonist"] * 3


def test_the_fifth_and_tenth_artillery_cost_900_and_1400_bought_in_one_step():
    game = HomePort(gold=9500)

    game.do(BuyUnits("artillery", 10))

    prices = [event.price for event in game.happened(UnitPurchased)]
    assert (prices[4], prices[9], game.nation.gold) == (900, 1400, 0)


def test_what_cannot_be_had_is_refused():
    game = HomePort(gold=1999)

    assert game.refusal(BuyUnits("caravel", 2)) == NotEnoughGold(2000, 1999)
    assert isinstance(game.refusal(BuyUnits("man_o_war")), Unknown)
    assert isinstance(game.refusal(Train("seasoned_scout")), Unknown)
    assert game.refusal(Train("expert_farmer", 0)) and game.refusal(Recruit(3))


@pytest.mark.parametrize(
    ("profession", "roll", "price", "role"),
    [
        ("hardy_pioneer", 1, 1200, "pioneer"),
        ("jesuit_missionary", 1, 1400, "missionary"),
        ("veteran_soldier", 7, 2000, "soldier"),
        ("veteran_soldier", 1, 2000, "dragoon"),
        ("expert_ore_miner", 1, 600, "colonist"),
    ],
)
def test_specialists_come_equipped(profession, roll, price, role):
    game = HomePort(gold=price)
    game.load_dice("europe", roll)

    game.do(Train(profession))

    (unit,) = on_docks(game.world, 0)
    assert (unit.type, unit.tools, game.nation.gold) == (role, 100 * (role == "pioneer"), 0)


def test_equipping_pays_the_ask_for_the_difference_and_brings_no_instant_update():
    game = HomePort(gold=250)
    game.port.quotes["muskets"].counter = -190
    unit = game.unit("colonist")

    game.do(EquipOnDocks(unit.id, "soldier"))
    assert (game.nation.gold, game.counter("muskets"), game.bid("muskets")) == (100, -240, 2)
    game.do(EquipOnDocks(unit.id, "dragoon"))
    assert game.nation.gold == 0
    game.do(EquipOnDocks(unit.id, "missionary"))
    assert game.nation.gold == 50 * 2 + 50 * 1


@pytest.mark.parametrize(("hammers", "price"), [(10, 822), (0, 1904)])
def test_rushing_a_blacksmiths_shop_even_under_a_boycott_of_tools(hammers, price):
    game = HomePort(gold=price)
    game.port.boycotts = ["tools"]
    town = game.town()
    town.project, town.hammers = "blacksmiths_shop", hammers
    assert rush_price(game.world, town).total == price

    game.do(RushProject(town.id))
    assert "blacksmiths_shop" not in town.buildings
    game.end_turn()

    assert "blacksmiths_shop" in town.buildings and game.nation.gold == 0


@pytest.mark.parametrize(("human", "guns"), [(True, 0), (False, 1)])
def test_a_computer_gets_an_artillery_in_port_for_each_that_it_builds(human, guns):
    game = HomePort(human=human)
    town = game.town(buildings=["armory"], tools=40)
    town.project, town.hammers = "artillery", 192

    game.end_turn()

    assert len(on_docks(game.world, 0)) == guns
