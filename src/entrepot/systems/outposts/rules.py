"""The tables of a ruleset for explorers and outposts."""

from collections.abc import Iterator
from typing import Final, Literal

from entrepot.core.checks import Draft
from entrepot.core.ids import TerrainId, UnitTypeId
from entrepot.core.validation import Fault
from entrepot.kernel import EffectSource, Natural, On, Positive, Radius, Rule, Step
from entrepot.kernel.effects import LocalEffectSource
from entrepot.kernel.limits import WIDEST_RADIUS, PositiveRadius

EXPLORER: Final = "explorer"
VisitGift = Literal[
    "gold", "science", "culture", "influence", "food", "pressure", "rumours", "combat"
]


class Charter(EffectSource, frozen=True):
    """What sets one civilization's explorers and outposts apart. Its id is the nation's."""

    explorer: str = ""
    outpost: str = ""
    outpost_title: str = "Outpost"  # not shown
    visit: VisitGift = "gold"
    visit_amount: Natural = 0
    """Of the yield, or the percent in combat, or the tiles that a rumour reveals around."""

    def faults(self, draft: Draft) -> Iterator[Fault]:
        if self.visit == "rumours" and self.visit_amount > WIDEST_RADIUS:
            cause = f"a radius of {self.visit_amount} is beyond the limit of {WIDEST_RADIUS}"
            yield Fault(("visit_amount",), cause)


class Depot(LocalEffectSource, frozen=True):
    points: Natural = 0


class OutpostRules(Rule, frozen=True):
    starting_points: Natural = 0
    cost: Natural = 0
    cost_per_outpost: Natural = 0
    tons_per_point: Positive = 1
    points_per_visit: Natural = 0
    points_per_conquest: Natural = 0
    spacing: PositiveRadius = 1
    reach: PositiveRadius = 1
    gathering_percent: Natural = 0
    empty_strength: Natural = 0
    conversion_percent: Natural = 0
    """Of a settler's price in gold."""
    survey_terrain: TerrainId = ""
    survey_turns: Positive = 1
    survey_radius: Radius = 0
    visit_distance: Radius = 0
    friendly_band: Natural = 0
    """The highest band of alarm in which a power still visits."""
    visit_one_in: Positive = 1
    visitor: UnitTypeId = ""
    visit_patience: Positive = 1
    """The turns after which visitors who have not got through go home."""
    visitors_gold: Natural = 0
    rally_radius: Radius = 0
    rally_turns: Natural = 0
    depot: Depot | None = None


class OutpostEffect(On):
    SURVEY_TURNS = "survey_turns", Step("nation")
    ANNEXATION = "annexation", Step("nation", switch=True)
    CONQUEST_POINTS = "conquest_points", Step("nation")
    OUTPOST_COST = "outpost_cost", Step("nation")
