"""What a save holds of the modern age."""

from entrepot.core.ids import Seat
from entrepot.kernel import Question, SavedState
from entrepot.systems.independence.rules import Side


class Modern(SavedState):
    spent: dict[Seat, list[str]] = {}
    """The legacies that each seat has had its advantage for."""
    industry: dict[Seat, dict[Side, int]] = {}
    """All that each seat has made, by where."""


class LegacyUnspent(Question):
    legacy: str
