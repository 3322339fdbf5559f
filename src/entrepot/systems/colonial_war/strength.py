"""The rebel percentage sets the strength of each side."""

from entrepot.core.ids import Seat
from entrepot.kernel import Settlement, World, ceil_div
from entrepot.systems.colonial_war.rules import ColonialWarRules
from entrepot.systems.europe.market import port_of
from entrepot.systems.independence.rules import Force, IndependenceRules
from entrepot.systems.independence.theatre import colonies_abroad
from entrepot.systems.settlements.liberty import rebel_percent, sentiment
from entrepot.systems.units.roster import create_unit, give_orders


def royal_force(world: World, seat: Seat) -> Force:
    """As much of the Royal Expeditionary Force as the homeland could get to sail today."""
    rules = world.of(ColonialWarRules)
    most, least = rules.force_percent
    rebels = min(sentiment(world, seat), rules.least_force_from)
    percent = most - (most - least) * rebels // rules.least_force_from
    force = port_of(world, seat).royal_force
    sent = {kind: ceil_div(count * percent, 100) for kind, count in force.items()}
    # However small the force, each turn's muster has its ship.
    ship = world.of(IndependenceRules).crown.ship
    troops = sum(count for kind, count in sent.items() if kind != ship)
    sent[ship] = max(sent.get(ship, 0), ceil_div(troops, rules.troops_per_turn))
    return sent


def levy(world: World, colony: Settlement) -> int:
    rules = world.of(ColonialWarRules)
    return colony.population * rebel_percent(world, colony) // (100 * rules.rebels_per_levy)


def raise_levies(world: World, seat: Seat) -> None:
    """The rebels' militia musters beside the colonies' workers, and is not drawn from them."""
    for colony in colonies_abroad(world, seat):
        for _ in range(levy(world, colony)):
            militia = create_unit(world, seat, world.of(ColonialWarRules).levy, colony.tile)
            give_orders(militia, "fortified")
