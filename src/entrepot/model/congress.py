"""The Congress and its founding fathers."""

from typing import Annotated, Literal

from entrepot.core.checks import Entries, Names
from entrepot.core.ids import GoodId, Seat, SettlementId, UnitTypeId
from entrepot.model.base import Event, Natural, Positive, Question, Rank, Record, Rule
from entrepot.model.effects import Boon

Deed = Literal["", "end_boycotts", "send_ship", "make_amends", "free_recruits", "free_converts"]


class Father(Boon, frozen=True):
    category: Annotated[str, Names("category", ("congress.categories",))]
    weights: Annotated[list[Natural], Entries(1)]
    """How likely a candidate in each era."""
    deed: Deed = ""
    """What happens once, on joining."""
    ship: UnitTypeId = ""


class CongressRules(Rule, frozen=True):
    categories: list[str]
    eras_from: list[int]
    """The years in which the second and later eras begin."""
    human_cost: Annotated[list[Positive], Entries(5)]
    """Bells for each seat in the Congress, by difficulty."""
    computer_cost: Annotated[list[Positive], Entries(5)]
    dearer_in: list[int]
    dearer_percent: Natural
    first_percent: Natural
    foreign_toll: Natural
    ally_toll: Natural
    foreign_reserve: Natural
    """Tons of each good that a settlement will not sell to foreigners."""
    first_session_turn: Natural = 0


class Congress(Record):
    fathers: list[str] = []
    sought: str = ""
    bells: int = 0


class FatherChoice(Question):
    candidates: list[str]


class FatherJoined(Event, frozen=True):
    father: str

    text = "{father:name} takes a seat in the Congress."
    rank = Rank.NOTABLE


class SoldAbroad(Event, frozen=True):
    other: Seat
    settlement: SettlementId
    good: GoodId
    tons: int
    gold: int

    text = "{seat:seat} sold {tons} {good:name} in {settlement:settlement} for {gold} gold."


class BoughtAbroad(Event, frozen=True):
    other: Seat
    settlement: SettlementId
    good: GoodId
    tons: int
    gold: int

    text = "{seat:seat} bought {tons} {good:name} in {settlement:settlement} for {gold} gold."
