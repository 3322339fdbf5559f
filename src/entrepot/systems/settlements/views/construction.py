"""What a colony is building, and what else it could."""

from entrepot.core.ids import Seat, SettlementId
from entrepot.kernel import (
    HAMMERS,
    TOOLS,
    Action,
    Query,
    Settlement,
    View,
    World,
    action,
    name_of,
    text,
    translated,
    words,
)
from entrepot.kernel.views import PROJECT_ACTIONS
from entrepot.systems.settlements.buildings import is_town
from entrepot.systems.settlements.checks import check_own_colony
from entrepot.systems.settlements.projects import (
    SetProject,
    SetQueue,
    all_projects,
    is_ruled_out,
    project_cost,
)
from entrepot.systems.settlements.views.outlook import Outlook


class Project(View):
    id: str
    about: str
    hammers: int
    tools: int
    turns: int | None
    """Until it has its hammers, at the present rate."""
    tools_short: int
    """What it will then still lack."""
    obstacle: str = ""
    """Why it would then be given up."""


class Queued(View):
    id: str
    sooner: Action | None
    remove: Action


class Construction(View):
    project: Project | None
    hammers: int
    hammers_a_turn: int
    tools: int
    queue: list[Queued]
    actions: list[Action]
    buys: bool


class ProjectChoice(View):
    project: Project
    is_unit: bool
    build: Action
    enqueue: Action | None
    """None in a town, which buys."""


purchase = Query[[Settlement, str], Action]()


def construction(world: World, colony: Settlement, outlook: Outlook) -> Construction:
    return Construction(
        project=project(world, colony, outlook, colony.project) if colony.project else None,
        hammers=colony.hammers,
        hammers_a_turn=outlook.produced.net(HAMMERS),
        tools=colony.stock.get(TOOLS, 0),
        queue=[_queued(world, colony, place) for place in range(len(colony.queue))],
        actions=PROJECT_ACTIONS(world, colony) if colony.project else [],
        buys=bool(is_town(world, colony)),
    )


def project(world: World, colony: Settlement, outlook: Outlook, project_id: str) -> Project:
    cost = project_cost(world, colony, project_id)
    about = translated(world.rules, all_projects(world)[project_id].about)
    turns, short = outlook.turns_to_build(project_id), outlook.tools_short(project_id)
    obstacle = outlook.obstacle if project_id == colony.project else None
    why = words(world, obstacle) if obstacle else ""
    return Project(project_id, about, cost.hammers, cost.tools, turns, short, why)


def _queued(world: World, colony: Settlement, place: int) -> Queued:
    def requeue(label: str, projects: list[str]) -> Action:
        wanted = [each for each in projects if each not in colony.buildings]
        return action(world, colony.seat, label, SetQueue(colony.id, wanted))

    before, queued, after = colony.queue[:place], colony.queue[place], colony.queue[place + 1 :]
    name = name_of(world, queued)
    sooner = [*before[:-1], queued, *before[-1:], *after]
    return Queued(
        queued,
        sooner=requeue(text("settlements-sooner", name=name), sooner) if before else None,
        remove=requeue(text("settlements-dequeue", name=name), [*before, *after]),
    )


def projects_view(world: World, seat: Seat, settlement: SettlementId) -> list[ProjectChoice]:
    """All that is neither built nor planned, with what can be begun now first."""
    if check_own_colony(world, seat, settlement):
        return []
    colony = world.state.settlements[settlement]
    outlook = Outlook(world, colony)
    queue = [each for each in colony.queue if each not in colony.buildings]
    planned = {*colony.buildings, *colony.queue, colony.project}
    choices = [
        ProjectChoice(
            project(world, colony, outlook, each),
            is_unit=each in world.rules.unit_types,
            build=purchase(world, colony, each)
            or action(
                world,
                seat,
                text("settlements-build", name=name_of(world, each)),
                SetProject(settlement, each),
            ),
            enqueue=None
            if is_town(world, colony)
            else action(
                world,
                seat,
                text("settlements-enqueue", name=name_of(world, each)),
                SetQueue(settlement, [*queue, each]),
            ),
        )
        for each in all_projects(world)
        if each not in planned or each not in world.rules.buildings
        if not is_ruled_out(world, each)
    ]
    return sorted(choices, key=lambda choice: choice.build.refusal is not None)
