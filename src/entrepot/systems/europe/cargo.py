"""Buying and selling a carrier's cargo in port."""

from entrepot.core.ids import GoodId, Seat, UnitId
from entrepot.kernel import Command, Refusal, Unit, World, add_tons
from entrepot.kernel.refusals import check_gold, check_range
from entrepot.systems.europe.boycotts import is_boycotted
from entrepot.systems.europe.events import CargoBoycotted
from entrepot.systems.europe.invoices import buy_hold, holds_of, sell_hold
from entrepot.systems.europe.quirks import is_mended
from entrepot.systems.europe.refusals import (
    UnitInPort,
    check_in_port,
    check_port_buys,
    check_port_sells,
)
from entrepot.systems.europe.rehearsal import quote_purchase
from entrepot.systems.europe.rules import Quirk
from entrepot.systems.settlements.stores import check_tons
from entrepot.systems.units.cargo import NoRoom, room_for
from entrepot.systems.units.checks import AnyGood, check_good


def sell(world: World, carrier: Unit, good: GoodId, tons: int) -> None:
    """Each hold is a trade of its own."""
    add_tons(carrier.cargo, good, -tons)
    for hold in holds_of(world, tons):
        sell_hold(world, carrier.seat, good, hold)


def buy(world: World, carrier: Unit, good: GoodId, tons: int) -> None:
    add_tons(carrier.cargo, good, tons)
    for hold in holds_of(world, tons):
        buy_hold(world, carrier.seat, good, hold)


def saleable(world: World, carrier: Unit) -> list[GoodId]:
    return [good for good in carrier.cargo if not check_port_buys(world, carrier.seat, good)]


class SellCargo(Command, frozen=True):
    """Sell goods from a carrier in port, a hold at a time."""

    unit: UnitInPort
    good: AnyGood
    tons: int

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return check_port_buys(world, seat, self.good) or check_tons(
            self.good, self.tons, world.state.units[self.unit].cargo.get(self.good, 0)
        )

    def apply(self, world: World, seat: Seat) -> None:
        sell(world, world.state.units[self.unit], self.good, self.tons)


class BuyCargo(Command, frozen=True):
    """Buy goods for a carrier in port, a hold at a time."""

    unit: UnitId
    good: GoodId
    tons: int

    def check(self, world: World, seat: Seat) -> Refusal | None:
        refusal = check_in_port(world, seat, self.unit) or check_good(world, self.good)
        if refusal := refusal or check_port_sells(world, seat, self.good):
            return refusal
        room = room_for(world, world.state.units[self.unit], self.good)
        if not room or self.tons > room:
            return NoRoom(self.unit)
        return check_range("tons", self.tons, 1, room) or check_gold(
            world.nation(seat).gold, quote_purchase(world, seat, self.good, self.tons)
        )

    def apply(self, world: World, seat: Seat) -> None:
        buy(world, world.state.units[self.unit], self.good, self.tons)


class NothingToSell(Refusal, frozen=True): ...


class SellAllCargo(Command, frozen=True):
    """Sell everything aboard that the port will take."""

    unit: UnitInPort

    def check(self, world: World, seat: Seat) -> Refusal | None:
        return None if saleable(world, world.state.units[self.unit]) else NothingToSell()

    def apply(self, world: World, seat: Seat) -> None:
        carrier = world.state.units[self.unit]
        holds = list(carrier.cargo)
        inspected = holds if is_mended(world, Quirk.BOYCOTT_WARNING) else holds[:1]
        for good in saleable(world, carrier):
            sell(world, carrier, good, carrier.cargo[good])
        for good in inspected:
            if is_boycotted(world, seat, good):
                world.emit(CargoBoycotted(seat, carrier.id, good))
