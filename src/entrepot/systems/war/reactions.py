"""What a step on the map, or a King's quarrel, can set off between nations."""

from entrepot.kernel import Event, World
from entrepot.systems.europe.events import KingsWar
from entrepot.systems.units.events import UnitMoved
from entrepot.systems.war.coast import pass_enemies
from entrepot.systems.war.stances import declare_war
from entrepot.systems.war.talks import notice_neighbours


def react(world: World, event: Event) -> None:
    if isinstance(event, UnitMoved):
        pass_enemies(world, event.unit)
        notice_neighbours(world, event.unit)
    elif isinstance(event, KingsWar):
        declare_war(world, event.seat, event.enemy)
