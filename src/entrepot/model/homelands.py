"""The three lands: who starts where, the two disasters, wonders and late deposits."""

from collections.abc import Iterator
from typing import Annotated, Final

from msgspec import Meta, field

from entrepot.core.checks import AtMost, Draft, Entries, Names
from entrepot.core.ids import NOBODY, BuildingId, GoodId, JobId, Seat, TerrainId, Tile, UnitTypeId
from entrepot.core.validation import Fault
from entrepot.model.base import Event, Natural, Positive, Rank, Record, Rule
from entrepot.model.limits import Colour, Few, PositiveFew

PLAGUE: Final = "plague"
ProjectId = Annotated[str, Names("project", ("buildings", "cities.works", "unit_types"))]


class Land(Rule, frozen=True):
    name: str
    about: str = ""
    terrain_yields: dict[JobId, Natural] = {}
    """Jobs whose terrain yields only in the lands that list them, in percent of the usual."""

    def faults(self, draft: Draft) -> Iterator[Fault]:
        if draft.id not in draft.column("worldgen.three_lands.sectors", "land"):
            hint = f'Give one of worldgen.three_lands.sectors land = "{draft.id}".'
            yield Fault((), "it would never appear, since no part of the map is it", hint)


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
    adjective: str = ""
    colour: Colour = ""
    emblem: str = ""
    garrison: list[UnitTypeId] = []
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
