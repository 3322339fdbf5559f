"""Refusals and checks that several of the port's commands share."""

from typing import Annotated

from entrepot.core.ids import GoodId, Seat, UnitId
from entrepot.kernel import Must, Refusal, World
from entrepot.systems.europe.market import is_open, port_of
from entrepot.systems.europe.ports import in_port
from entrepot.systems.units.checks import check_own_unit


class PortClosed(Refusal, frozen=True): ...


class NotInPort(Refusal, frozen=True): ...


class Boycotted(Refusal, frozen=True):
    good: GoodId


class NotDealtIn(Refusal, frozen=True):
    good: GoodId
    way: str


def check_open(world: World, seat: Seat) -> Refusal | None:
    return None if is_open(world, seat) else PortClosed()


def check_in_port(world: World, seat: Seat, unit: UnitId) -> Refusal | None:
    if refusal := check_open(world, seat) or check_own_unit(world, seat, unit):
        return refusal
    return None if in_port(world, world.state.units[unit]) else NotInPort()


UnitInPort = Annotated[UnitId, Must(check_in_port)]


def check_port_buys(world: World, seat: Seat, good: GoodId) -> Refusal | None:
    if not world.rules.goods[good].bought:
        return NotDealtIn(good, "buy")
    return Boycotted(good) if good in port_of(world, seat).boycotts else None


def check_port_sells(world: World, seat: Seat, good: GoodId) -> Refusal | None:
    if not world.rules.goods[good].sold:
        return NotDealtIn(good, "sell")
    return Boycotted(good) if good in port_of(world, seat).boycotts else None
