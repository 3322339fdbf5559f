"""What a save holds of stories."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import Question, SavedState


class Telling(SavedState):
    turn: int
    choice: int = 0
    """Counted from 1."""


class Pending(SavedState):
    """A sequel until it is told, or a fortune or a change in relations until it ends."""

    seat: Seat
    name: str
    turn: int
    settlement: SettlementId = 0
    regard: int = 0


class Stories(SavedState):
    told: dict[str, dict[Seat, Telling]] = {}
    sequels: list[Pending] = []
    fortunes: list[Pending] = []
    reputations: list[Pending] = []


class StoryOpen(Question):
    story: str
    settlement: SettlementId = 0
