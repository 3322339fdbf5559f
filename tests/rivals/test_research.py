"""What computer players study, and how they come by the science."""

import pytest

from entrepot.rivals.economy.governor import govern
from entrepot.systems.advances.play import choose_studies
from entrepot.systems.advances.study import learn
from entrepot.systems.units.play.personality import Personality
from entrepot.systems.units.play.player import Player
from entrepot.systems.warehouses.play import tend_stores
from tests.systems.cities.home import homeland
from tests.three_lands import ThreeLands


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


@pytest.mark.parametrize(
    ("aim", "known", "goal"),
    [
        ("trade", "masonry", "education"),
        ("trade", "masonry education surveying plantations", "machinery"),
        ("empire", "masonry education surveying", "gunpowder"),
        ("empire", "masonry education surveying gunpowder plantations", "machinery"),
    ],
)
def test_a_merchant_races_to_machinery_and_an_empire_arms_on_the_way(aim, known, goal):
    game = start(plagued=False)
    for advance in known.split():
        learn(game.world, 0, advance)

    choose_studies(computer(game, aim))

    assert game.nation.studies["science"] == goal


@pytest.mark.parametrize(
    ("aim", "has_machinery", "builds"),
    [("trade", False, True), ("trade", True, False), ("empire", False, False)],
)
def test_a_merchant_puts_a_library_first_until_it_has_machinery(aim, has_machinery, builds):
    game = start(plagued=False)
    city = game.colony(4, 4, people=5, food=50)
    if has_machinery:
        learn(game.world, 0, "machinery")

    govern(computer(game, aim))

    assert (city.project == "library") == builds


def test_the_plagues_survivors_fill_a_library_with_scholars():
    game = start(plagued=True)
    city = game.colony(8, 4, people=5, buildings=["library"], food=50)

    govern(computer(game))

    assert sum(each.job == "science" for each in city.colonists) == 2


@pytest.mark.parametrize(("plagued", "left"), [(True, 0), (False, 100)])
def test_the_plagues_survivor_studies_its_tea_instead_of_selling_it(plagued, left):
    game = ThreeLands(nations=("england",))
    if plagued:
        game.world.grant(game.nation, "disasters.plague")
    outpost = game.outpost(12, 6, tea=100, silk=60)

    tend_stores(computer(game))

    assert (outpost.stock.get("tea", 0), outpost.stock["silk"]) == (left, 60)
    assert game.nation.science == 30 * plagued
