"""The map, its terrain, and what a nation knows of it."""

from collections.abc import Iterator
from typing import Annotated, Final

from entrepot.core.checks import Draft, Names
from entrepot.core.ids import JobId, Seat, TerrainId, Tile
from entrepot.core.validation import Fault
from entrepot.kernel.base import Natural, Positive, Rule, SavedState
from entrepot.kernel.limits import Few, PositiveFew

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
    move: PositiveFew = 1
    defence: Natural = 0
    work: Positive = 1
    yields: dict[JobId, Natural] = {}
    """Raw yield by job."""
    resource: Annotated[str, Names("resource", ("resources",))] = ""
    clears_to: TerrainId = ""
    """Only a forest has one."""
    centre_food: Natural = 0
    water: bool = False
    high_seas: bool = False
    plowable: bool = False
    habitable: bool = True
    barren: bool = False


class Resource(Rule, frozen=True):
    name: str
    adds: dict[JobId, Natural] = {}
    doubles: list[JobId] = []
    depletion_rolls: dict[JobId, Few] = {}
    """Rolls a turn for each worker in that job."""

    def faults(self, draft: Draft) -> Iterator[Fault]:
        if draft.before is None and draft.id not in draft.column("terrains", "resource"):
            hint = f'Give a terrain resource = "{draft.id}".'
            yield Fault((), "it would never appear, since no terrain has it", hint)


class Map(SavedState):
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


class Sighting(SavedState):
    """A settlement or village as a nation last saw it."""

    id: int
    seat: Seat
    kind: str
    name: str = ""
    size: int = 0
    walls: int = 0


class Chart(SavedState):
    """The map as one nation last saw it; terrain 0 is unexplored.

    Nations that only the rules move keep an empty chart.
    """

    terrain: bytearray = bytearray()
    features: bytearray = bytearray()
    resource: bytearray = bytearray()
    deposit: bytearray = bytearray()
    sites: dict[Tile, Sighting] = {}


class Land(Rule, frozen=True):
    name: str
    about: str = ""
    terrain_yields: dict[JobId, Natural] = {}
    """Jobs whose terrain yields only in the lands that list them, in percent of the usual."""

    def faults(self, draft: Draft) -> Iterator[Fault]:
        if draft.id not in draft.column("worldgen.three_lands.sectors", "land"):
            hint = f'Give one of worldgen.three_lands.sectors land = "{draft.id}".'
            yield Fault((), "it would never appear, since no part of the map is it", hint)
