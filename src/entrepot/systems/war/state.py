"""What a save holds of war and treaties."""

from typing import Literal

import msgspec
from msgspec import field

from entrepot.core.ids import NOBODY, Seat, SettlementId, Tile, UnitId, UnitTypeId
from entrepot.kernel import Question, SavedState, Stock
from entrepot.systems.war.rules import Motive, Topic


class Dealings(SavedState):
    """How one power stands with another. The figures are turns."""

    grievance_until: int = 0
    truce_until: int = 0
    next_talks: int = 0
    listens_until: int = 0
    """Talks have ended in peace, and the other may still ask it for a favour."""
    raided: bool = False
    """The other's privateers have struck since they last spoke."""
    war_since: int | None = None
    """None in peace, and between strangers who have merely signed no treaty."""
    losses: int = 0
    """The fights that it has lost to the other in this war."""
    taken: list[SettlementId] = []
    """Its settlements that the other has taken by force."""
    motive: Motive = ""
    """Why it last went to war with the other, or warned it."""
    warned: int | None = None


class Terms(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one side hands over in a deal."""

    gold: int = 0
    settlements: list[SettlementId] = []
    relics: list[str] = []
    gold_a_turn: int = 0
    goods: Stock = {}
    chart: bool = False
    war_on: Seat = NOBODY
    defence: bool = False
    """It will go to war with whoever attacks the other."""


class Deal(Question):
    """What `other` puts to `seat`: in talks, as a favour or as a bargain."""

    other: Seat
    offered: Terms = field(default_factory=Terms)
    demanded: Terms = field(default_factory=Terms)
    peace: bool = False
    recall: Literal["troops", "privateers"] | None = None
    """`seat` sends these home."""
    topic: Topic | None = None
    """Its place on the agenda, if it is raised in talks."""

    out_of_turn = True


class TroopSeen(SavedState):
    seat: Seat
    type: UnitTypeId
    tile: Tile
    turn: int


class Campaign(SavedState):
    """A plan to take a settlement. No rule reads it."""

    target: Tile
    motive: Motive
    since: int
    marching: bool = False


class War(SavedState):
    dealings: dict[Seat, dict[Seat, Dealings]] = {}
    seen: dict[Seat, dict[UnitId, TroopSeen]] = {}
    """The foreign troops that each power remembers."""
    campaigns: dict[Seat, Campaign] = {}


class LootOffered(Question):
    """A beaten ship carried more than the winner has room for."""

    unit: UnitId
    goods: Stock
