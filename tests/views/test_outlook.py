"""What the colony screen promises is what the next turn delivers."""

import msgspec
import pytest

from entrepot.kernel import words
from entrepot.systems.advances.views import advances_view
from entrepot.systems.cities.urban import NoCitizenToSpare
from entrepot.systems.europe.exports import SetExport
from entrepot.systems.europe.rushing import RushProject
from entrepot.systems.europe.views.hiring import hiring_view
from entrepot.systems.settlements.events import BuildingCompleted
from entrepot.systems.settlements.projects import SetProject
from entrepot.systems.settlements.views.colonist import colonist_view
from entrepot.systems.settlements.views.colony import colony_view
from entrepot.systems.settlements.workers import AssignWork
from tests.scenario import Scenario
from tests.three_lands import ThreeLands


def store_of(game, colony, good):
    return next(each for each in colony_view(game.world, 0, colony.id).stores if each.good == good)


def bench_of(game, colony, job):
    bench = next(each for each in colony_view(game.world, 0, colony.id).premises if each.job == job)
    return [worker.output.total for worker in bench.workers]


@pytest.mark.parametrize("tools", [0, 50])
def test_a_bought_project_keeps_its_tools_from_the_gunsmith(tools):
    england = Scenario(gold=10_000)
    colony = england.colony(3, 3, people=8, buildings=["armory"], food=100, tools=tools)
    england.employ(colony, "muskets")
    england.do(SetProject(colony.id, "magazine"))
    england.do(RushProject(colony.id))
    shown = colony_view(england.world, 0, colony.id).construction.project

    assert (shown.turns, shown.tools_short, bench_of(england, colony, "muskets")) == (1, 0, [0])
    england.end_turn()

    assert [each.building for each in england.happened(BuildingCompleted)] == ["magazine"]


def test_a_bought_project_keeps_its_tools_from_the_custom_house():
    england = Scenario(gold=20_000)
    built = ["custom_house", "stockade"]
    colony = england.colony(3, 3, people=4, buildings=built, food=100)
    england.do(SetExport(colony.id, "tools", True))
    england.do(SetProject(colony.id, "fort"))
    england.do(RushProject(colony.id))

    england.end_turn()

    assert "fort" in colony.buildings


def test_a_bought_settler_is_finished_though_settlers_grow_dearer():
    england = ThreeLands(gold=10_000)
    city = england.colony(2, 2, people=3)
    england.colony(12, 3)
    england.do(SetProject(city.id, "settler"))
    england.do(RushProject(city.id))
    england.colony(16, 3)

    england.end_turn()

    assert [unit.type for unit in england.world.units_of(0)] == ["settler"]


def test_a_project_that_would_be_given_up_is_neither_promised_nor_sold():
    england = ThreeLands(gold=10_000)
    england.capital.project = "settler"

    shown = colony_view(england.world, 0, england.capital.id).construction.project

    assert shown.obstacle == words(england.world, NoCitizenToSpare())
    assert england.refusal(RushProject(england.capital.id)) == NoCitizenToSpare()


def test_a_warehouse_that_is_finished_makes_room_for_that_turns_furs():
    england = Scenario()
    colony = england.colony(3, 3, people=["expert_fur_trapper"], furs=100, food=50)
    england.do(AssignWork(colony.id, colony.colonists[0].id, "furs", england.tile(2, 2)))
    england.do(SetProject(colony.id, "warehouse"))
    assert store_of(england, colony, "furs").change.total == 0
    colony.hammers = england.world.rules.buildings["warehouse"].hammers

    # Mixed forest gives 3 furs, and an expert twice that.
    assert store_of(england, colony, "furs").change.total == 6
    england.end_turn()
    assert colony.stock["furs"] == 106


@pytest.mark.parametrize(("sugar", "rum"), [(0, [0, 0]), (4, [2, 2]), (6, [3, 3])])
def test_benches_share_the_input_that_there_is(sugar, rum):
    england = Scenario()
    colony = england.colony(3, 3, people=2, food=50, sugar=sugar)
    england.employ(colony, "rum")
    jobs = colonist_view(england.world, 0, colony.id, colony.colonists[1].id).jobs
    assert next(each.output.total for each in jobs if each.job == "rum") == rum[1]

    england.employ(colony, "rum", "rum")

    assert bench_of(england, colony, "rum") == rum
    england.end_turn()
    assert colony.stock.get("rum", 0) == sum(rum)


def test_crosses_that_the_docks_outweigh_are_shown_as_falling():
    england = Scenario()
    england.colony(3, 3, buildings=["church"], food=50)
    port = england.world.state.europe.ports[0]
    port.had_immigrant = True
    for _ in range(3):
        england.unit("colonist")

    shown = hiring_view(england.world, 0)

    # The colony and its church make one each, and each idler costs two.
    assert (shown.crosses_a_turn.total, shown.turns_to_immigrant) == (2 - 3 * 2, None)
    england.end_turn()
    assert shown.crosses_next_turn == port.crosses == 2


def test_no_growth_is_promised_while_the_custom_house_sells_the_food():
    england = Scenario()
    colony = england.colony(3, 3, buildings=["custom_house"], food=20)
    england.do(SetExport(colony.id, "food", False))
    assert colony_view(england.world, 0, colony.id).growth.turns

    england.do(SetExport(colony.id, "food", True))

    assert colony_view(england.world, 0, colony.id).growth.turns is None


def test_advances_come_one_a_turn_however_much_is_saved():
    england = Scenario(ruleset="exploration")
    england.nation.culture = 100_000

    turns = {
        each.id: each.turns for tree in advances_view(england.world, 0) for each in tree.advances
    }

    assert [turns[each] for each in ("piety", "theology", "evangelism")] == [1, 2, 3]


def test_a_forecast_changes_nothing_and_knows_no_roll_to_come():
    shown = []
    for seed in range(8):
        england = Scenario(seed=seed, difficulty="viceroy")
        colony = england.colony(3, 3, people=["master_distiller", "master_weaver"], sugar=50)
        england.employ(colony, "rum", "bells")
        before = msgspec.json.encode(england.world.state)

        shown.append(colony_view(england.world, 0, colony.id))

        assert msgspec.json.encode(england.world.state) == before
    assert all(each == shown[0] for each in shown)


@pytest.mark.parametrize(("held", "after"), [(0, 10), (95, 100)])
def test_a_gathering_is_foreseen_as_far_as_there_is_room(held, after):
    england = ThreeLands(turn=4)
    outpost = england.colony(12, 3, buildings=["warehouse"], silk=100 + held)
    england.world.map.deposit[england.tile(13, 3)] = england.world.rules.deposit_ids.index("silk")
    outpost.city.improvements.append(england.tile(13, 3))
    stores = colony_view(england.world, 0, outpost.id).stores
    silk = next(store for store in stores if store.good == "silk")

    england.end_turn()

    assert silk.tons + silk.change.total == outpost.stock["silk"] == 100 + after
