"""Relations between civilizations, their endeavours and their peace deals."""

from typing import Annotated, Literal

import msgspec
from msgspec import field

from entrepot.core.checks import Names
from entrepot.core.ids import Seat, SettlementId
from entrepot.model.base import Event, Natural, Positive, Question, Rank, Record, Rule
from entrepot.model.faith import Income
from entrepot.model.limits import Radius

Temper = Literal["", "friend", "enemy"]
DeedId = Annotated[str, Names("deed", also=("gave_relic", "made_terms", "raided_us", "refused_us"))]


class Endeavour(Rule, frozen=True):
    name: str
    about: str
    influence: Natural
    turns: Natural = 0
    yields: Income = {}
    """For each side, every turn."""
    regard: int = 0
    """What it adds to relations while it lasts."""
    welcome_at: int = 0
    """The relations at which a computer seat agrees."""
    opens_borders: bool = False
    converts: bool = False


class Friendship(Rule, frozen=True):
    """The endeavour that is made with an independent power."""

    name: str = ""
    about: str = ""
    influence: Natural = 0
    turns: Natural = 0
    calm: Natural = 0
    most_alarm: Natural = 0
    """Above this it refuses."""


class RelationRules(Rule, frozen=True):
    limit: Natural = 0
    friend_at: int = 0
    """From here up a computer makes no war, and from the next down it looks for one."""
    enemy_at: int = 0
    same_creed: int = 0
    same_sphere: int = 0
    other_sphere: int = 0
    per_converted_settlement: int = 0
    priesthood: int = 0
    war: int = 0
    grievance: int = 0
    common_enemy: int = 0
    per_trade_route: int = 0
    most_from_trade: Natural = 0
    per_close_settlement: int = 0
    close_within: Radius = 0
    per_armed_unit: int = 0
    armed_within: Radius = 0


class Deed(Rule, frozen=True):
    """Something remembered. It fades evenly over its turns."""

    name: str
    regard: int
    turns: Positive


class DiplomacyRules(Rule, frozen=True):
    charter_points: Natural = 0
    charter_turns: Natural = 0
    ask_again_turns: Natural = 0
    peace_again_turns: Positive = 1
    most_gold: Natural = 0
    """In a peace deal."""
    relations: RelationRules = field(default_factory=RelationRules)
    befriending: Friendship = field(default_factory=Friendship)
    endeavours: dict[str, Endeavour] = {}
    deeds: dict[DeedId, Deed] = {}


class Pact(Record):
    endeavour: str
    seat: Seat
    other: Seat
    turns_left: int


class Memory(Record):
    """`seat` remembers what `other` did."""

    seat: Seat
    other: Seat
    deed: str
    turn: int


class Wait(Record):
    """`seat` cannot have this matter again with `other` before the turn."""

    seat: Seat
    other: Seat
    matter: str
    until: int


class Diplomacy(Record):
    pacts: list[Pact] = []
    memories: list[Memory] = []
    waits: list[Wait] = []
    tempers: dict[Seat, dict[Seat, Temper]] = {}
    """Whom each player counted a friend or an enemy when it last took stock."""
    agreeable: list[Seat] = []
    """Those who agree to endeavours without being asked."""

    def temper(self, seat: Seat, toward: Seat) -> Temper:
        return self.tempers.get(seat, {}).get(toward, "")


class Terms(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one side hands over in a peace deal."""

    gold: int = 0
    settlements: list[SettlementId] = []
    relics: list[str] = []


class EndeavourProposed(Question):
    other: Seat
    endeavour: str
    paid: int
    """The influence that the proposer gets back if refused."""


class PeaceDealProposed(Question):
    other: Seat
    offered: Terms
    demanded: Terms


class EndeavourAgreed(Event, frozen=True):
    other: Seat
    endeavour: str

    text = "{seat:seat} and {other:seat} have agreed on an endeavour: {endeavour:name}."
    rank = Rank.NOTABLE


class EndeavourRefused(Event, frozen=True):
    other: Seat
    endeavour: str

    text = "{other:seat} has declined an endeavour with {seat:seat}: {endeavour:name}."
    rank = Rank.NOTABLE


class EndeavourEnded(Event, frozen=True):
    other: Seat
    endeavour: str

    text = "An endeavour of {seat:seat} and {other:seat} has ended: {endeavour:name}."


class PeaceDealAgreed(Event, frozen=True):
    other: Seat

    text = "{other:seat} has accepted the peace terms of {seat:seat}."
    rank = Rank.NOTABLE


class PeaceDealRefused(Event, frozen=True):
    other: Seat

    text = "{other:seat} has turned down the peace terms of {seat:seat}."
    rank = Rank.NOTABLE
