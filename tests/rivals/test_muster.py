"""How a computer player makes an army ready to march."""

import pytest

from entrepot.rivals.statecraft.aims import plan_campaign
from entrepot.rivals.war.arming import arm
from entrepot.rivals.war.campaigns import campaign
from entrepot.rivals.war.intelligence import is_about_to_win
from entrepot.systems.land.sight import reveal
from entrepot.systems.settlements.roster import transfer_settlement
from entrepot.systems.units.play.personality import Personality
from entrepot.systems.units.play.player import Player, onlooker
from entrepot.systems.war.memory import PlanCampaign, campaign_of
from entrepot.systems.war.stances import keep_truce
from tests.rivals.test_statecraft import realms


def general(game):
    return Player(game.world, 0, game.do, lambda _: None)


@pytest.mark.parametrize(("has_plan", "becomes"), [(True, "dragoon"), (False, "soldier")])
def test_foot_in_the_capital_are_bought_horses_for_a_campaign(has_plan, becomes):
    game = realms(gold=400)
    soldier = game.unit("soldier", 3, 11)
    if has_plan:
        game.do(PlanCampaign(game.prize.tile))

    arm(general(game))

    assert soldier.type == becomes


def test_a_soldier_goes_back_for_a_horse_only_if_that_brings_him_sooner_to_the_walls():
    game = realms()
    game.do(PlanCampaign(game.prize.tile, marching=True))
    behind, ahead = game.unit("soldier", 4, 11), game.unit("soldier", 8, 10)
    for _ in range(8):
        game.unit("dragoon", 6, 10)
    player = general(game)

    campaign(player)

    assert (player.goals[behind.id], player.goals[ahead.id]) == (game.home.tile, game.prize.tile)


def test_whoever_waits_in_the_capital_for_room_is_armed_before_a_passage_is_paid():
    game = realms(gold=700)
    game.do(PlanCampaign(game.prize.tile))
    idle = game.unit("colonist", 3, 11)
    idle.orders = "fortified"

    arm(general(game))

    assert (idle.type, game.world.state.europe.ports[0].recruits_bought) == ("dragoon", 0)


def with_three_capitals():
    game = realms()
    game.nation.homeland = "inland_sea"
    game.third = game.town(12, 6, seat=2, people=9)
    game.world.nation(1).capital, game.world.nation(2).capital = game.prize.id, game.third.id
    reveal(game.world, 0, range(game.world.grid.size))
    return game


def test_one_who_seeks_dominion_musters_under_a_truce_but_does_not_march():
    game = with_three_capitals()
    for other in (1, 2):
        keep_truce(game.world, 0, other, 10)
    for _ in range(20):
        game.unit("dragoon", 3, 11)
    player = general(game)
    player.personality = Personality("empire", 5, 3)

    plan_campaign(player)
    campaign(player)

    plan = campaign_of(game.world, 0)
    assert plan.target in (game.prize.tile, game.third.tile) and not plan.marching


def test_a_rival_whose_dominion_is_at_hand_is_a_runaway():
    game = with_three_capitals()
    assert not is_about_to_win(onlooker(game.world, 0), 1)

    transfer_settlement(game.world, game.third, 1)

    assert is_about_to_win(onlooker(game.world, 0), 1)
