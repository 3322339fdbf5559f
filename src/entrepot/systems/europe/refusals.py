"""Refusals and checks that several of the port's commands share."""

from entrepot.core.ids import GoodId, Seat, UnitId
from entrepot.model.base import Refusal
from entrepot.model.world import World
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.europe.ports import in_port
from entrepot.systems.units.checks import check_own_unit


class PortClosed(Refusal, frozen=True):
    text = "Your home port is closed to you."


class NotInPort(Refusal, frozen=True):
    text = "That unit is not in your home port."


class Boycotted(Refusal, frozen=True):
    good: GoodId

    text = "{good:name} is under boycott until the back taxes are paid."


class NotDealtIn(Refusal, frozen=True):
    good: GoodId
    way: str

    text = "The port does not {way} {good:name}."


def check_open(world: World, seat: Seat) -> Refusal | None:
    return None if is_open(world, seat) else PortClosed()


def check_in_port(world: World, seat: Seat, unit: UnitId) -> Refusal | None:
    if refusal := check_open(world, seat) or check_own_unit(world, seat, unit):
        return refusal
    return None if in_port(world, world.state.units[unit]) else NotInPort()


def check_port_buys(world: World, seat: Seat, good: GoodId) -> Refusal | None:
    if not world.rules.goods[good].bought:
        return NotDealtIn(good, "buy")
    return Boycotted(good) if good in port_of(world, seat).boycotts else None


def check_port_sells(world: World, seat: Seat, good: GoodId) -> Refusal | None:
    if not world.rules.goods[good].sold:
        return NotDealtIn(good, "sell")
    return Boycotted(good) if good in port_of(world, seat).boycotts else None
