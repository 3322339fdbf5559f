"""Whether a computer player is still racing for the religious victory."""

from entrepot.systems.cities.rules import AgeRules
from entrepot.systems.faith.believers import believer, creed_of, is_founder
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.state import Faith
from entrepot.systems.faith.victory import census, points
from entrepot.systems.units.play.player import Player

BEST_PACE = 45
"""The points that it counts on a campaign to win in a hundred turns."""
LEADING_PACE = 70
"""The same for the foremost religion, which draws whole nations to it."""
SAFE_MARGIN = 4
SETTLED = 70
"""The turn by which a realm has gold for more than its own aim."""


def is_devout(player: Player) -> bool:
    """It means to win by faith, still can, and is not yet safely there."""
    aims_for_it = player.in_charge and player.personality.aim == "faith"
    return aims_for_it and player.once("devout", lambda: _is_in_the_race(player))


def _is_in_the_race(player: Player) -> bool:
    world, seat, rules = player.world, player.seat, player.rules.of(FaithRules).victory
    if not creed_of(world, seat):
        return True
    if not is_founder(world, seat):
        return False
    people = census(world)
    scores = {creed: points(world, creed, people).total for creed in world.of(Faith).religions}
    own = scores[creed_of(world, seat)]
    missing, pace = rules.victory - own, LEADING_PACE if own == max(scores.values()) else BEST_PACE
    to_hold = rules.turns - believer(world, seat).turns_held
    turns_left = player.rules.of(AgeRules).last_turn - to_hold - player.turn
    return missing > -SAFE_MARGIN and 100 * missing <= pace * turns_left


def seeks_fellowship(player: Player) -> bool:
    """Whatever its aim, the legacy for converting powers is worth a few missionaries."""
    if not player.in_charge or "independent_powers" in player.nation.legacies:
        return False
    return is_devout(player) or (player.turn >= SETTLED and is_founder(player.world, player.seat))
