"""What a step on the map can set off between nations."""

from entrepot.model.base import Event
from entrepot.model.units import UnitMoved
from entrepot.model.world import World
from entrepot.systems.war.coast import pass_enemies
from entrepot.systems.war.talks import notice_neighbours


def react(world: World, event: Event) -> None:
    if isinstance(event, UnitMoved):
        pass_enemies(world, event.unit)
        notice_neighbours(world, event.unit)
