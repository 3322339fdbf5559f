"""How a system forgets what one seat cannot know, for a game that is handed to a bot."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from entrepot.core.ids import Seat
from entrepot.kernel.systems import Hook
from entrepot.kernel.world import World

K = TypeVar("K")

GUESSES = Hook[Callable[[World, Seat], None]]()
"""Each is given a copy of the world in which the seat's unseen rivals are already guesses, and
replaces the secrets of its own state."""


def keep(table: dict[K, Any], keys: Collection[K]) -> None:
    for key in [key for key in table if key not in keys]:
        del table[key]


def own_ids(world: World, seat: Seat) -> set[int]:
    """Of its settlements and its units."""
    return {site.id for site in world.settlements_of(seat)} | {u.id for u in world.units_of(seat)}
