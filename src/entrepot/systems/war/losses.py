"""Tells the owner of a beaten carrier what was lost with it."""

from entrepot.kernel import Unit, World
from entrepot.systems.units.roster import known_as
from entrepot.systems.war.events import CargoLost, PassengersDrowned


def tell_of_cargo(world: World, carrier: Unit) -> None:
    if carrier.cargo:
        world.emit(CargoLost(carrier.seat, carrier.type, carrier.tile, dict(carrier.cargo)))


def tell_of_wreck(world: World, ship: Unit) -> None:
    if passengers := [known_as(unit) for unit in world.passengers(ship)]:
        world.emit(PassengersDrowned(ship.seat, ship.type, ship.tile, passengers))
    tell_of_cargo(world, ship)
