"""How the difficulty makes a rival gentler or harder, with no change to any rule."""

from entrepot.core.ids import Seat
from entrepot.systems.units.play.player import Player

# By difficulty, from discoverer up.
_DARING = (-2, -1, 0, 1, 1)
_PEACE_WITH_A_PERSON_UNTIL = (None, 100, 50, 35, 25)
_ARMY_PERCENT = (50, 75, 100, 125, 150)
_PEACE_UNTIL = 30
_EMPIRES_DARING = 2


def daring(player: Player) -> int:
    is_empire = player.personality.aim == "empire"
    return player.personality.boldness + _EMPIRES_DARING * is_empire + _DARING[player.world.level]


def is_left_in_peace(player: Player, other: Seat) -> bool:
    """The autopilot begins no war in a person's name."""
    if player.nation.controller == "person":
        return True
    if player.world.nation(other).controller == "computer":
        return player.turn < _PEACE_UNTIL
    until = _PEACE_WITH_A_PERSON_UNTIL[player.world.level]
    return until is None or player.turn < until


def standing_army(player: Player, troops: int) -> int:
    return troops * _ARMY_PERCENT[player.world.level] // 100
