"""What other systems call when a nation achieves something lasting."""

from entrepot.core.ids import Seat
from entrepot.model.legacies import LegacyCompleted
from entrepot.model.state import Ending
from entrepot.model.world import World
from entrepot.systems.independence.endings import end_game


def complete_legacy(world: World, seat: Seat, legacy: str) -> None:
    """Safe to call every turn: each legacy is completed once, and only by a player."""
    nation = world.nation(seat)
    may_earn = nation.kind == "power" and seat not in world.state.crisis.revanchists
    if may_earn and legacy not in nation.legacies:
        nation.legacies.append(legacy)
        world.emit(LegacyCompleted(seat, legacy))


def claim_victory(world: World, seat: Seat, ending: str) -> None:
    """End the game in this seat's favour, unless it has ended already."""
    nation = world.nation(seat)
    if nation.kind == "power" and not nation.out:
        end_game(world, Ending(ending, seat))
