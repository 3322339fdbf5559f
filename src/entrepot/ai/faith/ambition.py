"""Whether a computer player is still racing for the religious victory."""

from entrepot.ai.player import Player
from entrepot.systems.faith.believers import believer, creed_of, is_founder
from entrepot.systems.faith.victory import standing

BEST_PACE = 37
"""The points that it counts on a campaign to win in a hundred turns."""
SAFE_MARGIN = 4


def is_devout(player: Player) -> bool:
    """It means to win by faith, still can, and is not yet safely there."""
    aims_for_it = player.in_charge and player.personality.aim == "faith"
    return aims_for_it and player.once("devout", lambda: _is_in_the_race(player))


def _is_in_the_race(player: Player) -> bool:
    world, seat, rules = player.world, player.seat, player.rules.faith.victory
    if not creed_of(world, seat):
        return True
    if not is_founder(world, seat):
        return False
    missing = rules.victory - standing(world, seat).total
    to_hold = rules.turns - believer(world, seat).turns_held
    turns_left = player.rules.age.last_turn - to_hold - player.turn
    return missing > -SAFE_MARGIN and 100 * missing <= BEST_PACE * turns_left
