"""The three lands: who starts where, the two disasters, wonders and late deposits."""

from typing import Annotated

from msgspec import Meta

from entrepot.core.ids import NOBODY, GoodId, Seat, Tile
from entrepot.model.base import Event, Natural, Positive, Rank, Record, Rule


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


class StartRules(Rule, frozen=True):
    cities: list[StartingCity] = []
    """The capital first. A civilization that is dealt more repeats the last."""
    units: list[str] = []
    gold: Natural = 0
    stock: dict[GoodId, Natural] = {}
    civilizations: list[Natural] = []
    """How many start in the first seat's homeland, the invaded land and the plague land."""
    plague_cities: Positive = 1
    invasion_cities: Annotated[int, Meta(ge=2)] = 2
    city_state_garrison: list[str] = []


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


class WonderFound(Event, frozen=True):
    wonder: str
    tile: Tile
    culture: int

    text = "Word of {wonder:name} reaches home, and brings {culture} culture."
    rank = Rank.NOTABLE
