"""A whole ruleset, as the loader builds it from TOML.

The section of a system that a ruleset may leave out has an empty default for every key.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated

import msgspec

from entrepot.core.checks import Names, NoCircle
from entrepot.core.ids import GoodId, NationId
from entrepot.model.advances import Advance
from entrepot.model.base import Rule
from entrepot.model.calendar import Calendar
from entrepot.model.cities import CityRules
from entrepot.model.congress import CongressRules, Father
from entrepot.model.crises import CrisisRules
from entrepot.model.demand import DemandRules
from entrepot.model.difficulty import ComputerRules, Difficulty
from entrepot.model.diplomacy import DiplomacyRules
from entrepot.model.effects import Boon
from entrepot.model.europe_rules import EuropeRules
from entrepot.model.faith import FaithRules
from entrepot.model.goods import Good
from entrepot.model.homelands import PLAGUE, Land, StartRules, Wonder
from entrepot.model.independence import ColonialWarRules, EndingRules, IndependenceRules, ScoreRules
from entrepot.model.land import Resource, Terrain
from entrepot.model.legacies import AgeRules
from entrepot.model.nations import NationType
from entrepot.model.outposts import Charter, OutpostRules
from entrepot.model.peoples_rules import PeoplesRules
from entrepot.model.rumours import RumourRules
from entrepot.model.settlements import Building, Job, LibertyRules, SettlementRules
from entrepot.model.systems import Playable
from entrepot.model.treaties import TreatyRules
from entrepot.model.units import Profession, UnitRules, UnitType
from entrepot.model.unrest import UnrestRules
from entrepot.model.war import CombatRules, NavalRules
from entrepot.model.warehouses import Ware, WarehouseRules
from entrepot.model.worldgen import Worldgen


class Ruleset(Rule, frozen=True, kw_only=True, dict=True):
    id: str
    name: str
    about: str
    systems: Annotated[list[str], Playable()]

    calendar: Calendar
    difficulties: dict[str, Difficulty]
    computer: ComputerRules
    nations: dict[str, NationType]
    goods: dict[str, Good]
    terrains: Annotated[dict[str, Terrain], NoCircle("clears_to")]
    resources: dict[str, Resource]
    unit_types: dict[str, UnitType]
    professions: dict[str, Profession]
    units: UnitRules
    jobs: dict[str, Job]
    buildings: Annotated[dict[str, Building], NoCircle("upgrades")]
    settlements: SettlementRules
    liberty: LibertyRules
    worldgen: Worldgen
    europe: EuropeRules
    congress: CongressRules
    fathers: dict[str, Father]
    peoples: PeoplesRules
    rumours: RumourRules
    combat: CombatRules
    naval: NavalRules
    treaties: TreatyRules
    independence: IndependenceRules
    endings: EndingRules = msgspec.field(default_factory=EndingRules)
    score: ScoreRules = msgspec.field(default_factory=ScoreRules)
    colonial_war: ColonialWarRules = msgspec.field(default_factory=ColonialWarRules)

    lands: dict[str, Land] = {}
    disasters: dict[Annotated[str, Names("disaster", also=(PLAGUE,))], Boon] = {}
    wonders: dict[str, Wonder] = {}
    start: StartRules = msgspec.field(default_factory=StartRules)
    cities: CityRules = msgspec.field(default_factory=CityRules)
    advances: Annotated[dict[str, Advance], NoCircle("needs")] = {}
    crises: CrisisRules = msgspec.field(default_factory=CrisisRules)
    age: AgeRules = msgspec.field(default_factory=AgeRules)
    wares: dict[GoodId, Ware] = {}
    warehouses: WarehouseRules = msgspec.field(default_factory=WarehouseRules)
    charters: dict[NationId, Charter] = {}
    outposts: OutpostRules = msgspec.field(default_factory=OutpostRules)
    unrest: UnrestRules = msgspec.field(default_factory=UnrestRules)
    demand: DemandRules = msgspec.field(default_factory=DemandRules)
    faith: FaithRules = msgspec.field(default_factory=FaithRules)
    diplomacy: DiplomacyRules = msgspec.field(default_factory=DiplomacyRules)

    @cached_property
    def terrain_ids(self) -> list[str]:
        """By the byte in the map's layer, as are the next four."""
        return ["", *self.terrains]

    @cached_property
    def terrain_table(self) -> list[Terrain]:
        return [Terrain("Unexplored"), *self.terrains.values()]

    @cached_property
    def resource_ids(self) -> list[str]:
        return ["", *self.resources]

    @cached_property
    def deposit_ids(self) -> list[str]:
        return ["", *self.goods]

    @cached_property
    def land_ids(self) -> list[str]:
        return ["", *self.lands]

    @cached_property
    def tables(self) -> dict[str, Rule]:
        """By path."""
        return dict(_tables("", self))

    @cached_property
    def boons(self) -> dict[str, Boon]:
        """Everything that has effects, by its path."""
        return {path: table for path, table in self.tables.items() if isinstance(table, Boon)}

    @cached_property
    def names(self) -> dict[str, str]:
        """What players call each id. Where tables share an id, the earlier one names it."""
        names: dict[str, str] = {}
        for path, table in self.tables.items():
            # A job is named for its worker, but its id is that of what it makes.
            if (name := getattr(table, "name", "")) and not isinstance(table, Job):
                names.setdefault(path.rpartition(".")[2], name)
        return names


def _tables(path: str, value: object) -> Iterator[tuple[str, Rule]]:
    if isinstance(value, Rule):
        if path:
            yield path, value
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _tables(f"{path}.{key}" if path else str(key), inner)
