"""Units, the people in them, and what happens to them."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal

from entrepot.core.checks import AtMost, Draft, Names
from entrepot.core.ids import (
    NOWHERE,
    BuildingId,
    GoodId,
    Seat,
    SettlementId,
    Tile,
    UnitId,
    UnitTypeId,
)
from entrepot.core.validation import Fault
from entrepot.model.base import Event, Natural, Positive, Rank, Record, Rule
from entrepot.model.effects import faults_of_lock
from entrepot.model.goods import Stock
from entrepot.model.hitches import AnyHitch
from entrepot.model.limits import Few, PositiveFew, Radius

COLONIST: Final = "colonist"
FREE_COLONIST: Final = "free_colonist"

Place = Literal["map", "port", "to_port", "from_port"]
Orders = Literal["", "sentry", "fortifying", "fortified", "road", "clear", "plow", "survey"]
PioneerJob = Literal["road", "clear", "plow"]


class UnitType(Rule, frozen=True):
    name: str
    about: str = ""
    domain: Literal["land", "sea"] = "land"
    moves: PositiveFew = 1
    attack: Natural = 0
    defence: Natural = 1
    sight: Radius = 1
    holds: Few = 0
    tons: Natural = 0
    """Room for any mix of goods, in a carrier that has no holds."""
    size: Natural = 1
    """Holds taken aboard a ship; 0 never boards."""
    person: bool = False
    role: bool = False
    """A person becomes this by taking up its equipment."""
    equipment: dict[GoodId, Positive] = {}
    fee: Natural = 0
    """The gold that it costs to take up the role."""
    pioneer: bool = False
    missionary: bool = False
    scout: bool = False
    explorer: bool = False
    artillery: bool = False
    treasure: bool = False
    hammers: Natural = 0
    """0 cannot be built."""
    tools: Natural = 0
    needs: BuildingId = ""
    """The building without which it cannot be built."""
    locked: bool = False
    """It can be built only once an effect unlocks it."""
    price: Natural = 0
    """In port; 0 is not for sale."""
    guns: Natural = 0
    hull: Natural = 0
    drag: Natural = 0

    def faults(self, draft: Draft) -> Iterator[Fault]:
        yield from faults_of_lock(self.locked, draft)


class Profession(Rule, frozen=True):
    name: str
    rate: Natural = 3
    """Output indoors, before skill and buildings."""
    school: Annotated[Natural, AtMost(3)] = 0
    """The lowest school that teaches it; 0 for the unskilled."""
    taught_to: Annotated[str, Names("profession", ("professions",), ("teacher",))] = ""
    """What a lesson makes of this pupil: another profession, or `teacher` for the teacher's."""
    learns_one_in: Natural = 0
    convert: bool = False
    expert_as: list[UnitTypeId] = []
    """The roles that this profession is expert in."""
    price: Natural = 0
    """To train in port; 0 cannot be trained."""


class UnitRules(Rule, frozen=True):
    points_per_move: PositiveFew
    road_cost: Positive
    hold_tons: Positive
    tools_per_job: Positive
    most_tools: Positive
    extra_work: Natural
    """Turns that clearing and plowing take beyond a road."""
    clearing_lumber: Natural
    clearing_distance: Radius


class Unit(Record):
    id: UnitId
    seat: Seat
    type: str
    tile: Tile = NOWHERE
    place: Place = "map"
    profession: str = ""
    moves: int = 0
    """Points left this turn."""
    has_moved: bool = False
    orders: Orders = ""
    work: int = 0
    """Turns spent on the present orders."""
    path: list[Tile] = []
    """The rest of a journey, next step first."""
    barred: list[Tile] = []
    """Where strangers have stood in its way on this journey."""
    carrier: UnitId = 0
    cargo: Stock = {}
    tools: int = 0
    treasure: int = 0
    repair: int = 0
    """Work left before a damaged ship can act again."""
    home: int = 0
    automation: str = ""
    """A standing task that the computer carries out for the owner."""
    hitches: list[AnyHitch] = []
    """Why it cannot go on as it was told; see `systems/units/hitches.py`."""
    watching: list[UnitId] = []
    """The enemies that a sentry has in sight already, which do not wake it."""


class UnitMoved(Event, frozen=True):
    unit: UnitId
    origin: Tile
    tile: Tile

    rank = Rank.SILENT


class SetOut(Event, frozen=True):
    unit: UnitId

    rank = Rank.SILENT


class Arrived(Event, frozen=True):
    """A unit came to the end of its journey."""

    unit: UnitId
    tile: Tile

    rank = Rank.SILENT


class WayBarred(Event, frozen=True):
    """A unit found no way on to the tile that it was bound for, and has dropped its path."""

    unit: UnitId
    goal: Tile

    rank = Rank.SILENT


class JourneyBlocked(Event, frozen=True):
    unit: UnitId
    tile: Tile
    hitch: AnyHitch

    text = "Your {unit:unit} can go no further and waits for orders. {hitch:fact}"


class HeldUp(Event, frozen=True):
    """A unit that runs by itself has met a hitch. It keeps its task, and tries again."""

    unit: UnitId
    tile: Tile
    hitch: AnyHitch

    text = "Your {unit:unit} is held up. {hitch:fact}"
    rank = Rank.NOTABLE


class SentryRoused(HeldUp, frozen=True):
    text = "Your {unit:unit} on sentry is awake and waits for orders. {hitch:fact}"
    rank = Rank.URGENT


class Hampered(Event, frozen=True):
    """It has met a hitch that does not stop it."""

    unit: UnitId
    tile: Tile
    hitch: AnyHitch

    text = "Your {unit:unit} cannot do all that it was told. {hitch:fact}"
    rank = Rank.NOTABLE


class TaskFinished(Event, frozen=True):
    unit: UnitId
    task: str

    text = "Your {unit:unit} can reach nothing more to {task}, and waits for orders."


class UnitLost(Event, frozen=True):
    """A unit left the game, with whatever it still carried. Each passenger has its own event."""

    unit: UnitId
    type: str
    tile: Tile
    cargo: Stock
    cause: str

    rank = Rank.SILENT


class GoodsLost(Event, frozen=True):
    """Tons left the game other than by use or sale."""

    goods: Stock
    cause: str
    settlement: SettlementId = 0

    rank = Rank.SILENT


class WorkFinished(Event, frozen=True):
    unit: UnitId
    job: str
    tile: Tile

    rank = Rank.SILENT


class ToolsWornOut(Event, frozen=True):
    unit: UnitId
    tile: Tile

    text = "A pioneer has used up the last tools and is a colonist again."


class ForestCleared(Event, frozen=True):
    tile: Tile
    lumber: int
    """The forest's raw yield."""
    by_expert: bool

    rank = Rank.SILENT


class CargoLoaded(Event, frozen=True):
    unit: UnitId
    settlement: SettlementId
    good: str
    tons: int

    rank = Rank.SILENT


class CargoUnloaded(Event, frozen=True):
    unit: UnitId
    settlement: SettlementId
    good: str
    tons: int

    rank = Rank.SILENT
