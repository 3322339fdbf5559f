"""The map, its terrain, and what a nation knows of it."""

from typing import Final

from entrepot.core.ids import Seat, Tile
from entrepot.model.base import Event, Natural, Positive, Rank, Record, Rule

# The bits of the features layer.
ROAD: Final = 1
PLOWED: Final = 2
DEPLETED: Final = 4
MINOR_RIVER: Final = 8
MAJOR_RIVER: Final = 16
RUMOUR: Final = 32
SITE: Final = 64
"""A settlement or a native village stands here."""
RIVER: Final = MINOR_RIVER | MAJOR_RIVER
PAVED: Final = ROAD | SITE


class Terrain(Rule, frozen=True):
    name: str
    move: Positive = 1
    defence: Natural = 0
    work: Positive = 1
    yields: dict[str, Natural] = {}
    """Raw yield by job."""
    resource: str = ""
    clears_to: str = ""
    """Only a forest has one."""
    centre_food: Natural = 0
    water: bool = False
    high_seas: bool = False
    plowable: bool = False
    habitable: bool = True
    barren: bool = False


class Resource(Rule, frozen=True):
    name: str
    adds: dict[str, Natural] = {}
    doubles: list[str] = []
    depletion_rolls: dict[str, Natural] = {}
    """Rolls a turn for each worker in that job."""


class Map(Record):
    """Each layer holds a byte per tile: 1 + an index into a table of the ruleset, or 0 for none."""

    width: int
    height: int
    wraps: bool
    terrain: bytearray
    features: bytearray
    resource: bytearray
    deposit: bytearray
    land: bytearray
    resource_seed: int = 0


class Sighting(Record):
    """A settlement or village as a nation last saw it."""

    id: int
    seat: Seat
    kind: str
    name: str = ""
    size: int = 0
    walls: int = 0


class Chart(Record):
    """The map as one nation last saw it; terrain 0 is unexplored.

    Nations that only the rules move keep an empty chart.
    """

    terrain: bytearray = bytearray()
    features: bytearray = bytearray()
    resource: bytearray = bytearray()
    deposit: bytearray = bytearray()
    sites: dict[Tile, Sighting] = {}


class MineDepleted(Event, frozen=True):
    settlement: int
    tile: Tile

    text = "A mine near {settlement:settlement} is worked out."
    rank = Rank.NOTABLE
