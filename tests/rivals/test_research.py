"""What computer players study, and how they come by the science."""

import pytest

from entrepot.rivals.economy.governor import govern
from entrepot.systems.advances.play import choose_studies
from entrepot.systems.advances.study import learn
from entrepot.systems.units.play.personality import Personality
from entrepot.systems.units.play.player import Player
from tests.systems.cities.home import homeland


def computer(game, aim="trade"):
    player = Player(game.world, 0, game.do, lambda _: None)
    player.personality = Personality(aim, 1, 1)
    player.every = lambda *_: True
    return player


def start(plagued):
    game = homeland(human=False)
    if plagued:
        game.world.grant(game.nation, "disasters.plague")
    return game


@pytest.mark.parametrize(("plagued", "goal"), [(False, "surveying"), (True, "education")])
def test_the_plagues_survivors_study_education_first(plagued, goal):
    game = start(plagued)

    choose_studies(computer(game))

    assert game.nation.studies["science"] == goal


@pytest.mark.parametrize("plagued", [False, True])
def test_the_plagues_survivors_put_a_library_and_its_scholars_first(plagued):
    game = start(plagued)
    unschooled = game.colony(4, 4, people=5, food=50)
    schooled = game.colony(8, 4, people=5, buildings=["library"], food=50)

    govern(computer(game))

    assert (unschooled.project == "library") == plagued
    assert (sum(each.job == "science" for each in schooled.colonists) == 2) == plagued


def test_an_empire_goes_on_from_plantations_to_machinery():
    game = start(plagued=False)
    for advance in ("masonry", "education", "surveying", "plantations"):
        learn(game.world, 0, advance)

    choose_studies(computer(game, "empire"))

    assert game.nation.studies["science"] == "machinery"
