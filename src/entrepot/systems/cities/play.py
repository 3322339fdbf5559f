"""A deposit is gathered only once its tile is improved, so someone must work it for a while."""

from entrepot.core.ids import Tile
from entrepot.kernel import FOOD, Settlement
from entrepot.systems.cities.rules import CityRules
from entrepot.systems.land.yields import raw_yield
from entrepot.systems.settlements.workers import AssignWork, check_workable, reach
from entrepot.systems.units.play.player import Player


def develop_deposits(player: Player) -> None:
    world = player.world
    for city in world.colonies_of(player.seat):
        if not (player.in_charge or city.governor):
            continue
        wild = [t for t in reach(world, city) if world.map.deposit[t] and t not in world.built_on]
        wild = [tile for tile in wild if not check_workable(world, city, tile)]
        if wild and not any(tile in world.worked_by for tile in wild):
            _work(player, city, max(wild, key=lambda tile: city.city.labour.get(tile, 0)))


def _work(player: Player, city: Settlement, tile: Tile) -> None:
    world, jobs = player.world, player.rules.jobs
    is_water = world.terrain(tile).water
    possible = [job_id for job_id, job in jobs.items() if job.outdoors and job.water == is_water]
    job_id = max(possible, key=lambda job: (jobs[job].makes == FOOD, raw_yield(world, tile, job)))
    hands = [each for each in city.colonists if player.in_charge or not each.handpicked]
    if not hands:
        return
    worker = min(hands, key=lambda each: bool(each.job) and jobs[each.job].makes == FOOD)
    rations = player.rules.settlements.food_eaten * player.rules.of(CityRules).improvement_turns
    leaves_fields = bool(worker.job) and jobs[worker.job].makes == FOOD
    if not leaves_fields or city.stock.get(FOOD, 0) >= 2 * rations:
        player.do(AssignWork(city.id, worker.id, job_id, tile, for_now=True))
