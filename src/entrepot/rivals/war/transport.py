"""Whether troops march or sail. A colonial war is too short to cross a continent on foot."""

from math import inf

from entrepot.core.ids import Tile
from entrepot.kernel import Unit
from entrepot.systems.independence.state import Independence
from entrepot.systems.land.paths import Gait, distances
from entrepot.systems.land.regions import is_port, landmass
from entrepot.systems.settlements.play.ferries import (
    deliver_passengers,
    fetch_rider,
    take_aboard,
    waiting_riders,
)
from entrepot.systems.units.commands import DumpCargo, Hold, Wake
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.forces import is_ship, is_troop

SHIPS_PACE = 5
_FARTHEST_COAST = 8
_TURNS_TO_BOARD_AND_LAND = 3
_TURNS_TO_UNLOAD = 4
"""Before a ship that has passengers is free for others."""
_TOO_LATE = 40


def is_in_colonial_war(player: Player) -> bool:
    world = player.world
    return world.uses("colonial_war") and world.of(Independence).war_of(player.seat) is not None


def turns_to(player: Player, unit: Unit, goal: Tile) -> float:
    if unit.place != "map":
        return _TOO_LATE
    on_foot = turns_on_foot(player, unit, goal)
    if on_foot <= _TURNS_TO_BOARD_AND_LAND:
        return on_foot
    return min(on_foot, _turns_by_sea(player, unit, goal))


def turns_on_foot(player: Player, unit: Unit, goal: Tile) -> float:
    world = player.world
    if unit.place != "map" or landmass(world, unit.tile) != landmass(world, goal):
        return inf
    return world.grid.steps(unit.tile, goal) / world.type_of(unit).moves


def book_passage(player: Player, unit: Unit, goal: Tile, landing: Tile) -> bool:
    """Have it wait for a ship to `landing`, if that brings it sooner to `goal`."""
    if unit.place != "map" or turns_to(player, unit, goal) >= turns_on_foot(player, unit, goal):
        return False
    player.take(unit)
    player.rides[unit.id] = landing
    if unit.path:
        player.do(Hold(unit.id, "fortify"))
    return True


def ferry_troops(player: Player) -> None:
    """Every ship leaves its trade for as long as troops are aboard or waiting."""
    world = player.world
    for ship in _transports(player) if is_in_colonial_war(player) else ():
        if not player.has(ship):
            continue
        has_troops = any(is_troop(world, unit) for unit in world.passengers(ship))
        if not has_troops and not any(is_troop(world, unit) for unit in waiting_riders(player)):
            continue
        if ship.automation:
            player.do(Wake(ship.id))
        is_loading = any(world.grid.steps(u.tile, ship.tile) <= 1 for u in waiting_riders(player))
        for good, tons in list(ship.cargo.items()) if is_loading else ():
            player.do(DumpCargo(ship.id, good, tons))
        take_aboard(player, ship)
        if deliver_passengers(player, ship) or (player.has(ship) and fetch_rider(player, ship)):
            player.take(ship)


def _transports(player: Player) -> list[Unit]:
    world = player.world
    return [
        ship
        for ship in world.units_of(player.seat)
        if is_ship(world, ship) and world.type_of(ship).holds
        if ship.place == "map" and not ship.repair
    ]


def _turns_by_sea(player: Player, unit: Unit, goal: Tile) -> float:
    world, moves = player.world, player.world.type_of(unit).moves
    start, end = (
        unit.tile if unit.carrier else _coast_by(player, unit.tile),
        _coast_by(player, goal),
    )
    if start is None or end is None:
        return _TOO_LATE
    onward = _voyage(player, start, end) + world.grid.steps(end, goal) / moves
    if unit.carrier:
        return onward + 1
    wait = max(world.grid.steps(unit.tile, start) / moves, _turns_for_a_ship(player, start))
    return wait + _TURNS_TO_BOARD_AND_LAND + onward


def _voyage(player: Player, start: Tile, end: Tile) -> float:
    """In turns, by the chart: the far side of an isthmus is a long way round."""
    world, gait = player.world, Gait(sails=True, points=0)
    points = player.once(("voyage", end), lambda: distances(world, player.seat, gait, [end]))
    least = min(points[tile] for tile in world.grid.neighbours[start])
    return min(_TOO_LATE, float(least) / player.rules.units.points_per_move / SHIPS_PACE)


def _coast_by(player: Player, tile: Tile) -> Tile | None:
    world, charted = player.world, player.nation.chart.terrain

    def find() -> Tile | None:
        rings = (t for steps in range(_FARTHEST_COAST) for t in world.grid.square(tile, steps))
        return next((each for each in rings if charted[each] and is_port(world, each)), None)

    return player.once(("coast", tile), find)


def _turns_for_a_ship(player: Player, tile: Tile) -> float:
    world = player.world

    def measure() -> float:
        waits = (
            world.grid.steps(ship.tile, tile) / SHIPS_PACE
            + _TURNS_TO_UNLOAD * bool(world.passengers(ship))
            for ship in player.once("transports", lambda: _transports(player))
        )
        return min(waits, default=_TOO_LATE)

    return player.once(("ship_wait", tile), measure)
