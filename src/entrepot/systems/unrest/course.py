"""Unrest's part of a round, and what it makes of other events."""

from entrepot.kernel import World
from entrepot.systems.unrest.plague import run_plague
from entrepot.systems.unrest.revolts import disperse_homeless, end_if_beaten, run_revolt
from entrepot.systems.unrest.state import Unrest
from entrepot.systems.unrest.trouble import risk_trouble
from entrepot.systems.war.events import Battle


def run_unrest(world: World) -> None:
    unrest, settlements = world.of(Unrest), world.state.settlements
    _forget(world)
    for id in list(unrest.outbreaks):
        run_plague(world, settlements[id])
    for id in list(unrest.revolts):
        run_revolt(world, settlements[id])
    for nation in world.powers():
        for colony in world.colonies_of(nation.seat):
            risk_trouble(world, colony)
    _forget(world)
    disperse_homeless(world)


def _forget(world: World) -> None:
    """Whatever has run out, or belongs to a place where nobody lives any more."""
    unrest, now = world.of(Unrest), world.turn
    lived_in = {id for id, each in world.state.settlements.items() if each.colonists}
    unrest.warned = [id for id in unrest.warned if id in lived_in]
    unrest.revolts = {id: each for id, each in unrest.revolts.items() if id in lived_in}
    unrest.outbreaks = {id: each for id, each in unrest.outbreaks.items() if id in lived_in}
    for terms in (unrest.quiet_until, unrest.immune_until, unrest.infected):
        for id in [id for id, until in terms.items() if until < now]:
            del terms[id]


def after_battle(world: World, battle: Battle) -> None:
    settlement = world.state.settlements.get(battle.defender_home)
    if settlement and settlement.id in world.of(Unrest).revolts:
        end_if_beaten(world, settlement)
