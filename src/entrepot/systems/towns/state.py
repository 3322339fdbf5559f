"""What a save holds of towns."""

from entrepot.core.ids import SettlementId
from entrepot.kernel import SavedState


class Town(SavedState):
    speciality: str
    chosen: int
    """The turn on which it was."""
    feeds: list[SettlementId] = []
    """The cities that the player picked. With none, it feeds the nearest."""
    sent: int = 0
    """The food that left this turn, and what arrived of it."""
    carts: dict[SettlementId, int] = {}
    rations: int = 0
    """Toward the next militia."""


class Towns(SavedState):
    towns: dict[SettlementId, Town] = {}
