"""The free cities that an invasion left. They hold no talks, so a war with them simply lapses."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import World
from entrepot.systems.land.state import Geography
from entrepot.systems.war.events import Battle
from entrepot.systems.war.stances import add_grievance, has_grievance, make_peace


def resent_attack(world: World, battle: Battle) -> None:
    if battle.other == world.of(Geography).city_states:
        add_grievance(world, battle.other, battle.seat)


def let_war_lapse(world: World, seat: Seat) -> None:
    league = world.of(Geography).city_states
    if league != NOBODY and world.at_war(seat, league) and not has_grievance(world, league, seat):
        make_peace(world, seat, league)
