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
from entrepot.model.base import Event, Natural, Positive, Rank, Record, Rule
from entrepot.model.cities import City
from entrepot.model.effects import SettlementBoon, faults_of_lock
from entrepot.model.goods import YIELDS, Stock
from entrepot.model.limits import Few, PositiveCount, PositiveRadius, Radius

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


class Building(SettlementBoon, frozen=True):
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


class LibertyRules(Rule, frozen=True):
    per_colonist: Positive
    fade: Positive
    drag: Positive
    bells_per_head: Positive
    gained_at: list[int]
    lost_below: list[int]

    def faults(self, draft: Draft) -> Iterator[Fault]:
        if len(self.gained_at) != len(self.lost_below):
            yield Fault((), "gained_at and lost_below must have as many entries")


class Post(Record):
    job: str
    tile: Tile = NOWHERE


class Colonist(Record):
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


class Settlement(Record):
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
    city: City = field(default_factory=City)
    bought: str = ""
    """The project that was paid for this turn."""

    @property
    def population(self) -> int:
        return len(self.colonists)


class SettlementFounded(Event, frozen=True):
    settlement: SettlementId

    text = "{settlement:settlement} is founded."
    rank = Rank.NOTABLE


class SettlementRemoved(Event, frozen=True):
    settlement: SettlementId
    tile: Tile
    cause: str

    text = "{settlement:settlement} is no more: {cause:words}."
    rank = Rank.URGENT


class SettlementChangedHands(Event, frozen=True):
    settlement: SettlementId
    other: Seat
    """Its former owner."""
    inherited: bool = False
    """It passed within one civilization, so its orders stand."""

    rank = Rank.SILENT


class TileWorked(Event, frozen=True):
    """A colonist began to work a tile."""

    settlement: SettlementId
    tile: Tile

    rank = Rank.SILENT


class WorkerDisplaced(Event, frozen=True):
    settlement: SettlementId
    profession: str
    post: str
    cause: str
    new_post: str

    text = (
        "A worker in {settlement:settlement} ({profession:name}) has lost the post of {post}, "
        "as {cause}, and is now {new_post}."
    )
    rank = Rank.NOTABLE


class WorkerReturned(Event, frozen=True):
    settlement: SettlementId
    profession: str
    post: str

    text = "A worker in {settlement:settlement} ({profession:name}) is back at work as {post}."


class BuildingCompleted(Event, frozen=True):
    settlement: SettlementId
    building: str

    text = "{settlement:settlement} has completed its {building:name}."
    rank = Rank.NOTABLE


class UnitBuilt(Event, frozen=True):
    settlement: SettlementId
    unit: UnitId

    text = "{settlement:settlement} has turned out a new {unit:unit}."
    rank = Rank.NOTABLE


class ProjectLacksTools(Event, frozen=True):
    settlement: SettlementId
    project: str
    missing: int

    text = "{settlement:settlement} needs {missing} more tools to finish its {project:name}."


class ColonistBorn(Event, frozen=True):
    settlement: SettlementId

    text = "{settlement:settlement} has a new colonist."
    rank = Rank.NOTABLE


class FoodLow(Event, frozen=True):
    settlement: SettlementId
    food: int

    text = "{settlement:settlement} is running out of food, with {food} left."
    rank = Rank.URGENT


class ColonistStarved(Event, frozen=True):
    settlement: SettlementId
    profession: str

    text = "Hunger has cost {settlement:settlement} a life ({profession:name})."
    rank = Rank.URGENT


class StockSpoiled(Event, frozen=True):
    settlement: SettlementId
    good: GoodId
    tons: int

    text = "{settlement:settlement} had no room for {tons} {good:name}."


class ColonistEducated(Event, frozen=True):
    settlement: SettlementId
    profession: str

    text = "A pupil in {settlement:settlement} has qualified as {profession:name}."
    rank = Rank.NOTABLE


class LessonWasted(Event, frozen=True):
    settlement: SettlementId

    text = "A teacher in {settlement:settlement} has nobody to teach."


class ColonistLearned(Event, frozen=True):
    settlement: SettlementId
    profession: str

    text = "Long practice has given {settlement:settlement} a new {profession:name}."
    rank = Rank.NOTABLE


class LibertyChanged(Event, frozen=True):
    settlement: SettlementId
    percent: int
    bonus: int

    text = "Rebels in {settlement:settlement} stand at {percent}%: the liberty bonus is {bonus}."
    rank = Rank.NOTABLE
