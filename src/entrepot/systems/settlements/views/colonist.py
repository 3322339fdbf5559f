"""Everything that one colonist could do instead, and what each job would yield."""

from entrepot.core.ids import NOWHERE, Seat, SettlementId, Tile, UnitId
from entrepot.kernel import (
    Action,
    Breakdown,
    Settlement,
    View,
    World,
    action,
    say,
    text,
    translated,
)
from entrepot.kernel.glossary import as_common_noun
from entrepot.kernel.settlements import Colonist
from entrepot.systems.settlements.buildings import workplaces
from entrepot.systems.settlements.checks import check_colonist, colonist_of
from entrepot.systems.settlements.equipment import LeaveSettlement
from entrepot.systems.settlements.liberty import morale
from entrepot.systems.settlements.production import worker_output
from entrepot.systems.settlements.views.outlook import Outlook
from entrepot.systems.settlements.workers import (
    AssignWork,
    ForgetProfession,
    bar_to,
    title_of,
    workable_tiles,
)
from entrepot.systems.units.views import role_hint


class Opening(View):
    job: str
    tile: Tile
    makes: str
    output: Breakdown
    take: Action
    current: bool


class ColonistView(View):
    id: UnitId
    profession: str
    jobs: list[Opening]
    """Each kind of work once; outdoors, on the best tile that nobody else works."""
    plots: list[Opening]
    """For each tile, the work that suits this colonist best there."""
    here: list[Opening]
    """The kinds of work on the colonist's present tile."""
    departures: list[Action]
    notes: list[str]


def colonist_view(
    world: World, seat: Seat, settlement: SettlementId, colonist: UnitId
) -> ColonistView | None:
    if check_colonist(world, seat, settlement, colonist):
        return None
    colony = world.state.settlements[settlement]
    person = colonist_of(colony, colonist)
    outdoors = [
        opening
        for tile in workable_tiles(world, colony)
        for job_id, job in world.rules.jobs.items()
        if job.outdoors and job.water == world.terrain(tile).water
        if (opening := _opening(world, colony, person, job_id, tile)).output.total > 0
    ]
    indoors = [_opening(world, colony, person, job, NOWHERE) for job in workplaces(world, colony)]
    outlook = Outlook(world, colony)
    for bench in indoors:
        if world.rules.jobs[bench.job].uses:
            bench.output = outlook.output_as(Colonist(person.id, person.profession, bench.job))

    def suitability(opening: Opening) -> tuple[bool, bool, int]:
        is_expert = world.rules.jobs[opening.job].expert == person.profession
        return is_expert, opening.job == person.job, opening.output.total

    # In both dictionaries the last entry for a key wins, so the best are sorted last.
    by_yield = sorted(outdoors, key=lambda opening: (opening.output.total, opening.current))
    free = [o for o in by_yield if o.tile == person.tile or o.tile not in world.worked_by]
    best_by_job = {opening.job: opening for opening in free}
    best_by_tile = {opening.tile: opening for opening in sorted(outdoors, key=suitability)}
    return ColonistView(
        id=colonist,
        profession=person.profession,
        jobs=[best_by_job[job] for job in world.rules.jobs if job in best_by_job] + indoors,
        plots=list(best_by_tile.values()),
        here=[opening for opening in outdoors if opening.tile == person.tile],
        departures=_departures(world, colony, person),
        notes=_notes(world, colony, person),
    )


def _notes(world: World, colony: Settlement, person: Colonist) -> list[str]:
    notes = []
    if post := person.lost_post:
        cause = bar_to(world, colony, person, post)
        title = as_common_noun(translated(world.rules, title_of(world, post.job)))
        key = "settlements-post-barred" if cause else "settlements-post-open"
        notes.append(text(key, post=title, cause=cause))
    if person.handpicked and colony.governor:
        notes.append(text("settlements-handpicked"))
    return notes


def _opening(world: World, colony: Settlement, person: Colonist, job: str, tile: Tile) -> Opening:
    table = world.rules.jobs[job]
    moved = Colonist(person.id, person.profession, job, tile)
    output = worker_output(world, colony, moved, morale(world, colony).total)
    take = action(
        world,
        colony.seat,
        translated(world.rules, table.name),
        AssignWork(colony.id, person.id, job, tile),
    )
    return Opening(job, tile, table.makes, output, take, (job, tile) == (person.job, person.tile))


def _departures(world: World, colony: Settlement, person: Colonist) -> list[Action]:
    last = text("settlements-last-to-leave", place=colony.name)
    departures = [
        action(
            world,
            colony.seat,
            say(world, "settlements-leave-as", role=role_id),
            LeaveSettlement(colony.id, person.id, role_id),
            hint=role_hint(world, role_id),
            confirm=last if colony.population == 1 else "",
        )
        for role_id, role in world.rules.unit_types.items()
        if role.role
    ]
    if world.rules.professions[person.profession].school:
        forget = ForgetProfession(colony.id, person.id)
        warning = text("settlements-forget-warning")
        departures.append(
            action(world, colony.seat, text("settlements-forget"), forget, confirm=warning)
        )
    return departures
