"""The difficulties, and what computer seats are given."""

from typing import Annotated

from entrepot.core.checks import AtMost
from entrepot.core.ids import ProfessionId, UnitTypeId
from entrepot.kernel.base import Natural, Positive, Rule
from entrepot.kernel.nations import Handicap


class Difficulty(Rule, frozen=True):
    name: str
    level: Annotated[Natural, AtMost(4)]
    gold: Natural
    start_professions: dict[UnitTypeId, ProfessionId]
    """A human's starting units of these types have this profession."""
    centre_food: Natural
    centre_good: Natural
    tory_divisor: Positive
    starve_one_in: Positive
    merciful: bool
    """Nobody starves in the early years, and poor sites bring a warning."""
    computer_food: Natural
    computer_gold_percent: Natural


class ComputerRules(Rule, frozen=True):
    hunger_ignored_below: Natural
    gold_from_turn: Natural
    gold_from_year: int
    gold_step_years: Positive
    gold_doubles_in: int
    gold_multiplier: Natural
    handicap: Handicap = "original"
    """Unless a new game asks for the other."""
