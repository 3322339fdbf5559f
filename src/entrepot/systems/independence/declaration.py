"""Declaring independence."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import Command, Nation, Refusal, World
from entrepot.kernel.land import Chart
from entrepot.systems.europe.ports import seize_units_off_map
from entrepot.systems.europe.royal_force import muster_royal_force
from entrepot.systems.independence.events import IndependenceDeclared
from entrepot.systems.independence.intervention import pledge
from entrepot.systems.independence.rivals import computers, settle_succession, withdraw_nation
from entrepot.systems.independence.rules import Force, IndependenceRules
from entrepot.systems.independence.state import Independence, Revolution
from entrepot.systems.independence.theatre import rebel_ports
from entrepot.systems.land.nations import add_nation
from entrepot.systems.settlements.liberty import sentiment
from entrepot.systems.war.stances import set_stance


class TooFewRebels(Refusal, frozen=True):
    needed: int
    percent: int


class CannotDeclare(Refusal, frozen=True):
    reason: str


class DeclareIndependence(Command, frozen=True):
    """Break with the Crown for good. This closes the port and ends the turn."""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if world.uses("colonial_war"):
            return CannotDeclare("by_the_colonial_war")
        if not world.nation(seat).unaided:
            return CannotDeclare("granted_to_computers")
        return check_rebellion(world, seat)

    def apply(self, world: World, seat: Seat) -> None:
        settle_succession(world)
        crown = raise_crown(world, world.nation(seat))
        world.nation(seat).rebel_percent = sentiment(world, seat)
        revolution = begin_revolution(world, seat, crown.seat, muster_royal_force(world, seat))
        pledge(world, revolution, _future_ally(world))
        for rival in computers(world):
            withdraw_nation(world, rival)


def check_rebellion(world: World, seat: Seat) -> Refusal | None:
    needed = world.of(IndependenceRules).sentiment_needed
    if world.nation(seat).has_declared:
        return CannotDeclare("declared_already")
    if (percent := sentiment(world, seat)) < needed:
        return TooFewRebels(needed, percent)
    if not rebel_ports(world, seat):
        return CannotDeclare("no_rebel_port")
    return None


def _future_ally(world: World) -> Seat:
    """The weakest rival; after an earlier declaration, whoever was that rebel's ally."""
    earlier = [revolution.ally for revolution in world.of(Independence).revolutions]
    return next(iter(computers(world) or earlier), NOBODY)


def begin_revolution(world: World, rebel: Seat, crown: Seat, reserve: Force) -> Revolution:
    seize_units_off_map(world, rebel)
    nation = world.nation(rebel)
    nation.has_declared = True
    set_stance(world, rebel, crown, "war")
    year = world.rules.calendar.shown_year(world.turn)
    claims = [colony.id for colony in world.colonies_of(rebel)]
    revolution = Revolution(rebel, crown, year, reserve, claims)
    world.of(Independence).revolutions.append(revolution)
    world.emit(IndependenceDeclared(rebel))
    return revolution


def raise_crown(world: World, rebel: Nation) -> Nation:
    crown = add_nation(world, f"{rebel.id}_crown", "", "crown")
    enthrone(world, crown, rebel)
    return crown


def enthrone(world: World, crown: Nation, rebel: Nation) -> None:
    """Make a seat the rebel's Crown, which the rules move and which sees the whole map."""
    look = world.of(IndependenceRules).crown
    crown.name, crown.adjective = f"The {rebel.adjective} Crown", "Royal"  # not shown
    crown.colour, crown.emblem = look.colour, look.emblem
    crown.kind, crown.out, crown.chart = "crown", False, Chart()
    crown.seat_the_computer("original")
