"""The order of a player's military business."""

from entrepot.ai.player import Player
from entrepot.ai.war.arming import arm
from entrepot.ai.war.campaigns import campaign
from entrepot.ai.war.defence import post_guards, reinforce, sally, stand_down
from entrepot.ai.war.navy import buy_warship, save_for_frigate
from entrepot.ai.war.revolution import courts_ally


def command_army(player: Player) -> None:
    if courts_ally(player):
        player.to_review.update(colony.id for colony in player.world.colonies_of(player.seat))
    post_guards(player)
    sally(player)
    arm(player)
    post_guards(player)
    reinforce(player)
    campaign(player)
    stand_down(player)
    buy_warship(player)
    save_for_frigate(player)
