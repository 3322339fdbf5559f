"""What a player is spared, and what they are reminded of, in a game of three lands."""

from entrepot.kernel import words
from entrepot.systems.demand.events import GoodsTurnedIn
from entrepot.systems.demand.orders import SetStandingOrder
from entrepot.systems.demand.views.board import market_view
from entrepot.systems.diplomacy.endeavours import (
    AgreeToEndeavours,
    AnswerEndeavour,
    ProposeEndeavour,
)
from entrepot.systems.europe.events import PriceChanged
from entrepot.systems.europe.views.routes import custom_house_view
from entrepot.systems.settlements.views.colony import colony_view
from entrepot.systems.settlements.views.construction import projects_view
from entrepot.systems.units.roster import create_unit
from entrepot.systems.war.events import PeaceMade, PowersMet
from entrepot.systems.warehouses.launching import LaunchedLately
from entrepot.views.advice import advice_view
from entrepot.views.messages import message
from entrepot.views.units import unit_view
from tests.systems.faith.parish import Parish
from tests.three_lands import ThreeLands


def test_a_price_is_news_only_to_those_who_have_the_good():
    game = ThreeLands()
    game.capital.stock["cloth"] = 10
    game.unit("caravel", 5, 6, coats=10)

    told = [
        good
        for good in ("cigars", "cloth", "coats")
        if message(game.world, 0, PriceChanged(0, good, 9, "fallen"))
    ]

    assert told == ["cloth", "coats"]


def test_what_can_never_be_unlocked_is_not_offered_and_nor_are_its_upgrades():
    game = ThreeLands()

    offered = {choice.project.id for choice in projects_view(game.world, 0, game.capital.id)}

    assert {"academy", "textile_mill"} <= offered
    assert not {each for each in offered if each.startswith("rum_")}


def test_only_a_colony_shows_rebels_and_morale():
    game = ThreeLands()

    def labels(settlement):
        return {gauge.label for gauge in colony_view(game.world, 0, settlement.id).gauges}

    assert labels(game.colony(12, 3)) - labels(game.capital) >= {"Rebels", "Morale"}


def test_a_market_says_when_too_little_is_gathered_for_its_monopoly():
    game = ThreeLands()
    outpost = game.outpost(12, 3)
    game.deposit("silk", (12, 2))

    def warns():
        standing = market_view(game.world, 0, "inland_sea", "silk").standing
        return any("too little" in line for line in standing)

    assert warns()
    outpost.stock["silk"] = 100
    assert not warns()


def test_an_advisor_points_to_people_left_on_the_docks_of_a_home_port():
    game = ThreeLands()
    assert "port" not in [each.screen for each in advice_view(game.world, 0)]

    create_unit(game.world, 0, "colonist", game.capital.tile).place = "port"

    assert "port" in [each.screen for each in advice_view(game.world, 0)]


def test_an_advisor_says_when_a_governor_waits_for_tools():
    game = ThreeLands()
    city = game.capital
    city.governor, city.project, city.hammers = "growth", "printing_press", 500

    assert any("needs 20 more tools" in each.text for each in advice_view(game.world, 0))


def test_a_settler_is_asked_before_it_is_spent_on_a_city_that_stands():
    game = ThreeLands()

    def warning(unit_type):
        orders = unit_view(game.world, 0, game.unit(unit_type, 5, 6).id).orders
        return next(order.confirm for order in orders if order.key == "b")

    assert warning("settler") and not warning("colonist")


def test_a_good_takes_no_capital_within_a_sentence():
    event = PriceChanged(0, "cloth", 9, "fallen")

    assert words(ThreeLands().world, event) == "The bid for cloth has fallen to 9."


def test_one_turn_is_not_turns():
    said = [words(ThreeLands().world, LaunchedLately(turns)) for turns in (1, 2)]

    assert said == ["The next launch is in 1 turn.", "The next launch is in 2 turns."]


def test_hunger_anywhere_is_heard_before_a_misplaced_expert_in_the_capital():
    game = ThreeLands()
    game.capital.colonists[0].profession = "master_weaver"
    hungry = game.colony(12, 3, people=3, food=0)
    game.employ(hungry, "bells", "bells", "bells")

    first, *rest = advice_view(game.world, 0)

    assert first.id == f"food {hungry.id}"
    assert any("master weaver" in each.text for each in rest)


def test_turn_ins_are_news_when_they_begin_and_not_every_turn():
    game = ThreeLands()
    game.capital.stock["silk"] = 200
    game.do(SetStandingOrder("inland_sea", "silk", "meet_demand"))
    told = []
    for _ in range(3):
        game.end_turn()
        told.append(message(game.world, 0, game.happened(GoodsTurnedIn)[-1]) is not None)

    assert told == [True, False, False]


def test_news_of_one_meeting_is_filed_under_the_nation_met():
    world = ThreeLands().world
    news = [message(world, 0, event) for event in (PowersMet(1, 0), PeaceMade(0, 1))]

    assert [each.nation for each in news] == [1, 1]


def test_a_project_says_what_tools_it_will_lack():
    game = ThreeLands()
    game.capital.stock["tools"] = 3
    offered = {c.project.id: c.project for c in projects_view(game.world, 0, game.capital.id)}

    assert offered["printing_press"].tools_short == offered["printing_press"].tools - 3
    assert offered["church"].tools_short == 0


def test_a_custom_house_says_why_it_sells_none_of_a_good():
    game = ThreeLands()
    town = game.colony(12, 3, buildings=["custom_house"], cloth=70, cigars=100)
    rules = game.world.rules.europe.exports
    rows = {row.good: row for row in custom_house_view(game.world, 0, town.id).goods}

    assert rows["cloth"].idle == f"{rules.from_tons - 70} short of a sale"
    assert rows["tools"].idle == "Kept"
    assert (rows["cigars"].tons, rows["cigars"].idle) == (100 - rules.keep_tons, "")


def test_whoever_always_agrees_is_asked_only_once_until_they_take_it_back():
    game = Parish()
    game.world.nation(1).influence = 1000
    first, second, third, *_ = game.world.rules.diplomacy.endeavours
    game.act(1, ProposeEndeavour(0, first))
    game.do(AnswerEndeavour(True, always=True))

    game.act(1, ProposeEndeavour(0, second))
    assert game.world.question(0) is None
    assert [pact.endeavour for pact in game.world.state.diplomacy.pacts] == [first, second]

    game.do(AgreeToEndeavours(False))
    game.act(1, ProposeEndeavour(0, third))
    assert game.world.question(0).endeavour == third


def test_a_veteran_on_a_horse_is_still_called_a_dragoon():
    game = ThreeLands()
    veterans = [
        game.unit(kind, 5, 6, profession="veteran_soldier") for kind in ("soldier", "dragoon")
    ]

    names = [unit_view(game.world, 0, unit.id).card.name for unit in veterans]

    assert names == ["Veteran soldier", "Dragoon (veteran soldier)"]
