"""The tables of a ruleset for cities, the three lands and the age."""

from typing import Annotated, Final, Literal

from msgspec import Meta, field

from entrepot.core.checks import AtMost, Entries, Names
from entrepot.core.ids import BuildingId, GoodId, JobId, TerrainId, UnitTypeId
from entrepot.kernel import Few, Natural, On, Percent, Positive, Rule, Step
from entrepot.kernel.limits import Colour, PositiveFew
from entrepot.systems.settlements.rules import Work

# Projects that are neither buildings nor units.
DISTRICT: Final = "district"
SETTLER: Final = "settler"


class Watch(Rule, frozen=True):
    citizens_per_company: Natural = 0
    """Besides the first. With 0 there is no watch."""
    defence: Positive = 1
    sullen_turns: Natural = 0
    """Before a captured city raises any for its new master."""


class PublicWorks(Rule, frozen=True):
    price: Positive = 2000
    """Of a settlement's first. The second costs twice as much, and so on."""
    housing: Natural = 2
    happiness: Natural = 1


class CityRules(Rule, frozen=True):
    works: dict[Annotated[str, Names("work", also=(DISTRICT,))], Work] = {}
    public_works: PublicWorks = field(default_factory=PublicWorks)
    watch: Watch = field(default_factory=Watch)
    buildings_per_tile: Annotated[Natural, AtMost(20)] = 0
    improvement_turns: Positive = 1
    growth_food: Positive = 1
    growth_food_per_citizen: Natural = 0
    settler_step: Natural = 0
    settler_free_settlements: Natural = 0
    colonist_step: Natural = 0
    cap: Natural = 0
    base_yields: dict[JobId, Natural] = {}
    citizens_per_yield: dict[JobId, Positive] = {}
    antiquity: list[BuildingId] = []
    """The buildings that fall to ruin first."""

    happiness: int = 0
    citizens_per_unhappiness: Positive = 1
    tax_per_unhappiness: Positive = 1
    over_cap_unhappiness: Natural = 0
    ruin_unhappiness: Natural = 1
    housing: Natural = 0
    housing_per_tile: Natural = 0
    citizens_per_overpopulation: Positive = 1
    overpopulation_unhappiness: Natural = 0
    yield_loss_percent: Natural = 0
    most_yield_loss_percent: Natural = 0


PLAGUE: Final = "plague"
ProjectId = Annotated[str, Names("project", ("buildings", "cities.works", "unit_types"))]


class Wonder(Rule, frozen=True):
    name: str
    about: str
    on: list[TerrainId]
    """The terrains where it is likeliest to stand."""
    culture: Natural
    happiness: int


class StartingCity(Rule, frozen=True):
    population: PositiveFew
    urban_tiles: PositiveFew
    buildings: list[BuildingId] = []
    jobs: list[JobId] = []
    """Filled in order, for as long as the others can feed the city."""
    projects: list[ProjectId] = []
    """It begins the first that it can."""


class CityStates(Rule, frozen=True):
    name: str = ""
    """Put before the name of its city."""
    colour: Colour = ""
    emblem: str = ""
    garrison: list[UnitTypeId] = []
    guard_price: Positive = 1
    citizens_per_guard: Positive = 1
    """Beyond its garrison it hires one guard for so many, and these march to the others' aid."""
    projects: list[ProjectId] = []


class StartRules(Rule, frozen=True):
    cities: Annotated[list[StartingCity], Entries(1)] = []
    """The capital first. A civilization that is dealt more repeats the last."""
    units: list[UnitTypeId] = []
    gold: Natural = 0
    stock: dict[GoodId, Natural] = {}
    civilizations: list[Few] = []
    """How many start in the first seat's homeland, the next land and the plague land."""
    plague_cities: Annotated[Positive, AtMost(20)] = 1
    invasion_cities: Annotated[int, Meta(ge=2), AtMost(20)] = 2
    city_states: CityStates = field(default_factory=CityStates)


_LEGACIES = ("economic", "religious", "independent_powers", "colonial_war", "conquest")
LegacyId = Annotated[str, Names("legacy", also=_LEGACIES)]


class Legacy(Rule, frozen=True):
    name: str
    about: str
    epilogue: str
    """What it means for the age to come."""


class AgeRules(Rule, frozen=True):
    last_turn: Natural = 0
    """0 if the game does not end by these rules."""
    about: str = ""
    """How it is scored."""
    legacies: dict[LegacyId, Legacy] = {}
    legacy_points: Natural = 0
    monopoly_points: Natural = 0
    gold_per_point: Positive = 1
    most_gold_points: Natural = 1_000_000
    victories: tuple[Literal["economic", "religious", "dominion"], ...] = ("economic", "religious")
    """Those that can end it sooner."""
    ending: str = "score"
    """What the ending on its last turn is called."""
    dominion_percent: Percent = 100
    """Of the first capitals."""
    dominion_turns: Positive = 1
    conquests: Natural = 0
    """The settlements founded by others that complete a legacy; 0 for none."""


class CityEffect(On):
    HAPPINESS = "happiness", Step("settlement")
    HOUSING = "housing", Step("settlement")
    SETTLEMENT_CAP = "settlement_cap", Step("nation")
    GROWTH_FOOD = "growth_food", Step("settlement")
