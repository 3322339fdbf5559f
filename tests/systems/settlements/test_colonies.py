import pytest

from entrepot.kernel.refusals import NotEnoughGoods
from entrepot.systems.settlements.equipment import (
    Besieged,
    Equip,
    LeaveSettlement,
    NeedsChurch,
    WallsNeedKeeping,
)
from entrepot.systems.settlements.events import LessonWasted
from entrepot.systems.settlements.founding import BadName, BadSite, FoundSettlement, site_warnings
from entrepot.systems.settlements.projects import (
    Locked,
    NeedsBuilding,
    NeedsPopulation,
    NeedsWater,
    SetProject,
    SetQueue,
)
from entrepot.systems.settlements.siege import is_blockaded
from entrepot.systems.settlements.stores import LoadCargo
from entrepot.systems.settlements.workers import (
    AssignWork,
    CannotTeach,
    TileUnavailable,
    WorkplaceFull,
)
from entrepot.systems.units.cargo import NoRoom
from tests.scenario import Scenario, rules_of


@pytest.mark.parametrize(
    ("turn", "date"), [(107, "1599"), (109, "Autumn 1600"), (308, "Spring 1700")]
)
def test_a_year_has_two_turns_from_1600(turn, date):
    assert rules_of("classic").calendar.date(turn) == date


def test_the_founder_farms_and_hands_in_the_muskets():
    game = Scenario()

    game.do(FoundSettlement(game.unit("soldier", 7, 3).id))

    [colony] = game.world.settlements_of(0)
    assert (colony.colonists[0].job, colony.stock, colony.project) == (
        "food",
        {"muskets": 50},
        "docks",
    )
    assert not game.world.units_of(0)


def test_no_colony_on_mountains_by_the_pole_or_beside_another():
    game = Scenario("..... .^... ..... .....")
    game.colony(3, 2, seat=1)

    for x, y in ((1, 1), (0, 0), (2, 2)):
        assert isinstance(game.refusal(FoundSettlement(game.unit("colonist", x, y).id)), BadSite)


@pytest.mark.parametrize("name", [" ", "a\nb", "x" * 33])
def test_a_name_must_be_short_and_printable(name):
    game = Scenario()

    assert game.refusal(FoundSettlement(game.unit("colonist", 7, 3).id, name)) == BadName(32)


def test_beginners_are_warned_of_more_than_a_missing_port():
    drawing = "ddd ddd ddd"

    assert len(site_warnings(Scenario(drawing).world, 4)) == 1
    assert len(site_warnings(Scenario(drawing, difficulty="explorer").world, 4)) == 3


def test_water_needs_docks_and_a_tile_serves_one_colony():
    game = Scenario()
    colony, neighbour = game.colony(7, 3), game.colony(5, 3)
    game.do(AssignWork(neighbour.id, neighbour.colonists[0].id, "food", game.tile(6, 4)))
    worker = colony.colonists[0].id

    for job, tile in (("fish", game.tile(8, 3)), ("food", game.tile(6, 4))):
        assert isinstance(game.refusal(AssignWork(colony.id, worker, job, tile)), TileUnavailable)


def test_a_workplace_holds_three():
    game = Scenario()
    colony = game.colony(5, 4, people=4)
    game.employ(colony, "bells", "bells", "bells")

    assert game.refusal(AssignWork(colony.id, colony.colonists[3].id, "bells")) == WorkplaceFull(3)


def test_taking_a_worked_tile_swaps_the_two_jobs():
    game = Scenario()
    colony = game.colony(5, 4, people=2)
    game.employ(colony, "bells")
    statesman, farmer = colony.colonists

    game.do(AssignWork(colony.id, statesman.id, "cotton", farmer.tile))

    assert (statesman.job, farmer.job) == ("cotton", "bells")


def test_a_pioneer_draws_tools_in_twenties_and_the_change_ends_the_turn():
    game = Scenario()
    colony, unit = game.colony(5, 4, tools=75), game.unit("soldier", 5, 4)

    game.do(Equip(unit.id, "pioneer"))

    assert (unit.tools, unit.moves, colony.stock) == (60, 0, {"tools": 15, "muskets": 50})
    assert game.refusal(Equip(unit.id, "dragoon")) == NotEnoughGoods("horses", 50, 0)


def test_only_a_jesuit_is_a_missionary_without_a_church():
    game = Scenario()
    game.colony(5, 4)
    jesuit = game.unit("colonist", 5, 4, profession="jesuit_missionary")

    assert game.refusal(Equip(game.unit("colonist", 5, 4).id, "missionary")) == NeedsChurch()
    assert game.refusal(Equip(jesuit.id, "missionary")) is None


def test_walls_keep_three_people_and_otherwise_the_last_to_leave_abandons():
    game = Scenario()
    walled, small = game.colony(5, 4, people=3, buildings=["stockade"]), game.colony(7, 2)

    assert game.refusal(LeaveSettlement(walled.id, walled.colonists[0].id)) == WallsNeedKeeping(3)
    game.do(LeaveSettlement(small.id, small.colonists[0].id))
    assert list(game.world.settlements_of(0)) == [walled]


def test_under_siege_colonists_leave_only_armed():
    game = Scenario()
    colony = game.colony(5, 4, people=2, muskets=50)
    game.unit("soldier", 4, 4, seat=1)
    leaver = colony.colonists[0].id

    assert game.refusal(LeaveSettlement(colony.id, leaver)) == Besieged()
    assert game.refusal(LeaveSettlement(colony.id, leaver, "soldier")) is None


def test_a_warship_blockades_from_five_steps_by_sea():
    game = Scenario()
    colony = game.colony(7, 3)
    game.unit("frigate", 13, 3, seat=1)
    game.unit("galleon", 8, 3, seat=1)
    assert not is_blockaded(game.world, colony)

    game.unit("privateer", 12, 3, seat=1)
    assert is_blockaded(game.world, colony)


def test_a_hold_takes_one_good():
    game = Scenario()
    game.colony(7, 3, furs=100, ore=100)
    ship = game.unit("caravel", 7, 3, sugar=1, furs=30)

    assert game.refusal(LoadCargo(ship.id, "ore", 1)) == NoRoom(ship.id)
    game.do(LoadCargo(ship.id, "furs", 70))
    assert ship.cargo["furs"] == 100


def test_each_project_says_what_it_lacks():
    game = Scenario()
    colony = game.colony(4, 4, people=2, buildings=["weavers_shop"])

    assert game.refusal(SetProject(colony.id, "stockade")) == NeedsPopulation(3)
    assert game.refusal(SetProject(colony.id, "fort")) == NeedsBuilding("stockade")
    assert game.refusal(SetProject(colony.id, "docks")) == NeedsWater("shore")
    assert isinstance(game.refusal(SetProject(colony.id, "textile_mill")), Locked)


def test_a_project_waits_for_tools_and_loses_its_spare_hammers():
    game = Scenario()
    colony = game.colony(5, 4, tools=19)
    colony.hammers = 100
    game.do(SetProject(colony.id, "weavers_shop"))
    game.do(SetQueue(colony.id, ["fort", "wagon_train"]))
    game.end_turn()
    assert "weavers_shop" not in colony.buildings

    colony.stock["tools"] = 25
    game.end_turn()

    assert "weavers_shop" in colony.buildings
    assert (colony.hammers, colony.stock["tools"]) == (0, 5)
    assert (colony.project, colony.queue) == ("wagon_train", ["fort"])


def test_a_unit_project_repeats():
    game = Scenario()
    colony = game.colony(5, 4)
    colony.hammers = 39
    game.do(SetProject(colony.id, "wagon_train"))

    game.end_turn()

    assert [unit.type for unit in game.world.units_of(0)] == [colony.project] == ["wagon_train"]


@pytest.mark.parametrize(
    ("pupil", "becomes"),
    [
        ("petty_criminal", "indentured_servant"),
        ("indentured_servant", "free_colonist"),
        ("free_colonist", "expert_farmer"),
    ],
)
def test_a_farmers_lesson_takes_four_turns(pupil, becomes):
    game = Scenario()
    colony = game.colony(5, 4, people=["expert_farmer", pupil], buildings=["schoolhouse"])
    game.do(AssignWork(colony.id, colony.colonists[0].id, "teacher"))

    game.end_turn(3)
    assert colony.colonists[1].profession == pupil
    game.end_turn()

    assert colony.colonists[1].profession == becomes


def test_a_schoolhouse_teaches_no_craft_and_a_lesson_without_pupils_is_wasted():
    game = Scenario()
    colony = game.colony(5, 4, people=["master_weaver", "expert_farmer"], buildings=["schoolhouse"])
    weaver, farmer = colony.colonists
    assert game.refusal(AssignWork(colony.id, weaver.id, "teacher")) == CannotTeach("master_weaver")

    game.do(AssignWork(colony.id, farmer.id, "teacher"))
    game.end_turn(4)

    assert game.happened(LessonWasted)


def test_learning_by_doing_needs_a_nation_without_that_expert():
    game = Scenario()
    colony = game.colony(5, 4, people=2, food=10)
    for colonist in colony.colonists:
        game.do(AssignWork(colony.id, colonist.id, "cotton", colonist.tile))
    game.load_dice("schools", 1, 1)

    game.end_turn()

    assert [c.profession for c in colony.colonists] == ["master_cotton_planter", "free_colonist"]


def test_a_nation_that_has_used_its_names_takes_them_again_with_a_prefix_and_then_a_number():
    names = {"england": {"settlement_names": ["Salem", "New Haven"], "city_names": ["York"]}}
    england = Scenario(mod={"nations": names, "settlements": {"name_prefixes": ["New"]}})

    founded = [england.colony(x, y).name for x in (1, 4, 7) for y in (1, 5)]

    assert founded == ["Salem", "New Haven", "York", "New Salem", "New York", "Salem 2"]
