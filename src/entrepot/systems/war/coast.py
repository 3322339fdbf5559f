"""The guns of forts, and the cost of sailing past an enemy."""

from entrepot.core.ids import Seat
from entrepot.kernel import Settlement, Unit, World
from entrepot.systems.settlements.buildings import walls
from entrepot.systems.units.events import UnitMoved
from entrepot.systems.war.battle import fight
from entrepot.systems.war.events import ShipSlowed
from entrepot.systems.war.fighters import fighter, fighter_at
from entrepot.systems.war.forces import is_privateer, is_ship, is_warship
from entrepot.systems.war.naval import speed
from entrepot.systems.war.odds import match
from entrepot.systems.war.rules import NavalRules


def fire_forts(world: World, seat: Seat) -> None:
    """A step of each nation's turn."""
    for colony in world.settlements_of(seat):
        guns = _fort_guns(world, colony)
        for tile in world.grid.neighbours[colony.tile] if guns else ():
            ships = [unit for unit in world.units_at(tile) if is_ship(world, unit)]
            target = next((ship for ship in ships if _is_fair_game(world, ship, seat)), None)
            if target and world.terrain(tile).water:
                battery = fighter_at(world, colony, "shore_battery", guns)
                fight(world, match(world, battery, fighter(world, target, "defence")))


def _fort_guns(world: World, colony: Settlement) -> int:
    naval, height = world.of(NavalRules), walls(world, colony)
    if height < naval.fort_walls:
        return 0
    artillery = sum(world.type_of(unit).artillery for unit in world.units_at(colony.tile))
    return naval.fort_guns * (height - naval.fort_walls + 1) * (1 + artillery)


def _is_fair_game(world: World, ship: Unit, seat: Seat) -> bool:
    if ship.seat == seat or world.nation(seat).out:
        return False
    return is_privateer(world, ship) or not world.at_peace(seat, ship.seat)


def pass_enemies(world: World, moved: UnitMoved) -> None:
    """A ship that has just moved loses way for each hostile gun beside it."""
    ship = world.state.units.get(moved.unit)
    if ship is None or not ship.moves or not is_ship(world, ship) or ship.place != "map":
        return
    if not world.terrain(ship.tile).water:
        return
    lost = 0
    for tile in world.strangers_beside(ship.seat, ship.tile):
        if colony := world.settlement_at.get(tile):
            lost += _fort_drag(world, ship, colony)
        else:
            lost += sum(_ship_drag(world, ship, other) for other in world.units_at(tile))
    if lost:
        ship.moves = max(0, ship.moves - lost)
        world.emit(ShipSlowed(ship.seat, ship.id, ship.tile))


def _fort_drag(world: World, ship: Unit, colony: Settlement) -> int:
    naval, height = world.of(NavalRules), walls(world, colony)
    if height < naval.fort_walls or not _is_fair_game(world, ship, colony.seat):
        return 0
    return ship.moves if height >= naval.fortress_walls else naval.fort_drag


def _ship_drag(world: World, ship: Unit, other: Unit) -> int:
    if not is_warship(world, other) or not _is_fair_game(world, ship, other.seat):
        return 0
    own = speed(world, ship)
    roll = world.dice("war").roll(1, own + speed(world, other) + 2)
    drag = world.type_of(other).drag
    if roll == own:
        return drag // 2
    return drag if roll > own else 0
