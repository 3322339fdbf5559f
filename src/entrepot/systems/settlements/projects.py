"""Construction. A project is the id of a building, a unit type or a city's work."""

from typing import NamedTuple

from entrepot.core.ids import GoodId, Seat
from entrepot.kernel import (
    TOOLS,
    Adjustment,
    Command,
    Effects,
    Query,
    Refusal,
    Settlement,
    World,
    add_tons,
)
from entrepot.kernel.effects import LockEffect
from entrepot.kernel.refusals import Unknown, check_range
from entrepot.kernel.settlements import Building, Colonist
from entrepot.kernel.units import UnitType
from entrepot.systems.land.regions import is_port
from entrepot.systems.settlements.buildings import add_building, is_town
from entrepot.systems.settlements.checks import OwnCity
from entrepot.systems.settlements.events import (
    BuildingCompleted,
    ProjectAbandoned,
    ProjectLacksTools,
    UnitBuilt,
    WorkCompleted,
)
from entrepot.systems.settlements.rules import Work
from entrepot.systems.units.roster import create_unit


class AlreadyBuilt(Refusal, frozen=True):
    building: str


class NeedsBuilding(Refusal, frozen=True):
    building: str


class NeedsPopulation(Refusal, frozen=True):
    needed: int


class NeedsWater(Refusal, frozen=True):
    site: str


class Locked(Refusal, frozen=True):
    unlocked_by: str


class Cost(NamedTuple):
    hammers: int
    tools: int


Project = Building | UnitType | Work

works = Query[[], dict[str, Work]]()
project_hammers = Adjustment[int, [Settlement, str]]()
check_ground = Query[[Settlement, str], Refusal]()
"""What a project must still have on the day that it is finished."""
crew_of = Query[[Settlement, str], Colonist]()
"""Takes from the settlement the citizen who becomes a finished unit, if it needs one."""


def all_projects(world: World) -> dict[str, Project]:
    def gather() -> dict[str, Project]:
        rules = world.rules
        tables: dict[str, Project] = {**rules.buildings, **(works(world) or {}), **rules.unit_types}
        return {project: table for project, table in tables.items() if table.hammers}

    return world.memo("projects", gather)


def next_buildings(world: World, settlement: Settlement) -> dict[str, Building]:
    """Those that it lacks, has the lower tier of and has unlocked. `check_project` asks more."""
    effects, built = world.effects_at(settlement), settlement.buildings

    def gather() -> dict[str, Building]:
        return {
            name: building
            for name, building in world.rules.buildings.items()
            if name not in built and (not building.upgrades or building.upgrades in built)
            if not building.locked or effects.has(LockEffect.UNLOCK, name)
        }

    # A settlement's effects are gathered anew whenever its buildings change.
    return world.memo(("next_buildings", settlement.id), gather, effects)


def project_cost(world: World, settlement: Settlement, project: str) -> Cost:
    table = all_projects(world)[project]
    return Cost(project_hammers(world, table.hammers, settlement, project), table.tools)


def hammers_needed(world: World, settlement: Settlement, project: str) -> int:
    """One that has been bought needs none, even if its like has grown dearer since."""
    if project == settlement.bought:
        return 0
    return max(0, project_cost(world, settlement, project).hammers - settlement.hammers)


def still_needed(world: World, settlement: Settlement) -> Cost:
    """For the present project, which there must be."""
    project = settlement.project
    tools = project_cost(world, settlement, project).tools - settlement.stock.get(TOOLS, 0)
    return Cost(hammers_needed(world, settlement, project), max(0, tools))


def usable(world: World, settlement: Settlement, good: GoodId) -> int:
    """The stock that workshops and the custom house may take: a bought project keeps its tools."""
    held = settlement.stock.get(good, 0)
    if good == TOOLS and settlement.bought and settlement.bought == settlement.project:
        return held - project_cost(world, settlement, settlement.project).tools
    return held


def check_project(world: World, settlement: Settlement, project: str) -> Refusal | None:
    table = all_projects(world).get(project)
    if table is None:
        return Unknown("project", project)
    refusal = None if isinstance(table, Work) else _check_needs(world, settlement, project, table)
    return refusal or check_ground(world, settlement, project)


def _check_needs(
    world: World, settlement: Settlement, project: str, table: Building | UnitType
) -> Refusal | None:
    if project in settlement.buildings:
        return AlreadyBuilt(project)
    needs = table.upgrades if isinstance(table, Building) else table.needs
    if needs and needs not in settlement.buildings:
        return NeedsBuilding(needs)
    if table.locked and not world.effects_at(settlement).has(LockEffect.UNLOCK, project):
        return Locked(unlocked_by(world, project))
    if isinstance(table, UnitType):
        landlocked = table.domain == "sea" and not is_port(world, settlement.tile)
        return NeedsWater("port") if landlocked else None
    if table.site == "port" and not is_port(world, settlement.tile):
        return NeedsWater(table.site)
    if table.site == "shore" and not world.regions.water_neighbours[settlement.tile]:
        return NeedsWater(table.site)
    return NeedsPopulation(table.population) if settlement.population < table.population else None


def is_ruled_out(world: World, project: str) -> bool:
    """Whether it, or what it upgrades, is locked with no key anywhere in the ruleset."""
    building = world.rules.buildings.get(project)
    if building is None:
        return False
    return (building.locked and not _keys_to(world, project)) or is_ruled_out(
        world, building.upgrades
    )


def check_unlocked(world: World, effects: Effects, type_id: str) -> Refusal | None:
    """For a unit that is bought, or a role that is taken up."""
    if world.rules.unit_types[type_id].locked and not effects.has(LockEffect.UNLOCK, type_id):
        return Locked(unlocked_by(world, type_id))
    return None


def unlocked_by(world: World, project: str) -> str:
    """The name of one thing that would do, as the rules have it, for the glossary."""
    return next(iter(_keys_to(world, project)), "nothing")


def _keys_to(world: World, project: str) -> list[str]:
    def keys() -> list[str]:
        return [
            source.name
            for source in world.rules.effect_sources.values()
            if any(
                effect.on == LockEffect.UNLOCK and effect.scope == project
                for effect in source.effects
            )
        ]

    return world.memo(("unlocked_by", project), keys)


def build(world: World, settlement: Settlement, hammers: int) -> None:
    """Add a turn's hammers, and complete the project if hammers and tools suffice."""
    settlement.hammers += hammers
    if not settlement.project or settlement.project in settlement.buildings:
        take_next_project(world, settlement)
    project = settlement.project
    missing = still_needed(world, settlement) if project else None
    settlement.bought = ""
    if missing is None or missing.hammers:
        return
    if check_finishing(world, settlement, project):
        world.emit(ProjectAbandoned(settlement.seat, settlement.id, project))
        take_next_project(world, settlement)
        return
    # A computer seat is given the tools that it lacks.
    if missing.tools and world.nation(settlement.seat).unaided:
        world.emit(ProjectLacksTools(settlement.seat, settlement.id, project, missing.tools))
        return
    add_tons(settlement.stock, TOOLS, -project_cost(world, settlement, project).tools)
    settlement.hammers = 0
    if project in world.rules.buildings:
        add_building(world, settlement, project)
        world.emit(BuildingCompleted(settlement.seat, settlement.id, project))
        take_next_project(world, settlement)
    elif isinstance(all_projects(world)[project], Work):
        world.emit(WorkCompleted(settlement.seat, settlement.id, project))
        # Its reaction takes the next project, once the new ground counts.
        settlement.project = ""
    elif citizen := crew_of(world, settlement, project):
        unit = create_unit(world, settlement.seat, project, settlement.tile, citizen.profession)
        world.emit(UnitBuilt(settlement.seat, settlement.id, unit.id))
        take_next_project(world, settlement)
    else:
        unit = create_unit(world, settlement.seat, project, settlement.tile)
        world.emit(UnitBuilt(settlement.seat, settlement.id, unit.id))
        take_next_project(world, settlement, "" if is_town(world, settlement) else project)


def check_finishing(world: World, settlement: Settlement, project: str) -> Refusal | None:
    """What may have changed since it was chosen, such as the ruin of the building it upgrades."""
    if project in settlement.buildings:
        return AlreadyBuilt(project)
    building = world.rules.buildings.get(project)
    if building and building.upgrades not in ("", *settlement.buildings):
        return NeedsBuilding(building.upgrades)
    return check_ground(world, settlement, project)


def take_next_project(world: World, settlement: Settlement, otherwise: str = "") -> None:
    """Take the first queued project that can be begun. The others wait their turn."""
    settlement.queue = [queued for queued in settlement.queue if queued not in settlement.buildings]
    ready = (queued for queued in settlement.queue if not check_project(world, settlement, queued))
    if project := next(ready, ""):
        settlement.queue.remove(project)
    settlement.project = project or otherwise


class SetProject(Command, frozen=True):
    """Choose what to build now, or nothing. The hammers are kept."""

    settlement: OwnCity
    project: str

    def check(self, world: World, seat: Seat) -> Refusal | None:
        settlement = world.state.settlements[self.settlement]
        return check_project(world, settlement, self.project) if self.project else None

    def apply(self, world: World, seat: Seat) -> None:
        world.state.settlements[self.settlement].project = self.project


class SetQueue(Command, frozen=True):
    """List what to build after the present project. Each is checked when its turn comes."""

    settlement: OwnCity
    projects: list[str]

    def check(self, world: World, seat: Seat) -> Refusal | None:
        longest = world.rules.settlements.longest_queue
        if refusal := check_range("queue_length", len(self.projects), 0, longest):
            return refusal
        for project in self.projects:
            if project not in all_projects(world):
                return Unknown("project", project)
            if project in world.state.settlements[self.settlement].buildings:
                return AlreadyBuilt(project)
        return None

    def apply(self, world: World, seat: Seat) -> None:
        world.state.settlements[self.settlement].queue = list(self.projects)
