"""A modded civilization's own units: it alone can get them, and it does."""

import pytest

from entrepot.rivals.economy.governor import best_project
from entrepot.systems.europe.docks import EquipOnDocks
from entrepot.systems.europe.purchases import BuyUnits
from entrepot.systems.settlements.equipment import Equip
from entrepot.systems.settlements.projects import Locked
from entrepot.systems.units.play.player import Player
from tests.scenario import Scenario

SHIP = {"domain": "sea", "moves": 6, "holds": 3}
GUARD = {"attack": 4, "defence": 4, "person": True, "role": True, "equipment": {"muskets": 50}}


def game_with(owner="england", gold=0, **unit_type):
    mod = {
        "unit_types": {"own": {"name": "Own", "locked": True, **unit_type}},
        "nations": {owner: {"effects": [{"on": "unlock", "scope": "own"}]}},
    }
    return Scenario(mod=mod, gold=gold)


def governors_choice(game, colony):
    request = best_project(Player(game.world, 0, game.do, None), colony)
    return request and request.project


def own_units(game):
    return [unit for unit in game.world.units_of(0) if unit.type == "own"]


@pytest.mark.parametrize("unit_type", [SHIP, {"attack": 6}], ids=["ship", "troop"])
def test_a_governor_builds_its_nations_own_unit_until_it_has_enough(unit_type):
    game = game_with(hammers=100, **unit_type)
    colony = game.colony(7, 3, people=3)
    assert governors_choice(game, colony) == "own"

    game.unit("own", 7, 3)
    assert governors_choice(game, colony) != "own"


def test_a_governor_first_builds_the_yard_that_the_ship_needs():
    game = game_with(hammers=100, needs="shipyard", **SHIP)
    colony = game.colony(7, 3, people=8, buildings=["docks", "lumber_mill"])

    assert governors_choice(game, colony) == "drydock"


def test_a_computer_player_buys_its_own_ship():
    game = game_with(gold=1500, price=1500, **SHIP)
    game.colony(7, 3)

    game.autoplay()

    assert len(own_units(game)) == 1


def test_a_computer_player_gives_a_soldier_its_own_role():
    game = game_with(**GUARD)
    game.colony(7, 3, people=4)
    soldier = game.unit("soldier", 7, 3)

    game.autoplay()

    assert own_units(game) == [soldier]


def test_no_other_nation_can_buy_the_unit_or_take_up_the_role():
    game = game_with("france", gold=9000, price=500, **GUARD)
    game.colony(7, 3, muskets=50)
    commands = [
        BuyUnits("own"),
        Equip(game.unit("colonist", 7, 3).id, "own"),
        EquipOnDocks(game.unit("colonist").id, "own"),
    ]

    assert [game.refusal(command) for command in commands] == [Locked("France")] * 3
