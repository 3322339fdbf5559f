"""What other systems call when a nation achieves something lasting."""

from entrepot.core.ids import Seat
from entrepot.kernel import Gathering, Query, World
from entrepot.kernel.cursor import end_game
from entrepot.kernel.state import Ending
from entrepot.systems.cities.events import LegacyCompleted

forfeits_legacies = Query[[Seat], bool]()
further_points = Gathering[[Seat], tuple[str, int]]()
"""Toward the age's score, by cause."""


def complete_legacy(world: World, seat: Seat, legacy: str) -> None:
    """Safe to call every turn: each legacy is completed once, and only by a player."""
    nation = world.nation(seat)
    may_earn = nation.kind == "power" and not forfeits_legacies(world, seat)
    if may_earn and legacy not in nation.legacies:
        nation.legacies.append(legacy)
        world.emit(LegacyCompleted(seat, legacy))


def claim_victory(world: World, seat: Seat, ending: str) -> None:
    """End the game in this seat's favour, unless it has ended already."""
    nation = world.nation(seat)
    if nation.kind == "power" and not nation.out:
        end_game(world, Ending(ending, seat))
