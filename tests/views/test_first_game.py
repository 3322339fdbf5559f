"""What the guide, the advisors and the news tell a newcomer to the classic game."""

from entrepot.game.commands import apply
from entrepot.kernel.refusals import NoChange
from entrepot.rivals.advisors import sites_lens
from entrepot.rivals.guide.view import guide_view
from entrepot.rivals.tasks import run_automation
from entrepot.systems.europe.events import BackFromPort, ReachedPort
from entrepot.systems.europe.runs import ON_ROUTE
from entrepot.systems.independence.endings import Retire
from entrepot.systems.settlements.views.colony import colony_view
from entrepot.systems.units.commands import Automate, FinishTask, GoTo
from entrepot.systems.units.events import JourneyBlocked
from entrepot.views.advice import advice_view
from entrepot.views.messages import message
from entrepot.views.score import verdict
from entrepot.views.travel import encounter_view
from entrepot.views.victory import victory_view
from tests.frontier import Frontier
from tests.scenario import Scenario, told
from tests.systems.war.arena import revolt


def lessons(game):
    return [lesson.title for lesson in guide_view(game.world, 0)]


def test_the_founders_tools_and_muskets_are_not_a_cargo_to_sell():
    game = Scenario()
    colony = game.colony(7, 3, tools=100, muskets=50)
    game.unit("caravel", 7, 3)
    assert "Load a cargo" not in lessons(game)

    colony.stock["furs"] = 50

    assert "Load a cargo" in lessons(game)


def test_the_guide_waits_for_a_landing_though_an_emigrant_stands_on_the_docks():
    game = Scenario()
    ship = game.unit("caravel", 11, 3)
    game.unit("colonist", 11, 3).carrier = ship.id
    game.unit("colonist")
    assert lessons(game) == ["Land ho!"]


def test_the_marshal_warns_of_a_second_soldier_at_a_friendly_villages_gates():
    game = Frontier()

    def warnings():
        return [advice.tile for advice in advice_view(game.world, 0) if advice.urgent]

    game.unit("soldier", 5, 4)
    assert warnings() == []

    game.unit("soldier", 5, 5)
    assert warnings() == [game.home.tile]


def test_a_unit_that_runs_out_of_work_says_so():
    game = Scenario()
    scout = game.unit("scout", 4, 3)
    assert game.refusal(FinishTask(scout.id)) == NoChange()
    game.do(Automate(scout.id, "explore"))
    events = []

    run_automation(game.world, 0, lambda command: events.extend(apply(game.world, 0, command)))

    [news] = [told(game.world, 0, event) for event in events]
    assert news == "Your scout can reach nothing more to explore, and waits for orders."
    assert scout.automation == ""


def test_a_ship_on_a_route_needs_neither_a_lesson_nor_news_of_its_crossings():
    game = Scenario()
    game.colony(7, 3)
    game.world.state.europe.ports[0].quotes["furs"].net_sold = 100
    ship = game.unit("caravel")
    crossings = [ReachedPort(0, ship.id), BackFromPort(0, ship.id, game.tile(12, 3))]
    assert "Trade in port" in lessons(game)
    assert all(message(game.world, 0, event) for event in crossings)

    ship.automation = ON_ROUTE

    assert "Trade in port" not in lessons(game)
    assert not any(message(game.world, 0, event) for event in crossings)


def test_an_explorer_that_will_try_another_way_does_not_ask_for_orders():
    game = Scenario("..~.. ..~.. ..~..", explored=False)
    explorer = game.unit("colonist", 0, 1)
    game.do(GoTo(explorer.id, game.tile(4, 1)))
    explorer.automation = "explore"

    game.end_turn(2)

    assert not game.happened(JourneyBlocked)


def test_an_advisor_says_that_emigrants_wait_for_a_ship_until_one_is_there():
    game = Scenario()
    game.unit("colonist")
    assert [each.screen for each in advice_view(game.world, 0)] == ["port"]

    game.unit("caravel")

    assert advice_view(game.world, 0) == []


def test_a_governor_who_cannot_feed_a_colony_is_not_told_to_add_a_farmer():
    game = Scenario("~~~ ~t~ ~~~")
    game.colony(1, 1, people=4).governor = "growth"

    hunger = advice_view(game.world, 0)[0]

    assert hunger.urgent
    assert "Send someone elsewhere" in hunger.text


def test_a_colonys_fields_say_which_are_native_land():
    game = Frontier()
    colony = game.colony(6, 4)

    owners = {plot.tile: plot.owner for plot in colony_view(game.world, 0, colony.id).plots}

    assert (owners[game.tile(5, 3)], owners[game.tile(7, 3)]) == ("Tupi", "")


def test_a_village_offers_its_peaceful_choices_before_the_attack():
    game = Frontier()
    soldier = game.unit("soldier", 5, 4)

    prospects = encounter_view(game.world, 0, soldier.id, game.home.tile).prospects

    assert [each.actions[0].label.startswith("Attack") for each in prospects] == [False, True]


def test_a_village_that_is_not_charted_yet_can_be_met():
    game = Frontier()
    soldier = game.unit("soldier", 5, 4)
    del game.world.nation(0).chart.sites[game.home.tile]

    prospects = encounter_view(game.world, 0, soldier.id, game.home.tile).prospects

    assert "at alarm" in prospects[0].text


def test_the_sites_lens_says_so_when_it_has_nothing_to_mark():
    lens = sites_lens(Scenario(explored=False).world, 0)

    assert lens.legend[0].label.startswith("No good site")


def test_a_rebel_is_told_neither_to_sail_to_port_nor_to_declare_again():
    game = Scenario()
    game.colony(7, 3, furs=50)

    revolution = revolt(game)
    at_war = victory_view(game.world, 0).summary
    revolution.outcome = "won"

    assert lessons(game) == []
    assert at_war.startswith("Win the war")
    assert victory_view(game.world, 0).summary.startswith("Independence is won")


def test_one_who_retires_after_winning_is_remembered_for_independence():
    game = Scenario()
    revolt(game).outcome = "won"

    game.do(Retire())

    assert verdict(game.world, 0, game.world.state.ending).title == "Independence"
