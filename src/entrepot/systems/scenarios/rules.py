"""The table of a mod that makes it a scenario."""

from typing import Annotated, Literal

from entrepot.core.checks import AnyCase, AtMost, Freeform, Matches, Names
from entrepot.core.ids import (
    AdvanceId,
    BuildingId,
    GoodId,
    JobId,
    LandId,
    NationId,
    ProfessionId,
    UnitTypeId,
)
from entrepot.kernel import Count, Few, Natural, Percent, Positive, Rule
from entrepot.kernel.conditions import Condition
from entrepot.kernel.limits import PositiveFew

Spot = Annotated[tuple[int, int], Freeform]
"""Column and row, from [0, 0] at the top left."""
Sign = Annotated[str, Matches(r"\S", "a single character")]
Layer = Annotated[str, Freeform]
_Creed = Annotated[str, Names("creed", ("faith.creeds",))]


class PlacedUnit(Rule, frozen=True):
    type: UnitTypeId
    at: Spot | None = None
    """Without it, where the nation starts. On water, it boards a ship that is listed there."""
    profession: ProfessionId = ""
    cargo: dict[GoodId, Positive] = {}
    count: PositiveFew = 1


class PlacedSettlement(Rule, frozen=True):
    at: Spot
    name: str = ""
    population: PositiveFew = 1
    outpost: bool = False
    districts: Few = 0
    buildings: list[BuildingId] = []
    """Each comes with the tiers below it."""
    jobs: list[JobId] = []
    """Filled in order, for as long as the others can feed the settlement."""
    stock: dict[GoodId, Positive] = {}
    rebels: Percent = 0
    religion: _Creed = ""
    """That of its people, with one centre."""


class PlacedNation(Rule, frozen=True):
    gold: Natural | None = None
    tax: Annotated[Natural, AtMost(75)] = 0
    homeland: LandId = ""
    """By default, the land of its capital."""
    settlements: list[PlacedSettlement] = []
    """The first is its capital."""
    units: list[PlacedUnit] = []
    advances: list[AdvanceId] = []
    fathers: list[Annotated[str, Names("father", ("fathers",))]] = []
    creed: _Creed = ""
    relations: dict[NationId, Literal["war", "peace"]] = {}
    royal_force: dict[UnitTypeId, Count] | None = None


class ScenarioRules(Rule, frozen=True):
    name: str = ""
    about: str = ""
    """The briefing."""
    ruleset: Annotated[str, AnyCase] = ""
    lesson: Natural = 0
    """Its place among the lessons of its ruleset; 0 if it is none."""
    turns: Natural = 0
    """It is lost when this turn is over; 0 for no limit."""
    win: list[Condition] = []
    """All must hold at once, and those of a settlement in one settlement."""
    lose: list[Condition] = []
    players: list[NationId] = []
    """Those whom people play, and the goals are for. By default, the first nation."""
    nations: dict[NationId, PlacedNation] = {}
    legend: dict[Sign, Annotated[str, Names("terrain or land", ("terrains", "lands"))]] = {}
    map: Layer = ""
    """Without one, a map is generated."""
    lands: Layer = ""
    rivers: Layer = ""
    deposits: dict[Annotated[str, Names("ware", ("wares",))], list[Spot]] = {}
    wraps: bool = False
    charted: bool = False
    """Everyone knows the whole map."""
    natives: bool = False
    """Native nations are placed on a drawn map by lot."""

    @property
    def played(self) -> list[str]:
        return self.players or list(self.nations)[:1]
