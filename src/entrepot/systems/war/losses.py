"""Tells the owner of a beaten carrier what was lost with it."""

from entrepot.model.units import COLONIST, Unit
from entrepot.model.war import CargoLost, PassengersDrowned
from entrepot.model.world import World


def known_as(unit: Unit) -> str:
    return unit.profession if unit.type == COLONIST else unit.type


def tell_of_cargo(world: World, carrier: Unit) -> None:
    if carrier.cargo:
        world.emit(CargoLost(carrier.seat, carrier.type, carrier.tile, dict(carrier.cargo)))


def tell_of_wreck(world: World, ship: Unit) -> None:
    if passengers := [known_as(unit) for unit in world.passengers(ship)]:
        world.emit(PassengersDrowned(ship.seat, ship.type, ship.tile, passengers))
    tell_of_cargo(world, ship)
