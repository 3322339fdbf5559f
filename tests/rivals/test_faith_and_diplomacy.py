import pytest

from entrepot.rivals.statecraft.bargains import answer_deal
from entrepot.rivals.tasks import run_automation
from entrepot.systems.demand.orders import order_for
from entrepot.systems.demand.play.markets import choose_markets
from entrepot.systems.diplomacy.play import answer_proposal, negotiate
from entrepot.systems.diplomacy.state import EndeavourProposed
from entrepot.systems.faith.believers import believer
from entrepot.systems.faith.play.caravans import send_caravans
from entrepot.systems.faith.play.doctrine import keep_doctrine
from entrepot.systems.faith.play.preaching import fields
from entrepot.systems.faith.play.tasks import tend_faith
from entrepot.systems.faith.state import Relic
from entrepot.systems.land.sight import reveal
from entrepot.systems.units.commands import Automate
from entrepot.systems.units.play.personality import Personality
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.stances import declare_war
from entrepot.systems.war.state import Deal, Terms
from entrepot.systems.warehouses.convoys import convoys_of, send
from entrepot.systems.warehouses.launching import launch
from entrepot.systems.warehouses.network import measure_network
from tests.systems.faith.parish import Parish


def player(game, aim="faith", boldness=3):
    computer = Player(game.world, 0, game.do, lambda _: None)
    computer.personality = Personality(aim, boldness, 3)
    return computer


def chart_all(game):
    reveal(game.world, 0, range(game.world.grid.size))


def test_with_piety_a_computer_founds_its_peoples_creed_fills_its_slots_and_houses_relics():
    game = Parish(nations=("byzantium", "ming"))
    town = game.town(3, 3, buildings=["market"])
    game.faith.relics["sun_disc"] = Relic(0)
    game.learn("piety")

    tend_faith(player(game))

    assert believer(game.world, 0).creed == "orthodox"
    assert len(believer(game.world, 0).beliefs) == 2
    assert game.faith.relics["sun_disc"].settlement == town.id


def test_an_automated_missionary_passes_a_full_city_for_one_with_no_centre():
    game = Parish("catholic", "sunni")
    game.town(3, 3, urban="catholic", centres=["catholic"] * 3)
    open_town = game.town(9, 3, seat=1)
    automated, idle = game.unit("missionary", 3, 3), game.unit("missionary", 3, 3)
    chart_all(game)
    game.do(Automate(automated.id, "preach"))

    for _ in range(4):
        run_automation(game.world, 0, game.do)
        game.end_turn()

    assert list(game.of(open_town).centres.values()) == ["catholic"]
    assert idle.tile == game.tile(3, 3)


def test_a_spanish_explorer_on_another_errand_builds_a_centre_in_passing():
    game = Parish("catholic", "sunni", nations=("spain", "ming"))
    town = game.town(9, 3, seat=1)
    explorer = game.unit("explorer", 8, 3)
    chart_all(game)
    spain = player(game)
    spain.take(explorer)

    tend_faith(spain)

    assert list(game.of(town).centres.values()) == ["catholic"]


def test_a_missionary_seeks_out_no_settlement_that_is_not_on_its_chart():
    game = Parish("catholic", explored=False)
    game.town(20, 9, seat=1)
    missionary = game.unit("missionary", 3, 3)

    tend_faith(player(game))

    assert missionary.path == []


@pytest.mark.parametrize(("turn", "converts"), [(20, True), (130, False)])
def test_a_devout_computer_wins_a_rural_city_by_trade_while_victory_is_in_reach(turn, converts):
    game = Parish("catholic", "sunni", turn=turn)
    for y in (3, 9):
        game.town(3, y, urban="catholic", centres=["catholic"] * 3, tea=60)
    rival = game.town(9, 6, seat=1, people=8, urban="sunni", centres=["sunni"], rural=["sunni"] * 5)
    chart_all(game)
    game.employ(rival, *[""] * 8)
    measure_network(game.world, 0)

    send_caravans(player(game))
    game.end_turn(6)

    assert (game.of(rival).urban == "catholic") == converts


@pytest.mark.parametrize(
    ("aim", "others", "joins"), [("trade", 3, True), ("faith", 3, False), ("trade", 0, False)]
)
def test_a_computer_joins_its_peoples_religion_unless_either_may_win_by_faith(aim, others, joins):
    game = Parish("catholic", "sunni")
    game.town(20, 9, seat=2, urban="catholic")
    if others:
        game.town(20, 3, seat=2, people=others)
    game.town(3, 3, urban="sunni", centres=["sunni"] * 3)
    game.learn("theology")
    game.nation.influence = 60

    tend_faith(player(game, aim))
    negotiate(player(game, aim))

    assert any(asked.endeavour == "joining" for asked in game.world.state.questions) == joins


@pytest.mark.parametrize(("creed", "agrees"), [("orthodox", True), ("sunni", False)])
def test_a_computer_answers_an_endeavour_by_its_relations(creed, agrees):
    game = Parish("catholic", creed)
    game.world.ask(question := EndeavourProposed(0, 1, "shared_research", 80))

    assert answer_proposal(player(game), question).accept == agrees


@pytest.mark.parametrize(("loyal", "is_ready"), [(2, True), (3, False)])
def test_it_takes_up_the_card_for_joining_once_over_a_quarter_of_its_towns_have_turned(
    loyal, is_ready
):
    game = Parish("catholic", "sunni")
    game.town(9, 3, urban="sunni")
    for y in (3, 7, 11)[:loyal]:
        game.town(3, y, urban="catholic")
    game.learn("theology")

    keep_doctrine(player(game, "trade"))

    assert ("conversion" in believer(game.world, 0).beliefs) == is_ready


def test_a_computer_that_has_just_begun_a_war_must_be_paid_for_peace_and_gives_no_town_for_it():
    game = Parish()
    declare_war(game.world, 0, 1)
    game.town(3, 3, people=4)
    border = game.town(9, 3, people=2)
    game.world.nation(1).gold = 1000

    def agrees(offered, demanded):
        game.world.state.questions = [deal := Deal(0, 1, offered, demanded, peace=True)]
        return answer_deal(player(game, "empire", boldness=5), deal).accept

    assert not agrees(Terms(), Terms())
    assert agrees(Terms(1000), Terms())
    assert not agrees(Terms(1000), Terms(settlements=[border.id]))


def under_siege(tiles, **stock):
    """A city of three centres, and a rival's in the same land with so many rural tiles."""
    game = Parish("catholic", "sunni")
    game.pulpit = game.town(3, 3, urban="catholic", centres=["catholic"] * 3, **stock)
    game.store = game.town(3, 8, urban="catholic", centres=["catholic"])
    faith = {"urban": "sunni", "zeal": 10, "centres": ["sunni"], "rural": ["sunni"] * tiles}
    game.rival = game.town(11, 5, seat=1, people=8, **faith)
    game.employ(game.rival, *[""] * 8)
    chart_all(game)
    measure_network(game.world, 0)
    return game


def bound_for(game):
    return [convoy.haul.destination for convoy in convoys_of(game.world, 0)]


@pytest.mark.parametrize(("tiles", "is_sent"), [(1, True), (6, False)])
def test_no_cargo_goes_to_a_town_that_all_its_routes_could_not_win(tiles, is_sent):
    game = under_siege(tiles, tea=10, wool=60)

    send_caravans(player(game))

    assert bound_for(game) == [game.rival.id] * is_sent


def test_a_city_of_many_centres_and_no_goods_is_sent_some_to_trade_with():
    game = under_siege(1)
    game.store.stock["tea"] = 100

    send_caravans(player(game))

    assert bound_for(game) == [game.pulpit.id]


def test_a_wagon_of_the_supply_lines_is_turned_aside_to_open_a_route():
    game = under_siege(1, tea=60)
    send(game.world, launch(game.world, game.pulpit, "wagon", {"tea": 60}), game.store)
    game.settle()

    send_caravans(player(game))

    assert bound_for(game) == [game.rival.id]


@pytest.mark.parametrize(("turn", "builds"), [(20, True), (80, False)])
def test_missionaries_blessed_for_the_powers_spend_no_charge_on_foreign_towns(turn, builds):
    game = Parish("catholic", "sunni", turn=turn)
    game.town(3, 3, urban="catholic", centres=["catholic"] * 3)
    colony = game.town(9, 3, seat=1)
    chart_all(game)

    assert (colony.id in [field.id for field in fields(player(game, "trade"))]) is builds


@pytest.mark.parametrize(("cities", "has_line"), [(3, True), (4, False)])
def test_with_12_centres_at_home_the_devout_keep_its_goods_from_the_supply_lines(cities, has_line):
    game = Parish("catholic", "sunni", turn=20)
    for x, y in [(3, 3), (3, 8), (8, 3), (8, 8)][:cities]:
        game.town(x, y, urban="catholic", centres=["catholic"] * 3, wool=100)
    game.town(17, 5, seat=1, people=8, urban="sunni")
    chart_all(game)
    measure_network(game.world, 0)

    choose_markets(player(game))

    assert (order_for(game.world, 0, "jungle", "wool") is not None) is has_line
