"""Units, the people in them, and what happens to them."""

from collections.abc import Iterator
from typing import Annotated, Final, Literal

from msgspec import field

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
from entrepot.kernel.base import Natural, Positive, Rule, SavedState
from entrepot.kernel.effects import faults_of_lock
from entrepot.kernel.goods import Stock
from entrepot.kernel.hitches import Hitch
from entrepot.kernel.limits import Few, PositiveFew, Radius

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


class Haul(SavedState):
    """Where a carrier's cargo came from and where it is going; see `systems/units/hauling.py`."""

    origin: SettlementId = 0
    destination: SettlementId = 0
    """0 while it awaits orders, or follows a route."""
    route: int = 0
    stop: int = 0
    """The place on its route that it is bound for."""
    sell: bool = False
    """The cargo is for the Crown's port, not for the warehouse."""
    chosen: bool = False
    """The player named the destination, so no other will do."""
    lost: int = 0
    """How often in a row it has found no way on."""


class Unit(SavedState):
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
    haul: Haul = field(default_factory=Haul)
    hitches: list[Hitch] = []
    """Why it cannot go on as it was told; see `systems/units/hitches.py`."""
    watching: list[UnitId] = []
    """The enemies that a sentry has in sight already, which do not wake it."""
