"""The order of a player's military business."""

from entrepot.rivals.war.arming import arm
from entrepot.rivals.war.campaigns import campaign
from entrepot.rivals.war.defence import escort, post_guards, reinforce, sally, stand_down
from entrepot.rivals.war.navy import buy_warship, save_for_frigate
from entrepot.rivals.war.revolution import courts_ally
from entrepot.systems.units.play.player import Player


def command_army(player: Player) -> None:
    if courts_ally(player):
        player.to_review.update(colony.id for colony in player.world.colonies_of(player.seat))
    post_guards(player)
    sally(player)
    arm(player)
    post_guards(player)
    reinforce(player)
    campaign(player)
    escort(player)
    stand_down(player)
    buy_warship(player)
    save_for_frigate(player)
