"""What `legal` tries in the fields of commands for settlements."""

from collections.abc import Iterable

from entrepot.core.ids import NOWHERE, Seat, Tile, UnitId
from entrepot.kernel import FREE_COLONIST, Settlement, Stock, World
from entrepot.kernel.candidates import Made, Values, always
from entrepot.systems.land.yields import tile_yield
from entrepot.systems.settlements.buildings import workplaces
from entrepot.systems.settlements.projects import all_projects
from entrepot.systems.settlements.workers import reach, workable_tiles
from entrepot.systems.units.cargo import room_for
from entrepot.systems.units.legal import carriers, lots, unit_in


def site_in(world: World, made: Made) -> Settlement:
    return world.state.settlements[made["settlement"]]


def in_reach(world: World, seat: Seat, made: Made) -> Iterable[Tile]:
    return reach(world, site_in(world, made))


def _colonists(world: World, seat: Seat, made: Made) -> Iterable[UnitId]:
    """One stands for all who have the same profession and job."""
    return {
        (each.profession, each.job): each.id for each in site_in(world, made).colonists
    }.values()


def _best_fields(world: World, site: Settlement) -> dict[str, Tile]:
    """For each job outdoors, the free tile that gives most."""
    effects, best = world.effects_at(site), dict[str, tuple[int, Tile]]()
    for tile in workable_tiles(world, site):
        for job in () if tile in world.worked_by else world.terrain(tile).yields:
            harvest = tile_yield(world, tile, job, FREE_COLONIST, 0, effects).total
            best[job] = max(best.get(job, (0, tile)), (harvest, tile))
    return {job: tile for job, (_, tile) in best.items()}


def _posts(world: World, made: Made) -> dict[str, Tile]:
    site = site_in(world, made)
    return world.memo(
        "posts",
        lambda: {
            "": NOWHERE,
            **dict.fromkeys(workplaces(world, site), NOWHERE),
            **_best_fields(world, site),
        },
        (site.id, world.commands_given),
    )


def _projects(world: World, seat: Seat, made: Made) -> Iterable[str]:
    built = site_in(world, made).buildings
    return [id for id in all_projects(world) if id not in built]


def _in_store(world: World, made: Made) -> Stock:
    return world.settlement_at[unit_in(world, made).tile].stock


def _loads(world: World, seat: Seat, made: Made) -> Iterable[int]:
    room = room_for(world, unit_in(world, made), made["good"])
    return lots(world, min(room, _in_store(world, made)[made["good"]]))


SETTLEMENT_VALUES: dict[str, Values] = {
    "settlement": lambda world, seat, _: [site.id for site in world.settlements_of(seat)],
    "colonist": _colonists,
    "assign_work__job": lambda world, seat, made: _posts(world, made),
    "assign_work__tile": lambda world, seat, made: [_posts(world, made)[made["job"]]],
    "assign_work__for_now": always(False),
    "project": _projects,
    "set_project__project": lambda world, seat, made: ["", *_projects(world, seat, made)],
    "projects": lambda world, seat, made: [site_in(world, made).queue[:-1]],
    "name": always("New name"),  # not shown
    "load_cargo__unit": carriers,
    "load_cargo__good": lambda world, seat, made: _in_store(world, made),
    "load_cargo__tons": _loads,
}
