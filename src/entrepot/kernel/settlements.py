"""Settlements, their people and their buildings."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal

from msgspec import field

from entrepot.core.checks import Draft, Entries, Names
from entrepot.core.ids import (
    NOWHERE,
    BuildingId,
    GoodId,
    JobId,
    ProfessionId,
    Seat,
    SettlementId,
    Tile,
    UnitId,
    UnitTypeId,
)
from entrepot.core.validation import Fault
from entrepot.kernel.base import Natural, Positive, Rule, SavedState
from entrepot.kernel.effects import LocalEffectSource, faults_of_lock
from entrepot.kernel.goods import YIELDS, Stock
from entrepot.kernel.limits import Few, PositiveCount, PositiveRadius, Radius

TEACHER: Final = "teacher"

Focus = Literal["", "growth", "production", "trade", "faith", "liberty"]


class Job(Rule, frozen=True):
    name: str
    makes: Annotated[str, Names("good", ("goods",), YIELDS)] = ""
    uses: GoodId = ""
    expert: ProfessionId = ""
    outdoors: bool = False
    expert_rate: Natural = 0
    """Indoors: the expert works at this rate, and a better building doubles the whole."""
    staple: bool = False
    """An expert adds a little instead of doubling."""
    water: bool = False
    bonus: Natural = 0
    plow: bool = False
    road: bool = False
    trapping: bool = False
    """Roads and rivers also raise the raw yield."""
    scarce: bool = False
    """Little is found away from a resource."""
    multiplier: Positive = 1
    convert_bonus: Natural = 0
    learned_by_doing: bool = False
    centre: bool = False
    """The settlement's own tile may yield it."""

    def faults(self, draft: Draft) -> Iterator[Fault]:
        if draft.before is not None:
            return
        if not self.outdoors and draft.id not in draft.column("buildings", "job"):
            yield Fault((), "nobody could do it", f'Give a building job = "{draft.id}".')
        if self.outdoors and not any(
            draft.column("terrains", "yields", draft.id)
            + draft.column("resources", "adds", draft.id)
        ):
            yield Fault((), "it would yield nothing", f"Add {draft.id} to a terrain's yields.")


class Building(LocalEffectSource, frozen=True):
    hammers: Natural = 0
    """0 stands in every settlement from its founding."""
    tools: Natural = 0
    population: Natural = 1
    upgrades: BuildingId = ""
    job: JobId = ""
    level: Positive = 1
    workers: Few = 3
    saves_input: bool = False
    site: Literal["any", "shore", "port"] = "any"
    where: Literal["anywhere", "homeland", "colony"] = "anywhere"
    locked: bool = False
    """It can be built only once an effect unlocks it."""

    def faults(self, draft: Draft) -> Iterator[Fault]:
        yield from super().faults(draft)
        yield from faults_of_lock(self.locked, draft)


class SettlementRules(Rule, frozen=True):
    reach: PositiveRadius
    spacing: PositiveRadius
    most_in_world: Natural
    """0 for no limit, as with the next."""
    most_per_nation: Natural
    most_population: PositiveCount
    walled_population: Natural
    first_job: JobId
    first_project: BuildingId
    first_port_project: BuildingId
    longest_name: PositiveCount
    name_prefixes: list[str]
    """Put before a nation's names, one after another, once it has used them all."""
    longest_queue: PositiveCount
    storage: Positive
    food_eaten: Positive
    food_for_birth: Positive
    hunger_warning_turns: Natural
    mercy_until_year: int
    herd: Positive
    stabled_herd: Positive
    foals_per_herd: Natural
    least_breeding_stock: Natural
    staple_expert_bonus: Natural
    fish_by_water_neighbours: tuple[int, int, int, int, int, int, int, int, int]
    factory_percent: Natural
    factory_level: Positive
    depletion_limit: Positive
    lesson_turns: Annotated[list[Positive], Entries(3)]
    rush_per_hammer: Natural
    rush_tool_markup: Natural
    good_site_score: Natural
    blockade_steps: Radius
    founders: list[UnitTypeId] = []
    """The unit types that can found a settlement; with none listed, every person can."""


class Post(SavedState):
    job: str
    tile: Tile = NOWHERE


class Colonist(SavedState):
    id: UnitId
    profession: str
    job: str = ""
    tile: Tile = NOWHERE
    turns: int = 0
    """Spent on the present lesson."""
    lost_post: Post | None = None
    """The work that they were driven from, and will go back to."""
    handpicked: bool = False
    """The player chose their job over the governor's head, so the governor leaves it be."""


class Ruin(SavedState):
    tile: Tile
    building: str = ""
    """What stood in this building slot; empty for a ruined improvement."""
    turn: int = 0


class City(SavedState):
    """The ground that a settlement has built on, and its temper."""

    districts: list[Tile] = []
    """The urban tiles besides the centre, oldest first."""
    improvements: list[Tile] = []
    labour: dict[Tile, int] = {}
    """Turns of work so far on tiles that are still wild."""
    ruins: list[Ruin] = []
    next_district: Tile = NOWHERE
    colonists_built: int = 0
    overpopulation: int = 0
    """As last reported."""
    watch_beaten: int = 0
    public_works: int = 0

    def ground(self) -> list[Tile]:
        """Every tile besides the centre that is this settlement's alone."""
        ruined = [ruin.tile for ruin in self.ruins if not ruin.building]
        return [*self.districts, *self.improvements, *ruined]


class Settlement(SavedState):
    id: SettlementId
    seat: Seat
    name: str
    tile: Tile
    kind: Literal["colony", "outpost"] = "colony"
    founded: int = 0
    colonists: list[Colonist] = []
    buildings: list[str] = []
    """Every tier that has been built, lower ones included."""
    stock: Stock = {}
    hammers: int = 0
    project: str = ""
    queue: list[str] = []
    rebel_bells: int = 0
    bell_divisor: int = 0
    liberty_bonus: int = 0
    depletion: int = 0
    governor: Focus = ""
    grants: list[str] = []
    active: list[str] = []
    """As a nation's."""
    city: City = field(default_factory=City)
    bought: str = ""
    """The project that was paid for this turn."""

    @property
    def population(self) -> int:
        return len(self.colonists)
