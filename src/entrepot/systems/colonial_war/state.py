"""What a save holds of the colonial war."""

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import SavedState
from entrepot.systems.independence.rules import Side


class Reckoning(SavedState):
    """One line of an outlook. Each half has the least and the most that it may be."""

    icon: str
    label: str
    """An id in a save, and words in a view."""
    homeland: tuple[int, int]
    colonies: tuple[int, int]


class Wager(SavedState):
    """The outlook as it stood when a side was picked."""

    turn: int
    side: Side
    favourite: Side
    lines: list[Reckoning]
    truth: list[Reckoning] = []
    """What lay hidden behind its ranges."""


class ColonialWars(SavedState):
    prospects: dict[Tile, str] = {}
    wagers: dict[Seat, Wager] = {}
    """By the homeland's seat."""
