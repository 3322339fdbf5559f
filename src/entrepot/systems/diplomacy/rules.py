"""The tables of a ruleset for diplomacy."""

from typing import Annotated, Literal

from msgspec import field

from entrepot.core.checks import Names
from entrepot.kernel import Natural, Positive, Radius, Rule
from entrepot.systems.faith.rules import Income

Temper = Literal["", "friend", "enemy"]
DeedId = Annotated[
    str,
    Names(
        "deed",
        also=(
            "befriended",
            "gave_relic",
            "made_terms",
            "raided_us",
            "refused_us",
            "broke_word",
            "conquered",
        ),
    ),
]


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
    """The endeavour that is made with an independent power or a city-state."""

    name: str = ""
    about: str = ""
    influence: Natural = 0
    turns: Natural = 0
    calm: Natural = 0
    most_alarm: Natural = 0
    """Above this it refuses."""
    yields: Income = {}
    """What a city-state gives each friend, every turn."""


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
    pledge: int = 0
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
    """In a deal."""
    deal_turns: Positive = 20
    """Of instalments, pledges and the truce that follows a peace."""
    sold_for_turns: Natural = 50
    """For so long it is a breach of faith to take back a settlement."""
    lobbying: Positive = 100
    lobbying_step: Natural = 12
    relations: RelationRules = field(default_factory=RelationRules)
    befriending: Friendship = field(default_factory=Friendship)
    endeavours: dict[str, Endeavour] = {}
    deeds: dict[DeedId, Deed] = {}
