import pytest

from entrepot.kernel.land import DEPLETED
from entrepot.systems.settlements.events import ColonistStarved, FoodLow
from entrepot.systems.settlements.liberty import morale, rebel_percent, ring_bells
from entrepot.systems.settlements.production import production
from entrepot.systems.settlements.subsidy import subsidy
from entrepot.systems.settlements.workers import AssignWork
from tests.scenario import Scenario

MILL = ["weavers_shop", "textile_mill"]
HILLS = "hhh hhh hhh"


def made_by(professions, job, buildings=(), human=True, **stock):
    game = Scenario(HILLS, human=human)
    colony = game.colony(1, 1, people=professions, buildings=buildings, **stock)
    game.employ(colony, *[job] * len(professions))
    return production(game.world, colony)


@pytest.mark.parametrize(
    ("profession", "cloth"),
    [("petty_criminal", 3), ("indentured_servant", 6), ("free_colonist", 9), ("master_weaver", 18)],
)
def test_a_textile_mill_makes_three_cloth_of_two_cotton(profession, cloth):
    made = made_by([profession], "cloth", MILL, cotton=50)

    assert (made.net("cloth"), made.net("cotton")) == (cloth, -cloth * 2 // 3)


def test_a_workshop_short_of_input_uses_what_there_is():
    assert made_by(["master_weaver"], "cloth", cotton=4).net("cloth") == 4
    assert made_by(["master_weaver"], "cloth", MILL, cotton=5).net("cloth") == 7


def test_a_computers_workshops_never_run_short_but_its_carpenters_do():
    assert made_by(["master_weaver"], "cloth", human=False).net("cloth") == 6
    assert made_by(["master_carpenter"], "hammers", human=False, lumber=1).net("hammers") == 1


def test_this_turns_ore_becomes_tools_and_then_muskets():
    game = Scenario(HILLS)
    colony = game.colony(1, 1, people=2, buildings=["armory"])
    game.employ(colony, "muskets", "tools")

    made = production(game.world, colony)

    assert [made.net(good) for good in ("ore", "tools", "muskets")] == [4 - 3, 0, 3]


def test_a_lumber_mill_doubles_hammers():
    assert made_by(["master_carpenter"], "hammers", ["lumber_mill"], lumber=50).net("hammers") == 12


def test_crosses_are_the_preachers_and_one_for_each_tier_of_church():
    assert made_by(["firebrand_preacher"], "crosses", ["church", "cathedral"]).net("crosses") == 15


@pytest.mark.parametrize(
    ("buildings", "bells"),
    [([], 19), (["printing_press"], 28), (["printing_press", "newspaper"], 38)],
)
def test_three_elder_statesmen(buildings, bells):
    assert made_by(["elder_statesman"] * 3, "bells", buildings).net("bells") == bells


def test_twelve_tories_on_viceroy_cost_two_a_worker():
    game = Scenario(difficulty="viceroy")
    colony = game.colony(5, 4, people=["master_weaver"] + ["free_colonist"] * 11, cotton=50)
    game.employ(colony, "cloth")

    assert morale(game.world, colony).total == -2
    assert production(game.world, colony).net("cloth") == 2


def test_a_new_colony_with_four_bells():
    game = Scenario()
    colony = game.colony(5, 4)
    game.employ(colony, "bells")
    seen = []
    for _ in range(2):
        game.end_turn()
        seen.append((colony.rebel_bells, colony.bell_divisor, rebel_percent(game.world, colony)))

    assert seen == [(4, 199, 2), (8, 198, 4)]


def test_the_liberty_bonus_moves_one_step_a_turn_and_is_kept_down_to_95():
    game = Scenario()
    colony = game.colony(5, 4)
    bonuses = []
    for share in (100, 100, 97, 90, 40):
        colony.bell_divisor, colony.rebel_bells = 6400, 64 * share
        ring_bells(game.world, colony, 2)
        bonuses.append(colony.liberty_bonus)

    assert bonuses == [1, 2, 2, 1, 0]


@pytest.mark.parametrize(
    ("ground", "people", "buildings", "food", "foals"),
    [
        ("ggg gfg ggg", ["free_colonist"] * 3, [], 11, 3),
        ("sss sfs sss", ["expert_farmer"] * 3, [], 20, 4),
        ("sss sfs sss", ["expert_farmer"] * 3, ["stable"], 20, 6),
    ],
)
def test_sixty_horses_in_a_colony_of_three(ground, people, buildings, food, foals):
    game = Scenario(ground)
    made = production(game.world, game.colony(1, 1, people=people, buildings=buildings, horses=60))

    assert (made.output("food"), made.net("horses")) == (food, foals)


def test_200_food_make_a_colonist():
    game = Scenario()
    colony = game.colony(5, 4, food=195)

    game.end_turn()

    assert colony.stock["food"] == 195 + 8 - 2 - 200
    assert [unit.type for unit in game.world.units_at(colony.tile)] == ["colonist"]


def test_hunger_kills_only_in_a_turn_that_began_without_food():
    game = Scenario("*** *** ***")
    colony = game.colony(1, 1, people=2, food=3)

    game.end_turn()
    assert colony.population == 2
    assert game.happened(FoodLow)

    game.end_turn(2)
    assert len(game.happened(ColonistStarved)) == 2
    assert not game.world.state.settlements


def test_nobody_starves_on_discoverer_before_1520():
    game = Scenario("*** *** ***", difficulty="discoverer")
    colony = game.colony(1, 1, people=3)

    game.end_turn(10)

    assert colony.population == 3


def test_excess_is_lost_but_food_has_no_limit():
    game = Scenario()
    colony = game.colony(5, 4, buildings=["warehouse"], furs=250, food=150)

    game.end_turn()

    assert (colony.stock["furs"], colony.stock["food"]) == (200, 156)


def test_a_silver_deposit_is_depleted_when_the_counter_reaches_50():
    game = Scenario("... ..^ ...")
    mine = game.mark(2, 1, resource="silver_deposit")
    colony = game.colony(1, 1)
    game.do(AssignWork(colony.id, colony.colonists[0].id, "silver", mine))
    colony.depletion = 49
    game.load_dice("mines", 4, 3)  # 3 chances in 4

    game.end_turn()
    assert not game.world.map.features[mine] & DEPLETED
    game.end_turn()

    assert game.world.map.features[mine] & DEPLETED
    assert (colony.depletion, game.world.map.resource[mine]) == (0, 0)
    assert not game.nation.chart.resource[mine]


@pytest.mark.parametrize(
    ("difficulty", "gold"),
    [
        ("discoverer", 0),
        ("explorer", 120),
        ("conquistador", 240),
        ("governor", 540),
        ("viceroy", 960),
    ],
)
def test_a_computer_seats_gold_with_ten_colonies_in_1750(difficulty, gold):
    assert subsidy(Scenario(difficulty=difficulty, turn=408).world, colonies=10) == gold
