"""When computer powers make war and peace, with each other and on humans."""

from entrepot.core.ids import Seat
from entrepot.kernel import World
from entrepot.systems.europe.events import KingsWar
from entrepot.systems.land.rebellions import war_of
from entrepot.systems.land.regions import landmass
from entrepot.systems.war import stances
from entrepot.systems.war.forces import power
from entrepot.systems.war.rules import TreatyRules
from entrepot.systems.war.standing import is_hostile, leader, temper_toward


def review_treaties(world: World, seat: Seat) -> None:
    """A step of each power's turn. With diplomacy, war and peace are the players' own choice."""
    rules = world.of(TreatyRules)
    if world.nation(seat).unaided or war_of(world, seat) or world.uses("diplomacy"):
        return
    for other in world.powers():
        if not world.has_met(seat, other.seat) or war_of(world, other.seat):
            continue
        if other.unaided:
            _consider_betrayal(world, seat, other.seat)
        elif seat < other.seat and world.turn % rules.computers_review_every == 0:
            review_pair(world, seat, other.seat)


def _consider_betrayal(world: World, seat: Seat, human: Seat) -> None:
    if not world.at_peace(seat, human) or stances.truce_left(world, seat, human):
        return
    one_in = world.of(TreatyRules).betrayal_one_in
    if world.dice("treaties").one_in(one_in) and is_hostile(world, seat, human):
        stances.break_off(world, seat, human)


def review_pair(world: World, seat: Seat, other: Seat) -> None:
    rules = world.of(TreatyRules)
    weaker, stronger = sorted((seat, other), key=lambda each: power(world, each))
    strength = power(world, stronger)
    temper = temper_toward(world, stronger, weaker)
    is_far_stronger = 100 * strength >= rules.computers_war_percent * power(world, weaker)
    is_tempted = strength > 0 and temper != "friend" and (is_far_stronger or temper == "enemy")
    is_restrained = (
        world.turn < rules.computers_quiet_until
        or world.nation(leader(world)).unaided
        or stances.truce_left(world, stronger, weaker) > 0
    )
    if is_tempted and not is_restrained and _landmasses(world, seat) & _landmasses(world, other):
        stances.declare_war(world, stronger, weaker)
    else:
        stances.make_peace(world, seat, other)


def _landmasses(world: World, seat: Seat) -> set[int]:
    return {landmass(world, colony.tile) for colony in world.colonies_of(seat)}


def join_kings_war(world: World, war: KingsWar) -> None:
    stances.declare_war(world, war.seat, war.enemy, "king")
