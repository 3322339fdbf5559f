"""Workers who lose their posts, and governors who must leave a player's choice alone."""

import pytest

from entrepot.kernel import words
from entrepot.rivals.tasks import run_automation
from entrepot.systems.settlements.buildings import add_building
from entrepot.systems.settlements.events import WorkerDisplaced, WorkerReturned
from entrepot.systems.settlements.founding import SetGovernor
from entrepot.systems.settlements.views.colonist import colonist_view
from entrepot.systems.settlements.workers import AssignWork, remove_building
from entrepot.systems.units.roster import remove_unit
from tests.scenario import COAST, Scenario


def mining(drawing=COAST):
    game = Scenario(drawing)
    colony = game.colony(3, 4, people=["expert_ore_miner"], food=100)
    [miner] = colony.colonists
    game.do(AssignWork(colony.id, miner.id, "ore", game.tile(2, 4)))
    enemy = game.unit("soldier", 2, 4, seat=1)
    enemy.orders = "fortified"
    return game, colony, miner, enemy


def test_a_miner_driven_from_his_hills_is_news_once_and_goes_back_when_they_are_free():
    game, colony, miner, enemy = mining()

    game.end_turn(3)

    [news] = game.happened(WorkerDisplaced)
    assert "foreign troops" in words(game.world, news)
    assert miner.tile != enemy.tile
    [note] = colonist_view(game.world, 0, colony.id, miner.id).notes
    assert "foreign troops" in note

    remove_unit(game.world, enemy, "disbanded")
    game.end_turn(2)

    assert (miner.job, miner.tile) == ("ore", game.tile(2, 4))
    assert len(game.happened(WorkerReturned)) == 1
    assert colonist_view(game.world, 0, colony.id, miner.id).notes == []


def test_he_keeps_his_trade_on_other_hills():
    game, _, miner, _ = mining(COAST.replace(".h...", ".h.h."))

    game.end_turn()

    assert (miner.job, miner.tile) == ("ore", game.tile(4, 4))


def test_a_later_order_keeps_him_from_going_back():
    game, colony, miner, enemy = mining()
    game.end_turn()

    game.do(AssignWork(colony.id, miner.id, "bells"))
    remove_unit(game.world, enemy, "disbanded")
    game.end_turn()

    assert miner.job == "bells"


def test_a_preacher_goes_back_to_a_church_that_is_built_again():
    game = Scenario()
    colony = game.colony(3, 4, buildings=["church"], food=100)
    game.employ(colony, "crosses")

    remove_building(game.world, colony, "church")
    game.end_turn()
    assert len(game.happened(WorkerDisplaced)) == 1
    add_building(game.world, colony, "church")
    game.end_turn()

    assert colony.colonists[0].job == "crosses"


def test_nobody_waits_for_a_tile_that_a_town_now_stands_on():
    game, colony, miner, enemy = mining()
    remove_unit(game.world, enemy, "disbanded")

    game.colony(2, 4, seat=1)
    game.settle()

    assert len(game.happened(WorkerDisplaced)) == 1
    assert colonist_view(game.world, 0, colony.id, miner.id).notes == []


@pytest.mark.parametrize("job", ["cigars", ""])
def test_a_governor_leaves_a_job_that_the_player_chose_until_appointed_again(job):
    game = Scenario()
    colony = game.colony(3, 4, people=3, food=100)
    chosen = colony.colonists[0]

    def govern(turns):
        for _ in range(turns):
            run_automation(game.world, 0, game.do)
            game.end_turn()

    game.do(SetGovernor(colony.id, "growth"))
    game.do(AssignWork(colony.id, chosen.id, job))
    govern(10)
    assert chosen.job == job

    game.do(SetGovernor(colony.id, "growth"))
    govern(10)
    assert chosen.job != job
