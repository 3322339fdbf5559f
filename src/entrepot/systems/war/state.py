"""What a save holds of war and treaties."""

from entrepot.kernel import Question, SavedState, Seat, Stock, UnitId
from entrepot.systems.war.rules import Topic


class Dealings(SavedState):
    """How one power stands with another. The figures are turns."""

    grievance_until: int = 0
    truce_until: int = 0
    next_talks: int = 0
    listens_until: int = 0
    """Talks have ended in peace, and the other may still ask it for a favour."""
    raided: bool = False
    """The other's privateers have struck since they last spoke."""


class EnvoyWaiting(Question):
    other: Seat
    topic: Topic
    gold: int = 0
    agreed: bool = False
    """The other, a human too, has already said yes to the treaty."""


class War(SavedState):
    dealings: dict[Seat, dict[Seat, Dealings]] = {}


class LootOffered(Question):
    """A beaten ship carried more than the winner has room for."""

    unit: UnitId
    goods: Stock
