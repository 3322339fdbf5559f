"""Gathering an army before it marches, with the ships to land it all at once."""

from entrepot.core.ids import Tile
from entrepot.kernel import Settlement, Unit
from entrepot.rivals.war.dominion import seeks_dominion
from entrepot.rivals.war.intelligence import troops_to_take
from entrepot.rivals.war.revolution import DRAGOON, SOLDIER
from entrepot.rivals.war.tactics import is_ashore
from entrepot.systems.europe.ports import coastal_colonies, port_city
from entrepot.systems.europe.purchases import BuyUnits
from entrepot.systems.land.regions import landmass
from entrepot.systems.settlements.play.ferries import merchant_ships, trader_types
from entrepot.systems.units.cargo import free_holds
from entrepot.systems.units.play.player import Player

GUNS_MARCH = 16
_AT_HAND = 2
_SHIPS_TO_SPARE = 0.5
"""The share of its holds that trade can do without."""


def fetch_horses(player: Player, army: list[Unit], target: Tile) -> list[Unit]:
    """Foot soldiers go by way of the port, where horses are sold, if that brings them sooner to the
    target. Returns the rest."""
    world, steps = player.world, player.world.grid.steps
    port = port_city(world, player.seat)
    if port is None or landmass(world, port.tile) != landmass(world, target):
        return army
    ride = steps(port.tile, target) // player.rules.unit_types[DRAGOON].moves
    for unit in army:
        is_foot = unit.type == SOLDIER and is_ashore(unit)
        walks = is_foot and landmass(world, unit.tile) == landmass(world, target)
        if walks and steps(unit.tile, port.tile) + ride < steps(unit.tile, target):
            player.send(unit, port.tile)
    return [unit for unit in army if unit.id not in player.taken]


def is_beyond_guns(player: Player, target: Tile) -> bool:
    """So long a march that they would only hold the horse back."""
    base = _mustering_place(player, target)
    if base is None or landmass(player.world, base.tile) != landmass(player.world, target):
        return False
    return player.world.grid.steps(base.tile, target) > GUNS_MARCH


def gather(player: Player, army: list[Unit], target: Tile) -> bool:
    """True once there are enough at the mustering place."""
    world = player.world
    if not (base := _mustering_place(player, target)):
        return False
    needed = troops_to_take(player, target)
    is_overseas = landmass(world, base.tile) != landmass(world, target)
    lead = 0 if is_overseas else world.grid.steps(base.tile, target)
    at_hand = [
        unit
        for unit in army
        if unit.place == "map"
        if world.grid.steps(unit.tile, base.tile) <= _AT_HAND * (not is_overseas)
        or world.grid.steps(unit.tile, target) < lead
    ]
    has_ships = not is_overseas or (2 * len(army) >= needed and _gather_ships(player, base, needed))
    if has_ships and len(at_hand) >= needed:
        # The ferrying of riders takes the ships from here.
        player.taken -= {unit.id for unit in world.units_at(base.tile) if world.type_of(unit).holds}
        return True
    for unit in army:
        player.send(unit, base.tile)
    if not is_overseas:
        afloat = sum(world.type_of(unit).holds for unit in world.units_of(player.seat))
        if sum(unit.id in player.rides for unit in army) > afloat * _SHIPS_TO_SPARE:
            _buy_transport(player)
    return False


def _mustering_place(player: Player, target: Tile) -> Settlement | None:
    """The nearest on the same land, or else the port, where troops and ships are bought."""
    world = player.world
    colonies = world.colonies_of(player.seat)
    near = [each for each in colonies if landmass(world, each.tile) == landmass(world, target)]
    if not near and (port := port_city(world, player.seat)):
        return port
    bases = near or coastal_colonies(world, player.seat)
    return min(bases, key=lambda each: world.grid.steps(each.tile, target), default=None)


def _gather_ships(player: Player, base: Settlement, berths: int) -> bool:
    world = player.world
    ships = [s for s in merchant_ships(player) if s.place == "map" and free_holds(world, s)]
    booked = waiting = 0
    for ship in sorted(ships, key=lambda each: world.grid.steps(each.tile, base.tile)):
        if booked < berths and not (ship.cargo or world.passengers(ship)):
            booked += free_holds(world, ship)
            waiting += free_holds(world, ship) * (ship.tile == base.tile)
            player.send(ship, base.tile)
    if booked < berths:
        _buy_transport(player)
    return waiting >= berths


def _buy_transport(player: Player) -> None:
    traders = trader_types(player)
    largest = max(traders, key=lambda name: traders[name].holds, default="")
    if largest and traders[largest].price <= player.spare_gold:
        player.do(BuyUnits(largest))
    elif largest and seeks_dominion(player):
        player.savings += traders[largest].price
