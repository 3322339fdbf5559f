"""Nations: everyone who holds a seat, whether a player or the rules move them."""

from collections.abc import Iterator
from typing import Literal

from msgspec import field

from entrepot.core.checks import Draft
from entrepot.core.ids import NOWHERE, LandId, ProfessionId, Seat, SettlementId, Tile, UnitTypeId
from entrepot.core.validation import Fault
from entrepot.kernel.base import Rule, SavedState
from entrepot.kernel.effects import EffectSource
from entrepot.kernel.land import Chart
from entrepot.kernel.limits import Colour

NationKind = Literal["power", "native", "crown", "faction"]
"""Only a power gives commands; the others are moved by the rules."""
Controller = Literal["person", "computer"]
Handicap = Literal["none", "original"]
"""`original` is what the 1994 game gives its computer players, and `none` a person's rules."""
Stance = Literal["war", "peace"]


class StartingUnit(Rule, frozen=True):
    type: UnitTypeId
    profession: ProfessionId = ""


class NationType(EffectSource, frozen=True):
    adjective: str
    colour: Colour
    emblem: str
    port: str
    units: list[StartingUnit] = []
    """The first is a ship that carries the rest."""
    settlement_names: list[str] = []
    land: LandId = ""
    """Its historic homeland."""
    city_names: list[str] = []
    """For the cities that it starts with, the capital first."""

    def faults(self, draft: Draft) -> Iterator[Fault]:
        if draft.at("worldgen.three_lands"):
            return
        if not self.units or draft.at(f"unit_types.{self.units[0].type}.domain") != "sea":
            yield Fault(("units",), "the first must be a ship, to carry the others")


class Nation(SavedState):
    seat: Seat
    id: str
    name: str
    adjective: str = ""
    colour: str = ""
    emblem: str = ""
    kind: NationKind = "power"
    controller: Controller = "computer"
    """Who decides for it, even while the autopilot stands in. No rule reads this."""
    handicap: Handicap = "original"
    thorough: bool = False
    """It has the best ways, fresh figures and reports of hitches. Going without saves time."""
    out: bool = False
    """It has left the game or been frozen, and takes no more turns."""
    first_turn: int = 0
    """A nation that is seated in the middle of a round waits for this turn."""
    gold: int = 0
    science: int = 0
    culture: int = 0
    influence: int = 0
    homeland: str = ""
    capital: SettlementId = 0
    """The one that it started with, which it may since have lost."""
    studies: dict[str, str] = {}
    """The advance that it is working toward, by what that is paid in."""
    legacies: list[str] = []
    tax: int = 0
    rebel_percent: int = 0
    has_declared: bool = False
    start: Tile = NOWHERE
    """Where a ship that has never left the map arrives on it."""
    grants: list[str] = []
    """The paths of the sources of effects that it holds."""
    active: list[str] = []
    """The effects with conditions that now hold, each as its source's path and its place there."""
    stances: dict[Seat, Stance] = {}
    """A nation that it has not met has no entry."""
    chart: Chart = field(default_factory=Chart)

    @property
    def unaided(self) -> bool:
        return self.handicap == "none"

    def seat_a_person(self) -> None:
        self.controller, self.handicap, self.thorough = "person", "none", True

    def seat_the_computer(self, handicap: Handicap) -> None:
        self.controller, self.handicap, self.thorough = "computer", handicap, False

    def change_places(self, other: "Nation") -> None:
        """Whoever played the one plays the other, under the rules that they had."""
        self.controller, other.controller = other.controller, self.controller
        self.handicap, other.handicap = other.handicap, self.handicap
        self.thorough, other.thorough = other.thorough, self.thorough
