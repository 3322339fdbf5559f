"""Who has won a war of independence."""

from entrepot.kernel import World
from entrepot.systems.independence.events import DefeatLooms, IndependenceWon, RevolutionCrushed
from entrepot.systems.independence.rules import IndependenceRules
from entrepot.systems.independence.state import Revolution
from entrepot.systems.independence.theatre import (
    invaders,
    occupied,
    rebel_ports,
    reserve_weight,
    subjects,
    subjects_for,
)


def judge(world: World, revolution: Revolution) -> None:
    """Set the outcome if the war is decided, and warn the rebels if it soon may be."""
    rules = world.of(IndependenceRules)
    ports = len(rebel_ports(world, revolution.rebel))
    held, people = subjects(world, revolution)
    if _is_crown_spent(world, revolution):
        revolution.outcome = "won"
        world.emit(IndependenceWon(revolution.rebel, revolution.crown))
    elif not ports or held >= subjects_for(rules.defeat_percent, people):
        revolution.outcome = "lost"
        world.emit(RevolutionCrushed(revolution.rebel, revolution.crown))
    else:
        is_outnumbered = held >= subjects_for(rules.warning_percent, people)
        is_in_danger = is_outnumbered or ports < rules.warning_ports
        if is_in_danger and not revolution.warned:
            world.emit(DefeatLooms(revolution.rebel, 100 * held // people, ports))
        revolution.warned = is_in_danger


def _is_crown_spent(world: World, revolution: Revolution) -> bool:
    if not world.colonies_of(revolution.rebel):
        return False
    return world.nation(revolution.crown).out or (
        reserve_weight(world, revolution) < world.of(IndependenceRules).spent_reserve
        and not occupied(world, revolution)
        and not invaders(world, revolution)
    )
