"""The war chest, and the Royal Expeditionary Force that it buys."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.systems.europe.events import RoyalForceGrew
from entrepot.systems.europe.market import port_of
from entrepot.systems.europe.rules import EuropeRules


def chest_income(world: World) -> int:
    rules = world.of(EuropeRules).royal_force
    doublings = sum(world.year >= year for year in rules.income_doubles_in)
    return rules.income[world.level] << doublings


def next_royal_unit(world: World, seat: Seat) -> str:
    rules = world.of(EuropeRules).royal_force
    force = port_of(world, seat).royal_force
    for quota in rules.quotas:
        wanted = (sum(force.get(type, 0) for type in quota.of) + quota.plus) // quota.per
        if wanted > force.get(quota.type, 0):
            return quota.type
    return rules.otherwise


def fill_war_chest(world: World, seat: Seat) -> None:
    port = port_of(world, seat)
    price = world.of(EuropeRules).royal_force.unit_price
    port.war_chest += chest_income(world)
    if port.war_chest >= price:
        port.war_chest -= price
        bought = next_royal_unit(world, seat)
        port.royal_force[bought] = port.royal_force.get(bought, 0) + 1
        world.emit(RoyalForceGrew(seat, bought))


def muster_royal_force(world: World, seat: Seat) -> dict[str, int]:
    """Hand the whole force over to the war of independence."""
    port = port_of(world, seat)
    force, port.royal_force = port.royal_force, {}
    return force
