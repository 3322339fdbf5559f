"""Damaged ships: where they go, and for how long."""

from entrepot.core.ids import Seat
from entrepot.kernel import Settlement, Unit, World, ceil_div
from entrepot.systems.europe.rules import EuropeEffect
from entrepot.systems.units.events import GoodsLost
from entrepot.systems.units.roster import place_unit, remove_unit, take_off_map
from entrepot.systems.war.events import ShipDamaged, ShipRepaired, ShipSunk
from entrepot.systems.war.losses import tell_of_wreck
from entrepot.systems.war.rules import Fate, NavalRules


def damage_ship(world: World, ship: Unit, enemy_defence: int, by_ship: bool = False) -> Fate:
    """Its cargo and passengers are lost, and so is a rebel ship with no drydock to go to."""
    naval, nation = world.of(NavalRules), world.nation(ship.seat)
    yard = _nearest_drydock(world, ship)
    if yard is None and (nation.has_declared or nation.kind == "faction"):
        return sink(world, ship)
    tell_of_wreck(world, ship)
    for passenger in list(world.passengers(ship)):
        remove_unit(world, passenger, "sunk")
    if ship.cargo:
        world.emit(GoodsLost(ship.seat, ship.cargo, "battle"))
    blow = enemy_defence if by_ship else enemy_defence * naval.shore_work_multiplier
    work = min(world.type_of(ship).defence, blow)
    ship.repair = max(1, min(work, naval.most_work.get(ship.type, work)))
    ship.cargo, ship.moves, ship.orders, ship.path = {}, 0, "", []
    if yard:
        place_unit(world, ship, yard.tile)
    else:
        take_off_map(world, ship, "port")
    where = yard.id if yard else 0
    world.emit(ShipDamaged(ship.seat, ship.id, ship.type, where, _repair_turns(world, ship)))
    return "damaged"


def sink(world: World, ship: Unit) -> Fate:
    world.emit(ShipSunk(ship.seat, ship.id, ship.type, ship.tile))
    tell_of_wreck(world, ship)
    remove_unit(world, ship, "sunk")
    return "sunk"


def _nearest_drydock(world: World, ship: Unit) -> Settlement | None:
    yards = [
        colony
        for colony in world.settlements_of(ship.seat)
        if colony.tile != ship.tile and world.effects_at(colony).has(EuropeEffect.SHIP_REPAIR)
    ]
    return min(yards, key=lambda yard: world.grid.distance(yard.tile, ship.tile), default=None)


def _repair_turns(world: World, ship: Unit) -> int:
    return ceil_div(ship.repair, _work_a_turn(world, ship))


def repair_ships(world: World, seat: Seat) -> None:
    """A step of each nation's turn, before its units get their moves."""
    for ship in world.units_of(seat):
        if ship.repair:
            ship.repair = max(0, ship.repair - _work_a_turn(world, ship))
            if not ship.repair:
                world.emit(ShipRepaired(seat, ship.id))


def _work_a_turn(world: World, ship: Unit) -> int:
    naval = world.of(NavalRules)
    return naval.drydock_work if ship.place == "map" else naval.port_work
