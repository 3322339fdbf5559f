"""The order of a player's military business."""

from entrepot.rivals.economy.heartland import give_up_outliers, has_safe_roads
from entrepot.rivals.economy.roads import pave_heartland
from entrepot.rivals.war.arming import arm
from entrepot.rivals.war.campaigns import campaign
from entrepot.rivals.war.defence import escort, post_guards, reinforce, sally, stand_down
from entrepot.rivals.war.home_guard import hold_heartland, man_the_ports
from entrepot.rivals.war.navy import buy_warship, save_for_frigate
from entrepot.rivals.war.revolution import (
    fights_king,
    is_nearly_ready,
    is_preparing,
    seeks_independence,
)
from entrepot.systems.units.play.player import Player


def command_army(player: Player) -> None:
    if is_preparing(player):
        give_up_outliers(player)
        pave_heartland(player)
    if fights_king(player):
        hold_heartland(player)
    else:
        post_guards(player)
        sally(player)
    arm(player)
    post_guards(player)
    reinforce(player)
    if is_preparing(player) and (has_safe_roads(player) or is_nearly_ready(player)):
        man_the_ports(player)
    # A nation with a King to beat spends no troops on its neighbours.
    if fights_king(player) or not seeks_independence(player):
        campaign(player)
    escort(player)
    stand_down(player)
    buy_warship(player)
    save_for_frigate(player)
