"""An army that the rules move: it marches on an enemy's colonies and attacks what it meets."""

from collections.abc import Iterable
from math import inf, isfinite

from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.kernel import Unit, World
from entrepot.systems.land.paths import Gait, distances
from entrepot.systems.land.search import Costs
from entrepot.systems.units.movement import check_step, step
from entrepot.systems.units.roster import give_orders
from entrepot.systems.war.attack import attack, check_attack
from entrepot.systems.war.forces import is_ship, troops_at
from entrepot.systems.war.odds import assess


def march(world: World, units: Iterable[Unit], enemy: Seat, relieving: Tile = NOWHERE) -> None:
    """Move and fight these land units, all of one nation, artillery first.

    An army that is `relieving` a settlement makes for that instead, and storms none.
    """
    army = [u for u in units if world.type_of(u).attack and not (is_ship(world, u) or u.carrier)]
    for unit in sorted(army, key=lambda each: not world.type_of(each).artillery):
        while (
            unit.id in world.state.units and unit.moves > 0 and _act(world, unit, enemy, relieving)
        ):
            pass


def roads_to(world: World, seat: Seat, enemy: Seat, relieving: Tile = NOWHERE) -> Costs:
    """How far each tile is, on foot, from the enemy's nearest colony."""
    goals = (
        [colony.tile for colony in world.colonies_of(enemy)]
        if relieving == NOWHERE
        else [relieving]
    )
    gait = Gait(sails=False, points=world.rules.units.points_per_move)
    stamp = (world.turn, goals, len(world.state.settlements), len(world.state.villages))
    return world.memo(("march", seat, enemy), lambda: distances(world, seat, gait, goals), stamp)


def can_reach(world: World, unit: Unit, enemy: Seat) -> bool:
    return bool(world.colonies_of(enemy)) and isfinite(roads_to(world, unit.seat, enemy)[unit.tile])


def _act(world: World, unit: Unit, enemy: Seat, relieving: Tile) -> bool:
    """False once the unit has nothing more to do."""
    if _is_garrison(world, unit):
        if not unit.orders:
            give_orders(unit, "fortifying")
        return False
    target = _target(world, unit, enemy, storms=relieving == NOWHERE)
    if target is not None:
        attack(world, unit, target)
        return False
    tile = _next_step(world, unit, enemy, relieving)
    return tile is not None and step(world, unit, tile)


def _is_garrison(world: World, unit: Unit) -> bool:
    troops = troops_at(world, unit.tile)
    return unit.tile in world.settlement_at and len(troops) == 1 and troops[0] is unit


def _target(world: World, unit: Unit, enemy: Seat, storms: bool) -> Tile | None:
    """A neighbouring settlement at any odds, else a unit at even odds or better."""
    odds = {
        tile: assess(world, unit, tile)
        for tile in world.grid.neighbours[unit.tile]
        if world.holder(tile) == enemy and check_attack(world, unit, tile) is None
        if storms or tile not in world.settlement_at
    }
    targets = [tile for tile in odds if tile in world.settlement_at] or [
        tile for tile in odds if odds[tile].attack >= odds[tile].defence
    ]
    return max(targets, key=lambda tile: odds[tile].percent, default=None)


def _next_step(world: World, unit: Unit, enemy: Seat, relieving: Tile) -> Tile | None:
    if relieving == NOWHERE and not can_reach(world, unit, enemy):
        return _quarters(world, unit)
    left = roads_to(world, unit.seat, enemy, relieving)
    if not 0 < left[unit.tile] < inf:
        return None
    if any(left[tile] == 0 for tile in world.grid.neighbours[unit.tile]):
        return relieving if world.holder(relieving) == unit.seat else None
    ways = [
        tile
        for tile in world.grid.neighbours[unit.tile]
        if left[tile] <= left[unit.tile] and check_step(world, unit, tile) is None
    ]
    return min(ways, key=lambda tile: (left[tile], tile), default=None)


def _quarters(world: World, unit: Unit) -> Tile | None:
    """With nobody to march on, troops go indoors. Else they could hold a small island's every
    beach, and nobody could ever land to fight them."""
    if unit.tile in world.settlement_at:
        return None
    around = world.grid.neighbours[unit.tile]
    return next(
        (t for t in around if t in world.settlement_at and world.holder(t) == unit.seat), None
    )
