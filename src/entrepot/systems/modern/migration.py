"""Migrants go from a people's crowded homeland to its roomy colonies, whoever rules those now."""

from entrepot.core.ids import Seat
from entrepot.kernel import Settlement, World
from entrepot.systems.cities.happiness import housing
from entrepot.systems.cities.homelands import in_homeland
from entrepot.systems.independence.theatre import colonies_abroad
from entrepot.systems.land.nations import civilization_of
from entrepot.systems.modern.events import MigrantsSailed
from entrepot.systems.modern.rules import ModernRules
from entrepot.systems.settlements.workers import add_colonist, remove_colonist
from entrepot.systems.units.movement import check_free_to_leave


def realm_of(world: World, seat: Seat) -> list[Seat]:
    """Both halves of a civilization, if it has split."""
    people = civilization_of(world, seat)
    return [n.seat for n in world.state.nations if civilization_of(world, n.seat) == people]


def send_migrants(world: World) -> None:
    rules = world.of(ModernRules)
    if world.turn % rules.migrant_turns:
        return

    def room(site: Settlement) -> int:
        return housing(world, site).total - site.population

    for nation in world.powers():
        seat = nation.seat
        cities = [c for c in world.colonies_of(seat) if in_homeland(world, c) and c.population > 1]
        kin = [other for other in realm_of(world, seat) if world.at_peace(seat, other)]
        colonies = [colony for other in kin for colony in colonies_abroad(world, other)]
        if not (cities and colonies):
            continue
        origin, goal = min(cities, key=room), max(colonies, key=room)
        is_open = not check_free_to_leave(world, origin.tile)
        if is_open and room(origin) <= rules.crowded_room < room(goal):
            migrant = origin.colonists[-1]
            remove_colonist(world, origin, migrant)
            add_colonist(world, goal, migrant.profession)
            world.emit(MigrantsSailed(goal.seat, seat, origin.id, goal.id))
