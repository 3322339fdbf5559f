"""The tables of a ruleset for the Congress."""

from typing import Annotated, Literal

from entrepot.core.checks import Entries, Names
from entrepot.core.ids import UnitTypeId
from entrepot.kernel import EffectSource, Natural, On, Positive, Rule, Step

Deed = Literal["", "end_boycotts", "send_ship", "make_amends", "free_recruits", "free_converts"]


class Father(EffectSource, frozen=True):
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


class CongressEffect(On):
    FOREIGN_TRADE = "foreign_trade", Step("nation", switch=True)
