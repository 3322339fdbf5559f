"""Settlements as cities: districts, improvements, ruins, growth and happiness."""

from typing import Annotated, Final

from entrepot.core.checks import AtMost, Names
from entrepot.core.ids import NOWHERE, BuildingId, JobId, SettlementId, Tile
from entrepot.model.base import Event, Natural, Positive, Rank, Record, Rule

GOLD: Final = "gold"
SCIENCE: Final = "science"
CULTURE: Final = "culture"
INFLUENCE: Final = "influence"
CIVIC_YIELDS: Final = (GOLD, SCIENCE, CULTURE, INFLUENCE)

# Projects that are neither buildings nor units.
DISTRICT: Final = "district"
REBUILDING: Final = "rebuilding"

SETTLER: Final = "settler"


class Work(Rule, frozen=True):
    """A project that changes a settlement's ground."""

    name: str
    about: str
    hammers: Positive
    tools: Natural = 0
    hammers_more: Natural = 0
    """For each that the settlement has already."""


class CityRules(Rule, frozen=True):
    works: dict[
        Annotated[
            str,
            Names(
                "work",
                also=(
                    DISTRICT,
                    REBUILDING,
                ),
            ),
        ],
        Work,
    ] = {}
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
    most_ruin_unhappiness: Natural = 0
    housing: Natural = 0
    housing_per_tile: Natural = 0
    citizens_per_overpopulation: Positive = 1
    overpopulation_unhappiness: Natural = 0
    yield_loss_percent: Natural = 0
    most_yield_loss_percent: Natural = 0


class Ruin(Record):
    tile: Tile
    building: str = ""
    """What stood in this building slot; empty for a ruined improvement."""
    turn: int = 0


class City(Record):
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

    def ground(self) -> list[Tile]:
        """Every tile besides the centre that is this settlement's alone."""
        ruined = [ruin.tile for ruin in self.ruins if not ruin.building]
        return [*self.districts, *self.improvements, *ruined]


class WorkCompleted(Event, frozen=True):
    settlement: SettlementId
    work: str

    rank = Rank.SILENT


class ProjectAbandoned(Event, frozen=True):
    settlement: SettlementId
    project: str

    text = (
        "{settlement:settlement} can no longer finish its project ({project:name}). "
        "The hammers are kept for another."
    )
    rank = Rank.NOTABLE


class CitizenBorn(Event, frozen=True):
    settlement: SettlementId
    population: int

    text = "{settlement:settlement} has grown to {population} citizens."


class DistrictBuilt(Event, frozen=True):
    settlement: SettlementId
    tile: Tile

    text = "{settlement:settlement} has a new district."
    rank = Rank.NOTABLE


class TileImproved(Event, frozen=True):
    """A wild or ruined tile became rural."""

    settlement: SettlementId
    tile: Tile

    rank = Rank.SILENT


class RuinBuiltOver(Event, frozen=True):
    settlement: SettlementId
    tile: Tile

    text = "{settlement:settlement} has built over a ruin."


class Overpopulation(Event, frozen=True):
    settlement: SettlementId
    unhappiness: int

    text = (
        "{settlement:settlement} has outgrown its housing, which costs {unhappiness} happiness. "
        "A district, a settler or a colonist would ease it."
    )
    rank = Rank.URGENT
