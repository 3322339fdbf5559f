"""What a save holds of war and treaties."""

from typing import Literal

import msgspec
from msgspec import field

from entrepot.core.ids import NOBODY, Seat, SettlementId, UnitId
from entrepot.kernel import Question, SavedState, Stock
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


class Terms(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one side hands over in a deal."""

    gold: int = 0
    settlements: list[SettlementId] = []
    relics: list[str] = []


class Deal(Question):
    """What `other` puts to `seat`: in talks, as a favour or as terms of peace."""

    other: Seat
    offered: Terms = field(default_factory=Terms)
    demanded: Terms = field(default_factory=Terms)
    peace: bool = False
    recall: Literal["troops", "privateers"] | None = None
    """`seat` sends these home."""
    war_on: Seat = NOBODY
    """`seat` goes to war with this nation."""
    topic: Topic | None = None
    """Its place on the agenda, if it is raised in talks."""


class War(SavedState):
    dealings: dict[Seat, dict[Seat, Dealings]] = {}


class LootOffered(Question):
    """A beaten ship carried more than the winner has room for."""

    unit: UnitId
    goods: Stock
