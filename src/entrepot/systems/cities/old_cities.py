"""Cities that have stood since before the game began."""

from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.kernel import FOOD, FREE_COLONIST, Settlement, World
from entrepot.kernel.settlements import Colonist
from entrepot.systems.cities.districts import best_district_site, lay_district
from entrepot.systems.cities.improvements import improve
from entrepot.systems.cities.rules import StartingCity, StartRules
from entrepot.systems.land.yields import tile_yield
from entrepot.systems.settlements.buildings import add_building
from entrepot.systems.settlements.production import production
from entrepot.systems.settlements.projects import check_project
from entrepot.systems.settlements.roster import create_settlement
from entrepot.systems.settlements.workers import add_colonist, assign, check_job, reach


def raise_city(world: World, seat: Seat, tile: Tile, name: str, plan: StartingCity) -> Settlement:
    """A city with its districts and buildings, its people at work and its fields improved."""
    city = create_settlement(world, seat, tile, name)
    city.stock.update(world.of(StartRules).stock)
    for _ in range(plan.urban_tiles - 1):
        if (site := best_district_site(world, city)) != NOWHERE:
            lay_district(world, city, site)
    add_colonist(world, city, FREE_COLONIST)
    for building in plan.buildings:
        if not check_project(world, city, building):
            add_building(world, city, building)
    for _ in range(plan.population - 1):
        add_colonist(world, city, FREE_COLONIST)
    staff_city(world, city, plan.jobs)

    improve_fields(world, city)
    city.project = next((p for p in plan.projects if not check_project(world, city, p)), "")
    return city


def improve_fields(world: World, city: Settlement) -> None:
    """Those that it works, and the deposits that no neighbour does."""
    for near in reach(world, city):
        worker = world.worked_by.get(near, city.id if world.map.deposit[near] else 0)
        if worker == city.id and near not in world.built_on and near not in world.settlement_at:
            improve(world, city, near)


def staff_city(world: World, city: Settlement, jobs: list[str]) -> None:
    """Feed the city first; then take the poorest farmers for the jobs, while it stays fed."""
    feeding = [job_id for job_id, job in world.rules.jobs.items() if job.makes == FOOD]
    for colonist in city.colonists:
        assign(world, city, colonist, "")
    for colonist in city.colonists:
        _employ(world, city, colonist, feeding)
    for job_id, colonist in zip(jobs, reversed(city.colonists), strict=False):
        before = colonist.job, colonist.tile
        _employ(world, city, colonist, [job_id])
        if production(world, city).net(FOOD) < 0:
            assign(world, city, colonist, *before)
            return


def _employ(world: World, city: Settlement, colonist: Colonist, job_ids: list[str]) -> None:
    """Give the colonist the most productive free place in one of these jobs, if there is any."""
    effects = world.effects_at(city)
    outputs: dict[tuple[str, Tile], int] = {}
    for job_id in job_ids:
        if not world.rules.jobs[job_id].outdoors:
            if not check_job(world, city, colonist, job_id, NOWHERE):
                outputs[job_id, NOWHERE] = 1
            continue
        for tile in reach(world, city):
            if tile not in world.worked_by and not check_job(world, city, colonist, job_id, tile):
                output = tile_yield(world, tile, job_id, colonist.profession, 0, effects)
                outputs[job_id, tile] = output.total
    if any(outputs.values()):
        assign(world, city, colonist, *max(outputs, key=outputs.__getitem__))
