import pytest

from entrepot.systems.war.naval import escape_chance, sinking_chance
from entrepot.systems.war.odds import assess
from tests.scenario import Scenario
from tests.systems.war.arena import natives, revolt, set_rebels, strengths, village

FORTRESS = ["stockade", "fort", "fortress"]


@pytest.fixture
def game():
    return Scenario(human=False)


def test_a_veteran_dragoon_against_a_fortified_soldier_behind_a_stockade(game):
    game.colony(4, 3, seat=1, buildings=["stockade"])
    game.unit("soldier", 4, 3, seat=1).orders = "fortified"
    dragoon = game.unit("dragoon", 5, 3, profession="veteran_soldier")

    odds = assess(game.world, dragoon, game.tile(4, 3))

    assert odds.attacker.strength.parts == {"dragoon": 24, "veteran": 12, "attacking": 18}
    assert odds.defender.strength.parts == {"soldier": 16, "walls": 16, "fortified": 8}
    assert (odds.attack, odds.defence, odds.percent) == (54, 40, 57)


def test_braves_on_hills_are_outgunned_by_a_soldier(game):
    game.unit("braves", 2, 4, seat=natives(game))
    assert strengths(game, game.unit("soldier", 3, 4), 2, 4) == (24, 8)


def test_natives_ambush_a_soldier_in_a_forest(game):
    game.unit("soldier", 2, 2)
    assert strengths(game, game.unit("mounted_braves", 3, 2, seat=natives(game)), 2, 2) == (36, 16)


def test_an_unguarded_colony_is_defended_by_a_stand_in(game):
    game.colony(4, 3, seat=1, muskets=50)
    assert strengths(game, game.unit("dragoon", 5, 3), 4, 3) == (36, 6)


def test_revere_arms_the_stand_in_of_a_fortress(game):
    game.colony(4, 3, seat=1, buildings=FORTRESS, muskets=50)
    game.world.grant(game.world.nation(1), "fathers.paul_revere")
    assert strengths(game, game.unit("dragoon", 5, 3), 4, 3) == (36, 48)


def test_spain_against_an_empty_capital_with_muskets_and_horses():
    game = Scenario(human=False, nations=["spain"])
    village(game, natives(game, "great_city", lots=1, horses=25), 4, 3, capital=True)
    dragoon = game.unit("dragoon", 5, 3, profession="veteran_soldier")
    assert strengths(game, dragoon, 4, 3) == (81, 72)


def test_rebels_ambush_regulars_on_hills():
    game = Scenario(difficulty="viceroy")
    game.unit("regular", 2, 4, seat=revolt(game).crown)
    assert strengths(game, game.unit("continental_army", 3, 4), 2, 4) == (96, 40)


def test_regulars_against_continentals_on_hills():
    game = Scenario()
    game.unit("continental_army", 2, 4)
    assert strengths(game, game.unit("regular", 3, 4, seat=revolt(game).crown), 2, 4) == (66, 66)


def test_a_frigate_against_a_laden_merchantman(game):
    prey = game.unit("merchantman", 9, 3, seat=1, furs=400)
    odds = assess(game.world, game.unit("frigate", 10, 3), prey.tile)

    assert (odds.attack, odds.defence) == (192, 44)
    assert escape_chance(game.world, odds) == (2, 23)
    assert sinking_chance(game.world, prey, odds.attacker) == (12, 20)


def test_the_crown_bombards_a_colony_and_is_helped_by_its_tories():
    game = Scenario(difficulty="viceroy")
    set_rebels(game.colony(4, 3), 60)
    regulars = game.unit("regular", 5, 3, seat=revolt(game).crown)
    assert strengths(game, regulars, 4, 3)[0] == 90 * 140 // 100


def test_artillery_in_the_open_is_quartered_unless_the_defender_is_dug_in(game):
    soldier, guns = game.unit("soldier", 4, 3, seat=1), game.unit("artillery", 5, 3)
    assert strengths(game, guns, 4, 3) == (84 // 4, 16)
    soldier.orders = "fortifying"
    assert strengths(game, guns, 4, 3) == (84, 16)


def test_a_tired_attacker_is_weaker_by_thirds():
    game = Scenario(difficulty="viceroy")
    game.unit("soldier", 4, 3, seat=1)
    dragoon = game.unit("dragoon", 5, 3)
    dragoon.moves = 2
    assert strengths(game, dragoon, 4, 3) == (24, 16)


@pytest.mark.parametrize(
    ("difficulty", "turn", "attack"),
    [("discoverer", 0, 13), ("discoverer", 80, 18), ("explorer", 0, 9), ("conquistador", 0, 36)],
)
def test_the_easy_levels_blunt_attacks_on_a_humans_colony(difficulty, turn, attack):
    game = Scenario(difficulty=difficulty, turn=turn)
    game.colony(4, 3)
    game.unit("soldier", 4, 3)
    assert strengths(game, game.unit("dragoon", 5, 3, seat=1), 4, 3)[0] == attack


def test_a_discoverer_attacks_at_double_strength():
    game = Scenario(difficulty="discoverer")
    game.unit("soldier", 4, 3, seat=1)
    assert strengths(game, game.unit("soldier", 5, 3), 4, 3) == ((24 + 4) * 2, 16)


def test_natives_cannot_take_a_nations_only_colony_and_its_chief_colony_is_stronger():
    game = Scenario()
    game.colony(4, 3)
    braves = game.unit("braves", 5, 3, seat=natives(game))
    assert strengths(game, braves, 4, 3) == (0, 12 + 2 + 8)


def test_the_best_defender_is_chosen_against_this_attacker(game):
    game.unit("artillery", 4, 3, seat=1)
    soldier = game.unit("soldier", 4, 3, seat=1)
    assert assess(game.world, game.unit("dragoon", 5, 3), soldier.tile).defender.unit is soldier


def test_an_effect_on_battle_counts_after_the_bonus_for_attacking():
    effect = {"on": "battle", "op": "percent", "amount": 50}
    game = Scenario(human=False, mod={"nations": {"england": {"effects": [effect]}}})
    game.unit("soldier", 4, 3, seat=1)
    assert strengths(game, game.unit("soldier", 5, 3), 4, 3) == (16 * 3 // 2 * 3 // 2, 16)
