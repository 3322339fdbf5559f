import pytest

from entrepot.systems.independence.state import Revolution
from entrepot.systems.land.nations import add_nation
from entrepot.systems.peoples.battles import plunder
from entrepot.systems.peoples.crown import weigh_loyalties
from entrepot.systems.peoples.daily_life import run_peoples
from entrepot.systems.peoples.events import PeopleDispersed, SidedWithCrown
from entrepot.systems.peoples.raids import raid, raid_chance
from entrepot.systems.war.attack import Attack, attack
from entrepot.systems.war.events import Battle
from tests.frontier import Frontier
from tests.scenario import LoadedDice

WALLS = ["stockade", "fort", "fortress"]
THEFT, BURN, SHIP, GOLD = range(4)


class HighDice(LoadedDice):
    def roll(self, low, high):
        return high


def let_attacker(game, win):
    game.world.streams["war"] = LoadedDice([]) if win else HighDice([])


def storm(game, win=True):
    let_attacker(game, win)
    game.do(Attack(game.unit("soldier", 5, 4).id, game.home.tile))


def strike(game, x, y, win):
    """Warriors attack the tile from the west."""
    warriors = game.warriors(x - 1, y)
    let_attacker(game, win)
    attack(game.world, warriors, game.tile(x, y))
    game.settle()
    return warriors


@pytest.mark.parametrize(("capital", "alarm"), [(False, 2 * 7), (True, 6 * 7)])
def test_attacking_a_village_alarms_its_nation_and_each_win_takes_a_size(capital, alarm):
    game = Frontier(capital=capital)

    storm(game)

    assert (game.alarm, game.home.grudges[0], game.home.size) == (alarm, 256, 4)


def test_attacking_warriors_in_the_open_alarms_once_and_half_their_arms_are_recovered():
    game = Frontier()
    game.warriors(9, 4, "mounted_warriors")
    let_attacker(game, win=True)
    game.roll(1)

    game.do(Attack(game.unit("soldier", 10, 4).id, game.tile(9, 4)))

    assert (game.alarm, game.stocks.lots, game.stocks.horses) == (7, 1, 25)


def test_a_village_of_one_is_destroyed_with_its_warriors_and_its_share_of_the_horses():
    game = Frontier(capital=True, alarm=60)
    game.village(12, 4).grudges[0] = 90
    game.home.size, game.stocks.herds, game.stocks.horses = 1, 4, 20
    game.warriors(2, 2)
    game.roll(1, 5)

    storm(game)

    assert game.home.tile not in game.world.village_at and not game.world.units_of(game.people)
    assert (game.stocks.herds, game.stocks.horses, game.regard().razed) == (2, 10, 1)
    assert game.alarm == 15
    assert [unit.treasure for unit in game.world.units_of(0) if unit.treasure] == [1000]


def test_a_nation_without_villages_is_out_and_a_mission_gives_a_convert_and_its_missionary():
    game = Frontier()
    game.home.size, game.home.mission = 1, 0
    game.roll(4, 2)

    storm(game)

    assert game.happened(PeopleDispersed) and game.world.nation(game.people).out
    people = {(unit.type, unit.profession) for unit in game.world.units_of(0)}
    assert {("colonist", "convert"), ("missionary", "free_colonist")} < people


@pytest.mark.parametrize(
    ("level", "capital", "nation", "rolls", "gold"),
    [
        ("camp", False, "england", (7,), 0),
        ("camp", False, "england", (1, 4), 400),
        ("camp", True, "england", (4,), 800),
        ("city", False, "spain", (1, 6), 9000),
        ("city", True, "england", (10,), 10_000),
        ("great_city", False, "england", (1, 2), 3200),
        ("great_city", True, "spain", (6,), 18_000),
    ],
)
def test_the_treasure_in_a_destroyed_village(level, capital, nation, rolls, gold):
    game = Frontier(level=level, capital=capital, nations=(nation, "france"))
    game.roll(*rolls)

    assert plunder(game.world, 0, game.home) == gold


def two_colonies(people=2, buildings=(), gold=0, **stock):
    game = Frontier(alarm=80, gold=gold)
    game.colony(13, 2, people=9)
    game.home.grudges[0] = 50
    return game, game.colony(9, 7, people=people, buildings=buildings, **stock)


def test_warriors_who_beat_the_stand_in_kill_a_worker_and_leave():
    game, colony = two_colonies()

    warriors = strike(game, 9, 7, win=True)

    assert (colony.population, game.alarm, game.home.grudges) == (1, 80 - 10 + 2, {})
    assert warriors.id not in game.world.state.units


def test_they_burn_a_colony_with_its_last_worker_and_take_its_arms():
    game, colony = two_colonies(people=1, muskets=5, horses=5)

    strike(game, 9, 7, win=True)

    assert colony.id not in game.world.state.settlements
    assert (game.alarm, game.stocks.lots, game.stocks.herds) == (30, 1, 1)


@pytest.mark.parametrize(
    ("loser", "winner", "herds"), [("soldier", "armed_braves", 0), ("dragoon", "mounted_braves", 1)]
)
def test_a_win_in_the_field_arms_or_mounts_the_warriors(loser, winner, herds):
    game = Frontier(alarm=80)
    game.unit(loser, 9, 4)

    assert strike(game, 9, 4, win=True).type == winner
    assert (game.stocks.herds, game.alarm) == (herds, 80 - 5 + 1)


@pytest.mark.parametrize(("walls", "times"), [(0, 11), (1, 8), (2, 5), (3, 2)])
def test_the_chance_that_a_loss_at_a_colony_is_a_raid(walls, times):
    game, colony = two_colonies(buildings=WALLS[:walls])

    assert raid_chance(game.world, colony) == (times, 13)


def test_beaten_raiders_steal_up_to_half_of_a_good():
    game, colony = two_colonies(muskets=100, ore=9)
    game.roll(2, 11, THEFT, 0, 50)

    strike(game, 9, 7, win=False)

    assert (colony.stock, game.stocks.lots, game.alarm) == ({"muskets": 50, "ore": 9}, 2, 76)


def test_raiders_burn_the_top_tier_but_no_wall_starting_house_or_line_being_upgraded():
    game, colony = two_colonies(buildings=["stockade", "docks", "church", "cathedral"])
    colony.project = "drydock"
    before = set(colony.buildings)
    game.roll(BURN, 4)

    raid(game.world, game.people, colony)

    assert (before - set(colony.buildings), game.alarm) == ({"cathedral"}, 68)


def test_raiders_damage_a_ship_or_take_gold():
    game, colony = two_colonies(gold=1200)
    ship = game.unit("caravel", 9, 7)
    game.roll(SHIP, GOLD, 2 * 1200 // 12 + 10)

    raid(game.world, game.people, colony)
    raid(game.world, game.people, colony)

    assert ship.repair and (game.nation.gold, game.alarm) == (990, 80 - 16 - 8)


@pytest.mark.parametrize(
    ("alarm", "grudge", "prey", "attacked"),
    [
        (25, 0, "treasure", False),
        (26, 0, "treasure", True),
        (26, 0, "soldier", False),
        (26, 32, "soldier", True),
        (26, 127, "colony", False),
        (0, 128, "colony", True),
        (80, 0, "colony", True),
    ],
)
def test_whom_warriors_attack(alarm, grudge, prey, attacked):
    game = Frontier(alarm=alarm, nations=("england",))
    game.home.grudges[0], game.home.next_visit = grudge, 100
    game.colony(7, 4, people=1) if prey == "colony" else game.unit(prey, 7, 4)
    game.warriors(6, 4)

    run_peoples(game.world)

    assert any(isinstance(event, Battle) for event in game.settle()) == attacked


def test_two_armed_units_beside_a_village_provoke_it():
    game = Frontier()
    game.warriors()
    game.unit("soldier", 5, 4)
    game.unit("soldier", 5, 5)

    run_peoples(game.world)

    assert any(isinstance(event, Battle) for event in game.settle())


def test_peaceful_warriors_stay_within_two_tiles_of_home():
    game = Frontier()
    warriors = game.warriors()
    seen = set()

    for game.world.state.turn in range(200):
        run_peoples(game.world)
        seen.add(game.world.grid.steps(warriors.tile, game.home.tile))

    assert max(seen) == 2


def test_a_village_replaces_its_warriors_first_and_then_grows():
    game = Frontier(capital=True)
    game.stocks.lots, game.stocks.horses = 5, 60

    for _ in range(20 // 5):
        run_peoples(game.world)
    assert [unit.type for unit in game.world.units_of(game.people)] == ["mounted_warriors"]
    assert (game.home.size, game.stocks.horses) == (5, 10)
    for _ in range(30):
        run_peoples(game.world)
    assert game.home.size == 7


def test_herds_breed_up_to_the_nations_pasture():
    game = Frontier()
    game.warriors(kind="mounted_braves")
    game.stocks.herds, game.stocks.horses = 4, 55

    run_peoples(game.world)
    assert game.stocks.horses == 59
    run_peoples(game.world)
    assert game.stocks.horses == 50 + 2 * 5


@pytest.mark.parametrize(("alarm", "razed", "sides"), [(24, 0, False), (25, 0, True), (0, 1, True)])
def test_an_aggrieved_nation_may_side_with_the_crown_once(alarm, razed, sides):
    game = Frontier(alarm=alarm)
    crown = add_nation(game.world, "crown", "The Crown", "crown")
    game.world.state.independence.revolutions.append(Revolution(0, crown.seat, 1700))
    game.regard().razed, game.home.mission, game.stocks.lots, game.stocks.herds = razed, 0, 3, 3
    game.roll()

    weigh_loyalties(game.world, game.people)
    weigh_loyalties(game.world, game.people)

    assert game.settle().count(SidedWithCrown(0, game.people)) == sides
    if sides:
        assert (game.alarm, game.home.mission) == (100, -1)
        assert (game.stocks.lots, game.stocks.herds, game.stocks.horses) == (4, 1, 25)
