"""The news of a defeat names everything that was lost."""

import pytest

from entrepot.systems.units.roster import embark
from entrepot.systems.war.attack import Attack
from entrepot.systems.war.coast import fire_forts
from entrepot.systems.war.repairs import sink
from entrepot.systems.war.stances import set_stance
from tests.scenario import Scenario, told
from tests.systems.war.arena import WIN


@pytest.fixture
def game():
    game = Scenario(difficulty="viceroy")
    set_stance(game.world, 0, 1, "war")
    return game


def news_of_the_loser(game):
    game.settle()
    return " ".join(told(game.world, 1, event) for event in game.events).lower()


def by_a_frigate(game, prey):
    game.load_dice("war", 22, WIN)
    game.do(Attack(game.unit("frigate", 9, 3).id, prey.tile))


def by_a_fort(game, _):
    game.colony(7, 3, buildings=["stockade", "fort"])
    game.load_dice("war", WIN)
    fire_forts(game.world, 0)


@pytest.mark.parametrize("beat", [by_a_frigate, by_a_fort, lambda g, prey: sink(g.world, prey)])
def test_a_beaten_ships_passengers_and_cargo_are_each_named_once(game, beat):
    prey = game.unit("merchantman", 8, 3, seat=1, furs=150)
    embark(game.world, game.unit("colonist", seat=1, profession="expert_ore_miner"), prey)
    embark(game.world, game.unit("dragoon", seat=1), prey)

    beat(game, prey)

    news = news_of_the_loser(game)
    assert [news.count(lost) for lost in ("150 tons of furs", "ore miner", "dragoon")] == [1, 1, 1]


def test_a_captured_wagons_cargo_is_named(game):
    wagon = game.unit("wagon_train", 3, 3, seat=1, furs=80)
    game.load_dice("war", WIN)

    game.do(Attack(game.unit("soldier", 4, 3).id, wagon.tile))

    assert "80 tons of furs" in news_of_the_loser(game)


def test_units_lost_with_a_colony_are_named(game):
    colony = game.colony(3, 3, seat=1)
    game.unit("missionary", 3, 3, seat=1)
    game.load_dice("war", WIN)

    game.do(Attack(game.unit("soldier", 4, 3).id, colony.tile))

    assert f"lost with {colony.name.lower()}: missionary" in news_of_the_loser(game)
