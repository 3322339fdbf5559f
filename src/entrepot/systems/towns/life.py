"""What a town makes, and where its food goes."""

from entrepot.core.ids import Seat
from entrepot.kernel import FOOD, HAMMERS, Settlement, World, ceil_div
from entrepot.kernel.goods import GOLD
from entrepot.systems.cities.happiness import housing
from entrepot.systems.settlements.production import Production, production
from entrepot.systems.settlements.workers import move_displaced
from entrepot.systems.towns.events import MilitiaRaised, TownFedCity
from entrepot.systems.towns.rules import Speciality, TownRules
from entrepot.systems.towns.state import Town, Towns
from entrepot.systems.units.roster import create_unit


def town_of(world: World, settlement: Settlement) -> Town | None:
    return world.of(Towns).towns.get(settlement.id)


def speciality_of(world: World, town: Town) -> Speciality:
    return world.of(TownRules).specialities[town.speciality]


def cities_of(world: World, seat: Seat) -> list[Settlement]:
    return [each for each in world.colonies_of(seat) if not town_of(world, each)]


def discount_towns(world: World, percent: int, seat: Seat) -> int:
    settlements = world.state.settlements
    towns = sum(id in settlements and settlements[id].seat == seat for id in world.of(Towns).towns)
    return percent - towns * (100 - world.of(TownRules).cap_percent)


def largest_town(world: World, settlement: Settlement) -> int | None:
    """Nobody plans for a town, so it keeps within its housing."""
    if town := town_of(world, settlement):
        return 0 if speciality_of(world, town).feeds else housing(world, settlement).total
    return None


def work_raw_goods(world: World, settlement: Settlement, result: Production) -> None:
    if town_of(world, settlement):
        for job_id, output in result.workers.values():
            if job_id and world.rules.jobs[job_id].makes in world.of(TownRules).raw_goods:
                result.make(HAMMERS, job_id, output.total)


def share_out(world: World, settlement: Settlement, result: Production) -> None:
    rules, towns = world.of(TownRules), world.of(Towns).towns
    if (town := towns.get(settlement.id)) is None:
        for id, each in towns.items():
            if settlement.id in each.carts:
                result.make(FOOD, world.state.settlements[id].name, each.carts[settlement.id])
        return
    for good in rules.raw_goods:
        result.use(good, "made_into_hammers", max(0, result.net(good)))
    result.make(GOLD, "hammers_sold", rules.gold_per_hammer * result.net(HAMMERS))
    result.use(HAMMERS, "sold", result.net(HAMMERS))
    speciality, spare = speciality_of(world, town), max(0, result.net(FOOD))
    result.make(FOOD, speciality.name, spare * speciality.growth_percent // 100)
    result.use(FOOD, "sent_to_cities", town.sent)
    if _has_room_for_militia(world, settlement, speciality):
        result.use(FOOD, "militia", spare * speciality.militia_percent // 100)


def cities_fed(world: World, settlement: Settlement, town: Town) -> list[Settlement]:
    cities = cities_of(world, settlement.seat)
    nearest = sorted(cities, key=lambda city: world.grid.steps(city.tile, settlement.tile))
    return [city for city in cities if city.id in town.feeds] or nearest[:1]


def percent_lost(world: World, town: Settlement, city: Settlement) -> int:
    rules = world.of(TownRules)
    beyond = max(0, world.grid.steps(town.tile, city.tile) - rules.free_distance)
    return min(100, beyond // rules.distance_step * rules.loss_percent)


def send_food(world: World, seat: Seat) -> None:
    """Before the settlements' turns, so that a city eats today what its towns spare today."""
    for settlement in world.colonies_of(seat):
        if (town := town_of(world, settlement)) is None:
            continue
        town.sent, town.carts = 0, {}
        if not speciality_of(world, town).feeds:
            continue
        move_displaced(world, settlement)
        spare, cities = (
            max(0, production(world, settlement).net(FOOD)),
            cities_fed(world, settlement, town),
        )
        for place, city in enumerate(cities):
            share = (spare + len(cities) - 1 - place) // len(cities)
            town.sent += share
            if food := share - share * percent_lost(world, settlement, city) // 100:
                town.carts[city.id] = food
                world.emit(TownFedCity(seat, settlement.id, city.id, food))


def _has_room_for_militia(world: World, camp: Settlement, speciality: Speciality) -> bool:
    if not speciality.militia_percent:
        return False
    raised = sum(unit.home == camp.id for unit in world.units_of(camp.seat))
    return raised < ceil_div(camp.population, world.of(TownRules).citizens_per_militia)


def raise_militia(world: World, settlement: Settlement, produced: Production) -> None:
    rules, town = world.of(TownRules), town_of(world, settlement)
    if town and FOOD in produced.used:
        town.rations += produced.used[FOOD].parts.get("militia", 0)
        if town.rations >= rules.militia_food:
            town.rations -= rules.militia_food
            create_unit(world, settlement.seat, rules.militia, settlement.tile).home = settlement.id
            world.emit(MilitiaRaised(settlement.seat, settlement.id))
