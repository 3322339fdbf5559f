"""Whether an empire stakes its game on taking first capitals."""

from entrepot.rivals.war.temper import daring
from entrepot.systems.cities.homelands import first_capitals
from entrepot.systems.cities.rules import AgeRules
from entrepot.systems.independence.state import Independence
from entrepot.systems.units.play.player import Player

_DARING = 6
_WITHIN_REACH = 3
"""Capitals that it must hold or share a homeland with, its own among them."""


def seeks_dominion(player: Player) -> bool:
    """Such a player arms before all else, leaves its homeland to the watch, and pledges nothing."""

    def judge() -> bool:
        world, seat = player.world, player.seat
        if player.nation.controller != "computer" or world.of(Independence).war_of(seat):
            return False
        if "dominion" not in world.of(AgeRules).victories or player.nation.has_declared:
            return False
        capitals = first_capitals(world)
        near = [
            site
            for tile, site in player.nation.chart.sites.items()
            if site.id in capitals and (site.seat == seat or world.is_home(seat, tile))
        ]
        return len(near) >= _WITHIN_REACH

    is_warlike = player.personality.aim == "empire" and daring(player) >= _DARING
    return is_warlike and player.once("seeks_dominion", judge)
