"""The city-states that an invasion left. They guard themselves and share their enemies."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Settlement, World
from entrepot.systems.cities.rules import StartRules
from entrepot.systems.land.state import Geography
from entrepot.systems.settlements.projects import still_needed
from entrepot.systems.units.roster import create_unit, remove_unit
from entrepot.systems.war.events import Battle, WarDeclared
from entrepot.systems.war.forces import troops_at
from entrepot.systems.war.marching import march
from entrepot.systems.war.stances import add_grievance, declare_war, has_grievance, make_peace


def city_states(world: World) -> list[Seat]:
    return [seat for seat in world.of(Geography).city_states if not world.nation(seat).out]


def stand_together(world: World, event: Battle | WarDeclared) -> None:
    states = city_states(world)
    if event.other not in states or world.nation(event.seat).kind != "power":
        return
    home = world.state.settlements.get(world.nation(event.other).capital)
    if home:
        world.of(Geography).threatened[event.seat] = home.tile
    for seat in states:
        declare_war(world, seat, event.seat)
        add_grievance(world, seat, event.seat)


def let_war_lapse(world: World, seat: Seat) -> None:
    """They hold no talks, so a war with them ends once it is forgotten."""
    for state in city_states(world):
        if world.at_war(seat, state) and not has_grievance(world, state, seat):
            make_peace(world, seat, state)
            world.of(Geography).threatened.pop(seat, None)


def run_city_state(world: World, seat: Seat) -> None:
    if seat not in world.of(Geography).city_states:
        return
    if not (cities := world.colonies_of(seat)):
        world.nation(seat).out = True
        for unit in list(world.units_of(seat)):
            remove_unit(world, unit, "dispersed")
        return
    city, rules = cities[0], world.of(StartRules).city_states
    _hire_guard(world, city)
    _build(world, city)
    at_home = troops_at(world, city.tile)
    afield = [unit for unit in world.units_of(seat) if unit.tile != city.tile]
    for enemy, tile in world.of(Geography).threatened.items():
        if world.at_war(seat, enemy) and tile != city.tile:
            march(world, [*at_home[len(rules.garrison) :], *afield], enemy, relieving=tile)
            return
    march(world, afield, NOBODY, relieving=city.tile)
    for unit in troops_at(world, city.tile):
        unit.orders = unit.orders or "fortifying"


def _hire_guard(world: World, city: Settlement) -> None:
    nation, rules = world.nation(city.seat), world.of(StartRules).city_states
    wanted = len(rules.garrison) + city.population // rules.citizens_per_guard
    is_short = rules.garrison and len(world.units_of(city.seat)) < wanted
    if is_short and nation.gold >= rules.guard_price:
        nation.gold -= rules.guard_price
        create_unit(world, city.seat, rules.garrison[0], city.tile)


def _build(world: World, city: Settlement) -> None:
    """It has no governor, so it pays for hammers out of what its guards do not need."""
    nation, price = world.nation(city.seat), world.rules.settlements.rush_per_hammer
    spare = nation.gold - world.of(StartRules).city_states.guard_price
    if city.project and spare > 0 and price:
        hammers = min(spare // price, still_needed(world, city).hammers)
        nation.gold, city.hammers = nation.gold - hammers * price, city.hammers + hammers
