"""The turn that all native nations take once the players have had theirs."""

from entrepot.core.ids import Seat
from entrepot.kernel import Village, World
from entrepot.systems.peoples.arms import draw_arms
from entrepot.systems.peoples.crown import weigh_loyalties
from entrepot.systems.peoples.market import fade_glut
from entrepot.systems.peoples.missions import lose_stray_converts
from entrepot.systems.peoples.placement import repeople_plague_land
from entrepot.systems.peoples.pressure import pressures, weigh_neighbours
from entrepot.systems.peoples.rules import PeoplesRules
from entrepot.systems.peoples.state import Peoples
from entrepot.systems.peoples.villages import (
    home_of,
    level_of,
    people_of,
    raise_warriors,
    villages_of,
)
from entrepot.systems.peoples.warriors import move_warriors


def run_peoples(world: World) -> None:
    felt = pressures(world)
    for people in world.of(Peoples).nations:
        if villages_of(world, people):
            _prosper(world, people)
            weigh_neighbours(world, people, felt)
            weigh_loyalties(world, people)
            _move(world, people)
    lose_stray_converts(world)
    repeople_plague_land(world)


def _prosper(world: World, people: Seat) -> None:
    rules = world.of(PeoplesRules).life
    stocks, level = people_of(world, people), level_of(world, people)
    villages = villages_of(world, people)
    guarded = {unit.home for unit in world.units_of(people)}
    for village in villages:
        full_size = level.capital_size if village.capital else level.size
        if village.id not in guarded or village.size < full_size:
            _grow(world, village, village.id in guarded)
    if stocks.herds:
        pasture = rules.most_horses + rules.horses_per_size * sum(each.size for each in villages)
        stocks.horses = min(pasture, stocks.horses + stocks.herds)
    fade_glut(stocks, level.rank + 1)


def _grow(world: World, village: Village, guarded: bool) -> None:
    rules = world.of(PeoplesRules).life
    village.growth += village.size
    if village.growth < rules.growth_needed:
        return
    village.growth = 0
    if guarded:
        village.size += 1
    else:
        draw_arms(world, raise_warriors(world, village), rules.horses_to_mount)


def _move(world: World, people: Seat) -> None:
    visited: list[Seat] = []
    for warriors in list(world.units_of(people)):
        if home := home_of(world, warriors):
            move_warriors(world, warriors, home, visited)
