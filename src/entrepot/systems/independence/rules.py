"""The tables of a ruleset for independence."""

from typing import Annotated, Literal

from entrepot.core.checks import Entries, Names
from entrepot.core.ids import ProfessionId, UnitTypeId
from entrepot.kernel import Count, Few, Natural, Positive, Rule
from entrepot.kernel.limits import Colour, PositiveCount, PositiveFew
from entrepot.systems.war.rules import Graded

Force = dict[str, int]
"""Units by type."""
Side = Literal["homeland", "colonies"]
Outcome = Literal["", "won", "lost", "drawn"]
"""How a revolution ended for the rebels."""
_GRANTING = ("nations", "fathers", "advances", "charters", "disasters", "crises", "faith")
GrantingTable = Annotated[str, Names("table of what a nation holds", also=_GRANTING)]  # not shown


class Crown(Rule, frozen=True):
    colour: Colour
    emblem: str
    foot: UnitTypeId
    horse: UnitTypeId
    guns: UnitTypeId
    ship: UnitTypeId


class LandingRules(Rule, frozen=True):
    loyalist_bias: Natural
    garrison_weight: Natural
    muskets_per_unit: Positive
    strength_per_unit: Positive
    need_percent_by_walls: Annotated[list[Natural], Entries(1)]
    wave: tuple[PositiveFew, PositiveFew]
    need_per_support: Positive
    support: tuple[Few, Few]


class UprisingRules(Rule, frozen=True):
    quiet_one_in: Graded
    per_hundred_tories: Count
    extra: Graded
    foot: UnitTypeId
    horse: UnitTypeId
    veteran_every: Positive
    horse_every: Positive


class InterventionRules(Rule, frozen=True):
    bells: Graded
    goodwill: Graded
    most_field_power: Natural
    ships_base: Count
    guns_base: Count
    power_per_gun: Positive
    horse_base: Count
    power_per_horse: Positive
    foot_base: Graded
    colonists_per_foot: Positive
    support_per_ship: Count
    troops_per_ship: PositiveCount
    foot: UnitTypeId
    horse: UnitTypeId


class IndependenceRules(Rule, frozen=True):
    sentiment_needed: Natural
    mobilised_from: Natural
    rivals_free_at: Graded
    succession_per_colony: Natural
    succession_per_ship: Natural
    spent_reserve: Natural
    defeat_percent: Natural
    warning_percent: Natural
    warning_ports: Natural
    crown: Crown
    landing: LandingRules
    uprising: UprisingRules
    intervention: InterventionRules


class EndingRules(Rule, frozen=True):
    """The calendar of a game that is decided by independence."""

    dismissal_year: int = 0
    retirement_year: int = 0
    wartime_retirement_year: int = 0
    notice_years: Natural = 0


class ScoreRules(Rule, frozen=True):
    specialist: Natural = 0
    unskilled: dict[ProfessionId, Natural] = {}
    father: Natural = 0
    gold_per_point: Positive = 1
    village_destroyed: Graded = Graded(0)
    bells_per_point: Positive = 1
    most_for_bells: Natural = 0
    early_before_year: int = 0
    per_early_year: Natural = 0
    victory_parts: Positive = 1
    rating_per_thousand: Annotated[list[Natural], Entries(1)] = []
