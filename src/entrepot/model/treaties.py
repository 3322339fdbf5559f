"""War, peace and talks between the powers."""

from typing import Literal

from entrepot.core.ids import Seat
from entrepot.model.base import Event, Natural, Positive, Question, Rank, Record, Rule
from entrepot.model.limits import Radius

Topic = Literal["recall_privateers", "withdraw", "tribute", "treaty"]
Favour = Literal["pay_to_withdraw", "threaten", "gift", "join_war"]


class Graded(Rule, frozen=True):
    """A figure that changes by `step` with each level of difficulty."""

    base: int
    step: int = 0

    def at(self, level: int) -> int:
        return self.base + self.step * level


class TreatyRules(Rule, frozen=True):
    grievance_turns: Natural
    talks_every: Natural
    talks_after_treaty: Natural
    near: Radius
    rank_per_colony: Natural
    gold_per_rank: Positive
    overawed_at: Positive
    hostile_from_turn: Graded
    envied_colonies: Natural
    tribute: Graded
    grievance_multiplier: Positive
    most_tribute: Natural
    withdrawal_price: Graded
    gift_at_power: Positive
    gift_share: Positive
    most_gift: Natural
    alliance_share: Positive
    alliance_per_power: Natural
    alliance_price: tuple[Natural, Natural]
    peacemaker_divisor: Positive
    truce_turns: Graded
    betrayal_one_in: Positive
    computers_quiet_until: Natural
    computers_review_every: Positive
    computers_war_percent: Natural


class Dealings(Record):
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


class PowersMet(Event, frozen=True):
    other: Seat

    text = "{seat:seat} and {other:seat} have met."
    rank = Rank.NOTABLE


class PeaceMade(Event, frozen=True):
    other: Seat

    text = "{seat:seat} and {other:seat} have signed a treaty of peace."
    rank = Rank.NOTABLE


class WarDeclared(Event, frozen=True):
    other: Seat

    text = "{seat:seat} is now at war with {other:seat}."
    rank = Rank.URGENT


class TalksHeld(Event, frozen=True):
    host: Seat

    text = "{host:seat} is at peace with you, and will hear a request until next turn."
    rank = Rank.NOTABLE


class RivalPaidOff(Event, frozen=True):
    other: Seat
    gold: int

    text = "{seat:seat} has paid {other:seat} {gold} gold."
    rank = Rank.NOTABLE


class ForcesWithdrawn(Event, frozen=True):
    other: Seat
    units: int

    text = "{seat:seat} has sent {units} of its units home at the wish of {other:seat}."
    rank = Rank.NOTABLE


class FavourRefused(Event, frozen=True):
    host: Seat

    text = "{host:seat} has refused your demand."
    rank = Rank.NOTABLE
