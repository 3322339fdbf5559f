import msgspec
import pytest

from entrepot.game.commands import apply
from entrepot.game.new_game import new_game
from entrepot.game.setup import Setup
from entrepot.kernel import World
from entrepot.kernel.cursor import awaited
from entrepot.kernel.state import saved_state
from entrepot.rivals.economy.freight import shortfall
from entrepot.rivals.economy.settling import settle
from entrepot.rivals.tasks import play_turn, run_automation
from entrepot.systems.cities.happiness import housing
from entrepot.systems.europe.events import PortSale
from entrepot.systems.europe.play import business
from entrepot.systems.land.sight import is_explored
from entrepot.systems.settlements.founding import SetGovernor
from entrepot.systems.settlements.play.building import building_requests
from entrepot.systems.settlements.play.ferries import book_if_quicker
from entrepot.systems.settlements.production import production
from entrepot.systems.settlements.projects import SetProject
from entrepot.systems.units.commands import Automate
from entrepot.systems.units.play.nearby import MOST_WEIGHED, nearby
from entrepot.systems.units.play.player import Player
from entrepot.systems.units.roster import embark
from tests.scenario import Scenario, rules_of
from tests.systems.cities.home import homeland


def automate(game):
    run_automation(game.world, 0, game.do)


def test_a_landing_party_founds_a_port():
    game = Scenario()
    ship = game.unit("caravel", 11, 3)
    embark(game.world, game.unit("soldier"), ship)

    for _ in range(8):
        game.autoplay()
        game.autoplay(1)

    assert game.world.colonies_of(0)


def test_a_governor_feeds_everyone_and_puts_an_expert_to_his_trade():
    game = Scenario()
    colony = game.colony(5, 4, people=["master_weaver", *["free_colonist"] * 4], cotton=100)
    game.employ(colony, "", "", "", "", "")
    game.do(SetGovernor(colony.id, "trade"))

    automate(game)

    assert colony.colonists[0].job == "cloth"
    assert all(colonist.job for colonist in colony.colonists)
    assert production(game.world, colony).net("food") >= 0


def test_a_governors_focus_shows_in_the_jobs():
    def output(focus, made):
        game = Scenario()
        colony = game.colony(3, 3, people=6, lumber=100)
        game.employ(colony, *[""] * 6)
        game.do(SetGovernor(colony.id, focus))
        automate(game)
        return production(game.world, colony).output(made)

    assert output("liberty", "bells") > output("growth", "bells")
    assert output("growth", "food") > output("liberty", "food")
    assert output("production", "hammers") > output("growth", "hammers")


def test_a_governor_finishes_the_building_that_a_person_chose_and_leaves_other_colonies_alone():
    game = Scenario()
    governed, own = game.colony(7, 3, people=3), game.colony(3, 5, people=2)
    game.employ(own, "", "")
    game.do(SetProject(governed.id, "stable"))
    game.do(SetGovernor(governed.id, "production"))

    automate(game)

    assert governed.project == "stable"
    assert [colonist.job for colonist in own.colonists] == ["", ""]


def test_an_automated_ship_sells_a_colonys_goods_and_spends_nothing():
    game = Scenario()
    game.colony(7, 3, furs=100, coats=100)
    game.do(Automate(game.unit("caravel", 10, 3).id, "ship"))

    for _ in range(8):
        automate(game)
        game.end_turn()

    sales = game.happened(PortSale)
    assert {sale.good for sale in sales} >= {"furs", "coats"}
    assert game.nation.gold == sum(sale.net for sale in sales)


def test_an_explorer_charts_its_island_and_then_asks_for_orders():
    game = Scenario(explored=False)
    scout = game.unit("scout", 4, 3)
    game.do(Automate(scout.id, "explore"))

    for _ in range(12):
        automate(game)
        game.end_turn()

    assert all(
        is_explored(game.world, 0, game.tile(x, y)) for x in range(1, 8) for y in range(1, 7)
    )
    assert scout.automation == ""


def test_what_lies_under_the_fog_does_not_change_the_first_orders():
    def first_orders(hidden_terrain):
        world = new_game(rules_of("classic"), Setup(seed=4, size="small"))
        state = msgspec.json.decode(msgspec.json.encode(world.state), type=saved_state())
        for tile in range(world.grid.size):
            if not world.terrain(tile).water and not is_explored(world, 0, tile):
                state.map.terrain[tile] = world.rules.terrain_ids.index(hidden_terrain)
        world, orders = World(state, world.rules), []
        play_turn(world, 0, lambda c: orders.append(c) or apply(world, awaited(world), c))
        return orders

    assert first_orders("plains")[0] == first_orders("mountains")[0]


def test_a_colony_without_timber_is_brought_lumber_for_its_project():
    def lumber_wanted(x, y):
        game = Scenario()
        colony = game.colony(x, y)
        game.do(SetProject(colony.id, "stable"))
        return shortfall(Player(game.world, 0, game.do, None), colony)["lumber"]

    assert (lumber_wanted(7, 4), lumber_wanted(1, 2)) == (100, 0)


def governed(game, colony, focus, turns):
    game.do(SetGovernor(colony.id, focus))
    for _ in range(turns):
        automate(game)
        game.end_turn()
        yield


def island(ground, timber):
    rows = [ground * 6] * 2 + [ground * 4 + timber + ground] + [ground * 6] * 3
    return "\n".join(["~" * 12 + "==", *(f"~{row}~~~~~==" for row in rows), "~" * 12 + "=="])


@pytest.mark.parametrize("focus", ["growth", "trade"])
def test_a_governor_builds_docks_where_the_fields_barely_feed(focus):
    game = Scenario(island("h", "c"), mod={"europe": {"tax": {"from_turn": 10_000}}})
    colony = game.colony(6, 3, people=3)

    assert any("docks" in colony.buildings for _ in governed(game, colony, focus, 45))
    assert colony.population == 3


@pytest.mark.parametrize("focus", ["growth", "trade"])
def test_a_governor_grows_a_city_only_as_it_houses_it(focus):
    game = Scenario(island(".", "f"), ruleset="exploration")
    game.land(game.nation.homeland)
    game.colony(1, 6, seat=1)
    city = game.colony(4, 3, people=6)
    first_housing = housing(game.world, city).total

    for _ in governed(game, city, focus, 60):
        assert city.population <= housing(game.world, city).total

    assert city.population > first_housing


@pytest.mark.parametrize(
    ("kind", "goal", "sails"),
    [("colonist", 5, False), ("colonist", 15, True), ("dragoon", 15, False)],
)
def test_a_unit_in_harbour_waits_for_a_ship_only_for_a_walk_of_many_turns(kind, goal, sails):
    game = Scenario(f"{'~' * 18}== ~{'.' * 16}~== {'~' * 18}==")
    game.colony(1, 1)
    unit, player = game.unit(kind, 1, 1), Player(game.world, 0, game.do, None)
    tile = game.tile(goal, 1)

    assert book_if_quicker(player, unit, tile, tile) == sails
    assert player.rides == ({unit.id: tile} if sails else {})


def test_a_custom_house_is_wished_for_once_and_more_where_goods_pile_up():
    def wished(**stock):
        game = Scenario()
        colony, player = game.colony(7, 3, **stock), Player(game.world, 0, game.do, None)
        requests = [*building_requests(player, colony), *business.project_requests(player, colony)]
        (worth,) = [request.worth for request in requests if request.project == "custom_house"]
        return worth

    assert wished(cloth=100) > wished() > 0


def test_a_unit_weighs_only_the_nearest_of_many_places():
    game = Scenario("." * (MOST_WEIGHED + 5))
    places = [game.unit("colonist", x, 0) for x in range(MOST_WEIGHED + 5)]
    player = Player(game.world, 0, game.do, None)

    assert nearby(player, places, places[-1].tile) == places[5:]


@pytest.mark.parametrize(("turn", "joins"), [(150, False), (198, True)])
def test_idle_people_crowd_into_a_full_city_only_for_the_last_census(turn, joins):
    game = homeland(human=False, turn=turn)
    city = game.colony(4, 4, people=20, food=500)
    game.unit("colonist", 4, 4)

    settle(Player(game.world, 0, game.do, lambda _: None))

    assert city.population == 20 + joins


def test_a_game_with_no_last_turn_has_no_last_census_on_its_first():
    game = Scenario(human=False, turn=0)
    colony = game.colony(4, 4, people=20, food=500)
    game.unit("colonist", 4, 4)

    settle(Player(game.world, 0, game.do, lambda _: None))

    assert colony.population == 20
