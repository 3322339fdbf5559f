"""Declaring independence."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.model.base import Command, Refusal
from entrepot.model.independence import Force, IndependenceDeclared, Revolution
from entrepot.model.land import Chart
from entrepot.model.nations import Nation
from entrepot.model.world import World
from entrepot.systems.europe.ports import seize_units_off_map
from entrepot.systems.europe.royal_force import muster_royal_force
from entrepot.systems.independence.intervention import pledge
from entrepot.systems.independence.rivals import computers, settle_succession, withdraw_nation
from entrepot.systems.independence.theatre import rebel_ports
from entrepot.systems.land.nations import add_nation
from entrepot.systems.settlements.liberty import sentiment
from entrepot.systems.war.stances import set_stance


class TooFewRebels(Refusal, frozen=True):
    needed: int
    percent: int

    text = "This needs {needed}% of your colonists to be rebels, and {percent}% are."


class CannotDeclare(Refusal, frozen=True):
    reason: str

    text = "{reason}"


class DeclareIndependence(Command, frozen=True):
    """Break with the Crown for good. This closes the port and ends the turn."""

    def check(self, world: World, seat: Seat) -> Refusal | None:
        if world.uses("colonial_war"):
            return CannotDeclare("In this age the colonies break away by the colonial war.")
        if not world.nation(seat).human:
            return CannotDeclare("A computer's colonies gain their independence without a war.")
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
    needed = world.rules.independence.sentiment_needed
    if world.nation(seat).has_declared:
        return CannotDeclare("You have declared your independence already.")
    if (percent := sentiment(world, seat)) < needed:
        return TooFewRebels(needed, percent)
    if not rebel_ports(world, seat):
        return CannotDeclare("Without a colony on the open sea the war would be lost at once.")
    return None


def _future_ally(world: World) -> Seat:
    """The weakest rival; after an earlier declaration, whoever was that rebel's ally."""
    earlier = [revolution.ally for revolution in world.state.independence.revolutions]
    return next(iter(computers(world) or earlier), NOBODY)


def begin_revolution(world: World, rebel: Seat, crown: Seat, reserve: Force) -> Revolution:
    seize_units_off_map(world, rebel)
    nation = world.nation(rebel)
    nation.has_declared = True
    set_stance(world, rebel, crown, "war")
    year = world.rules.calendar.shown_year(world.turn)
    claims = [colony.id for colony in world.colonies_of(rebel)]
    revolution = Revolution(rebel, crown, year, reserve, claims)
    world.state.independence.revolutions.append(revolution)
    world.emit(IndependenceDeclared(rebel))
    return revolution


def raise_crown(world: World, rebel: Nation) -> Nation:
    crown = add_nation(world, f"{rebel.id}_crown", "", "crown")
    enthrone(world, crown, rebel)
    return crown


def enthrone(world: World, crown: Nation, rebel: Nation) -> None:
    """Make a seat the rebel's Crown, which the rules move and which sees the whole map."""
    look = world.rules.independence.crown
    crown.name, crown.adjective = f"The {rebel.adjective} Crown", "Royal"
    crown.colour, crown.emblem = look.colour, look.emblem
    crown.kind, crown.human, crown.out, crown.chart = "crown", False, False, Chart()
