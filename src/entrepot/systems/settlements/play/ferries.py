"""Ships that carry people: fetching those who have booked a ride, and landing them."""

from collections import Counter

import numpy as np

from entrepot.core.ids import NOWHERE, Tile
from entrepot.kernel import Settlement, Unit
from entrepot.kernel.effects import LockEffect
from entrepot.kernel.units import UnitType
from entrepot.systems.land.regions import is_port, landmass
from entrepot.systems.units.cargo import check_boarding, free_holds
from entrepot.systems.units.commands import Board, GoAshore, Move
from entrepot.systems.units.journeys import plan
from entrepot.systems.units.play.nearby import nearby
from entrepot.systems.units.play.player import Player

_WALK_TO_HARBOUR = 3
_LONGEST_WALK_TURNS = 8
_STEPS_TO_LOAD = 6
_KEEPS_COURSE_WITHIN = 6
_SHORT_VOYAGE = 20


def _shore_near(player: Player, tile: Tile) -> Tile:
    """The charted coast nearest to a tile, on the same landmass; a harbour if one is near."""
    world = player.world
    if is_port(world, tile) or not player.nation.chart.terrain[tile]:
        return tile

    def coasts() -> dict[int, list[Tile]]:
        found: dict[int, list[Tile]] = {}
        for each, on_coast in enumerate(world.regions.port):
            if on_coast:
                found.setdefault(landmass(world, each), []).append(each)
        return found

    chart = player.nation.chart

    def remoteness(coast: Tile) -> tuple[int, Tile]:
        return world.grid.steps(coast, tile) - _WALK_TO_HARBOUR * (coast in chart.sites), coast

    shores = np.array(world.memo("coasts", coasts).get(landmass(world, tile), []), np.intp)
    steps = world.grid.steps_to_nearest(shores, [tile])
    usable: list[Tile] = []
    for at in steps.argsort(kind="stable").tolist():
        coast = int(shores[at])
        if usable and steps[at] > world.grid.steps(usable[0], tile) + _WALK_TO_HARBOUR:
            break
        is_free = coast not in chart.sites or chart.sites[coast].seat == player.seat
        if is_free and chart.terrain[coast]:
            usable.append(coast)
    return min(usable, key=remoteness, default=tile)


def book_if_quicker(player: Player, unit: Unit, goal: Tile, landing: Tile) -> bool:
    """Have one who is in a harbour wait for a ship to `landing`, rather than walk far to `goal`."""
    world = player.world
    in_harbour = unit.tile in world.settlement_at and is_port(world, unit.tile)
    walk = _LONGEST_WALK_TURNS * (1 if unit.carrier else world.type_of(unit).moves)
    if not (in_harbour and is_port(world, landing) and world.grid.steps(unit.tile, goal) > walk):
        return False
    player.take(unit)
    player.rides[unit.id] = landing
    return True


def waiting_riders(player: Player) -> list[Unit]:
    """Those on land whom no ship is yet coming for."""
    units = (player.world.state.units.get(unit_id) for unit_id in player.rides)
    return [unit for unit in units if unit and unit.place == "map" and not unit.carrier]


def take_aboard(player: Player, ship: Unit) -> None:
    """Riders in the same harbour, or on the shore beside the ship."""
    world = player.world
    if ship.place != "map":
        return
    tiles = world.grid.square(ship.tile, int(world.terrain(ship.tile).water))
    here = {unit.id: unit for tile in tiles for unit in world.units_at(tile) if not unit.carrier}
    for rider in [here[id] for id in player.rides if id in here] if here else ():
        is_in_harbour = rider.tile == ship.tile
        player.do(Board(rider.id, ship.id) if is_in_harbour else Move(rider.id, ship.tile))


def fetch_rider(player: Player, ship: Unit) -> bool:
    """Sail for the nearest and fullest load of riders, who walk to meet the ship."""
    world = player.world
    riders = [unit for unit in waiting_riders(player) if not check_boarding(world, unit, ship)]
    if not riders:
        return False
    crowds, berths = Counter(unit.tile for unit in riders), max(1, free_holds(world, ship))
    origin = _reckoned_from(player, ship, list(crowds))
    rider = min(
        riders,
        key=lambda unit: (
            (world.grid.steps(unit.tile, origin) + _STEPS_TO_LOAD) / min(berths, crowds[unit.tile])
        ),
    )
    shore = _meeting_place(player, ship, rider)
    player.send(rider, shore)
    arrived = player.send(ship, shore)
    if player.has(ship):
        take_aboard(player, ship)
    party = [u for u in riders if not u.carrier and world.grid.steps(u.tile, rider.tile) <= 1]
    for other in party[: free_holds(world, ship) if player.has(ship) else 0]:
        player.rides.pop(other.id, None)
    return arrived or bool(ship.path)


def _reckoned_from(player: Player, ship: Unit, calls: list[Tile]) -> Tile:
    """A ship keeps to the call that it is bound for. The way round a cape leads nearer to another
    as the crow flies, and the two would turn it to and fro."""
    end, steps = ship.path[-1] if ship.path else ship.tile, player.world.grid.steps
    return end if any(steps(end, call) <= _KEEPS_COURSE_WITHIN for call in calls) else ship.tile


def _meeting_place(player: Player, ship: Unit, rider: Unit) -> Tile:
    """The nearest shore, or one of its harbours if the ship would be longer in coming round."""
    world, steps = player.world, player.world.grid.steps
    shore = player.once(("shore", rider.tile), lambda: _shore_near(player, rider.tile))
    pace = world.type_of(ship).moves / world.type_of(rider).moves
    mass = landmass(world, rider.tile)

    def harbours() -> list[Settlement]:
        colonies = world.colonies_of(player.seat)
        return [c for c in colonies if is_port(world, c.tile) and landmass(world, c.tile) == mass]

    detours = {
        site.tile: steps(ship.tile, site.tile) + pace * steps(rider.tile, site.tile)
        for site in nearby(player, player.once(("harbours", mass), harbours), rider.tile)
    }
    harbour = min(detours, key=detours.__getitem__, default=shore)
    if harbour == shore or steps(ship.tile, shore) <= 1:
        return shore
    is_bound = ship.path and steps(ship.path[-1], shore) <= 1
    voyage = ship.path if is_bound else plan(world, ship, [shore])
    return harbour if voyage is None or len(voyage) > _SHORT_VOYAGE + detours[harbour] else shore


def deliver_passengers(player: Player, ship: Unit) -> bool:
    """Sail for the nearest passenger's goal and land whoever is near theirs."""
    world = player.world
    goals = {
        unit.id: goal
        for unit in world.passengers(ship)
        if (goal := player.rides.get(unit.id, NOWHERE)) != NOWHERE
    }
    if not goals:
        return False
    origin = _reckoned_from(player, ship, list(goals.values()))
    nearest = min(goals.values(), key=lambda goal: world.grid.steps(goal, origin))
    shore = _shore_near(player, nearest)
    arrived = player.send(ship, shore)
    if not player.has(ship) or ship.place != "map":
        return True
    stuck = not arrived and not ship.path and ship.moves > 0
    for unit in list(world.passengers(ship)):
        goal = goals.get(unit.id, NOWHERE)
        if (
            goal != NOWHERE
            and (arrived or stuck)
            and (goal == nearest or stuck or _near(player, ship, goal))
        ):
            _land(player, unit, goal)
    return not stuck


def _near(player: Player, ship: Unit, goal: Tile) -> bool:
    return player.world.grid.steps(ship.tile, goal) <= _WALK_TO_HARBOUR


def _land(player: Player, unit: Unit, goal: Tile) -> None:
    world = player.world
    wanted = landmass(world, goal)
    if landmass(world, unit.tile) == wanted:
        player.do(GoAshore(unit.id))
        return
    beaches = [t for t in world.grid.neighbours[unit.tile] if landmass(world, t) == wanted]
    for beach in sorted(beaches, key=lambda tile: world.grid.distance(tile, goal)):
        if player.do(Move(unit.id, beach)):
            return


def trader_types(player: Player) -> dict[str, UnitType]:
    """The unarmed ships that the port sells to it."""
    return {
        name: t
        for name, t in player.rules.unit_types.items()
        if t.domain == "sea" and t.price and t.holds and not t.attack
        if not t.locked or player.world.effects(player.seat).has(LockEffect.UNLOCK, name)
    }


def merchant_ships(player: Player) -> list[Unit]:
    types = player.rules.unit_types
    return [
        unit
        for unit in player.free_units()
        if types[unit.type].domain == "sea" and types[unit.type].holds and not unit.repair
        if player.in_charge or unit.automation == "ship"
    ]
