"""Declaring independence."""

from entrepot.core.ids import NOBODY, Seat
from entrepot.model.base import Command, Refusal
from entrepot.model.independence import Force, IndependenceDeclared, Revolution
from entrepot.model.nations import Nation
from entrepot.model.units import Unit
from entrepot.model.world import World
from entrepot.systems.europe.market import port_of
from entrepot.systems.independence.intervention import pledge
from entrepot.systems.independence.rivals import computers, settle_succession, withdraw_nation
from entrepot.systems.independence.theatre import rebel_ports
from entrepot.systems.settlements.liberty import sentiment
from entrepot.systems.units.roster import remove_unit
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
        revolution = begin_revolution(world, seat, crown.seat, port_of(world, seat).royal_force)
        pledge(world, revolution, future_ally(world))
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


def forfeits(world: World, seat: Seat) -> list[Unit]:
    """Everything in port, on the docks or crossing, which the Crown would seize."""
    return [unit for unit in world.units_of(seat) if unit.place != "map"]


def future_ally(world: World) -> Seat:
    """The weakest rival; after an earlier declaration, whoever was that rebel's ally."""
    earlier = [revolution.ally for revolution in world.state.independence.revolutions]
    return next(iter(computers(world) or earlier), NOBODY)


def begin_revolution(world: World, rebel: Seat, crown: Seat, reserve: Force) -> Revolution:
    for unit in forfeits(world, rebel):
        if not unit.carrier and unit.id in world.state.units:
            remove_unit(world, unit, "seized")
    nation = world.nation(rebel)
    nation.has_declared = True
    set_stance(world, rebel, crown, "war")
    year = world.rules.calendar.shown_year(world.turn)
    revolution = Revolution(rebel, crown, year, reserve)
    world.state.independence.revolutions.append(revolution)
    world.emit(IndependenceDeclared(rebel))
    return revolution


def raise_crown(world: World, rebel: Nation) -> Nation:
    look = world.rules.independence.crown
    crown = Nation(
        seat=len(world.state.nations),
        id=f"{rebel.id}_crown",
        name=f"The {rebel.adjective} Crown",
        adjective="Royal",
        colour=look.colour,
        emblem=look.emblem,
        kind="crown",
    )
    world.state.nations.append(crown)
    return crown
