"""The three lands: who starts where, the two disasters, wonders and late deposits."""

from typing import Annotated, Final

from msgspec import Meta, field

from entrepot.core.ids import NOBODY, GoodId, Seat, Tile
from entrepot.model.base import Event, Natural, Positive, Rank, Record, Rule

PLAGUE: Final = "plague"


class Land(Rule, frozen=True):
    name: str
    about: str = ""
    terrain_yields: dict[str, Natural] = {}
    """Jobs whose terrain yields only in the lands that list them, in percent of the usual."""


class Wonder(Rule, frozen=True):
    name: str
    about: str
    on: list[str]
    """The terrains where it is likeliest to stand."""
    culture: Natural
    happiness: int


class StartingCity(Rule, frozen=True):
    population: Positive
    urban_tiles: Positive
    buildings: list[str] = []
    jobs: list[str] = []
    """Filled in order, for as long as the others can feed the city."""
    projects: list[str] = []
    """It begins the first that it can."""


class CityStates(Rule, frozen=True):
    name: str = ""
    adjective: str = ""
    colour: str = ""
    emblem: str = ""
    garrison: list[str] = []
    projects: list[str] = []


class StartRules(Rule, frozen=True):
    cities: list[StartingCity] = []
    """The capital first. A civilization that is dealt more repeats the last."""
    units: list[str] = []
    gold: Natural = 0
    stock: dict[GoodId, Natural] = {}
    civilizations: list[Natural] = []
    """How many start in the first seat's homeland, the next land and the plague land."""
    plague_cities: Positive = 1
    invasion_cities: Annotated[int, Meta(ge=2)] = 2
    city_states: CityStates = field(default_factory=CityStates)


class LateDeposit(Record):
    turn: int
    tile: Tile
    good: GoodId


class WonderSite(Record):
    id: str
    tile: Tile
    found_by: list[Seat] = []


class Geography(Record):
    plague_land: str = ""
    invasion_land: str = ""
    invaded: Seat = NOBODY
    city_states: Seat = NOBODY
    wonders: list[WonderSite] = []
    late_deposits: list[LateDeposit] = []
    """Those still to appear, soonest first."""


class DepositFound(Event, frozen=True):
    good: GoodId
    tile: Tile
    settlement: int

    text = "{good:name} has been found near {settlement:settlement}."
    rank = Rank.NOTABLE


class ReducedToOutpost(Event, frozen=True):
    settlement: int

    text = "Your people are too few to govern {settlement:settlement}, which becomes an outpost."
    rank = Rank.NOTABLE


class WonderFound(Event, frozen=True):
    wonder: str
    tile: Tile
    culture: int

    text = "Word of {wonder:name} reaches home, and brings {culture} culture."
    rank = Rank.NOTABLE
