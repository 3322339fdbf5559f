"""What a step on the map, or a King's quarrel, can set off between nations."""

from entrepot.model.base import Event
from entrepot.model.europe_events import KingsWar
from entrepot.model.units import UnitMoved
from entrepot.model.world import World
from entrepot.systems.war.coast import pass_enemies
from entrepot.systems.war.stances import declare_war
from entrepot.systems.war.talks import notice_neighbours


def react(world: World, event: Event) -> None:
    if isinstance(event, UnitMoved):
        pass_enemies(world, event.unit)
        notice_neighbours(world, event.unit)
    elif isinstance(event, KingsWar):
        declare_war(world, event.seat, event.enemy)
