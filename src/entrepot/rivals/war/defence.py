"""Guarding colonies, and sallying against enemies who come near them."""

from collections.abc import Iterator
from itertools import islice

import numpy as np

from entrepot.core.ids import Tile
from entrepot.kernel import HORSES, Settlement, Unit
from entrepot.rivals.war.first_strike import forestall
from entrepot.rivals.war.intelligence import (
    ALARM_RANGE,
    besiegers,
    enemies_afoot,
    is_at_war,
    known_troops,
    threat_to,
)
from entrepot.rivals.war.needs import guards_wanted
from entrepot.rivals.war.revolution import is_rebelling
from entrepot.rivals.war.tactics import dig_in, is_ashore, strike
from entrepot.rivals.war.transport import is_in_colonial_war, turns_on_foot
from entrepot.systems.cities.watch import companies
from entrepot.systems.independence.rules import IndependenceRules
from entrepot.systems.independence.state import Independence
from entrepot.systems.land.regions import landmass
from entrepot.systems.land.rules import LandEffect
from entrepot.systems.settlements.buildings import buildings_with, walls
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.units.play.nearby import Remoteness, nearby
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.forces import is_native, is_troop, troop_types, troops_at

_SALLY_PERCENT, _REBELS_SALLY_PERCENT = 50, 35
_FOOT_SALLY_PERCENT = 60
_MOPPING_UP_PERCENT = 30
_MOPPING_UP_RATIO = 4
_RIDING_RANGE = 9
_STEPS_FOR_A_HORSE, _STABLE_FULL = 14, 75
_OVERSEAS_STEPS = 10
_STEPS_FROM_PORT = 20
_LATEST_RELIEF = 8
_WORTH_A_WALL, _WALL_WORTH = 6, 130


def free_troops(player: Player) -> list[Unit]:
    armed = troop_types(player.world)
    return [unit for unit in player.free_units() if unit.type in armed]


def _is_mounted(player: Player, unit: Unit) -> bool:
    return player.world.type_of(unit).moves > 1


def post_guards(player: Player) -> None:
    """Each colony keeps its slowest troops, so that the horse are free to ride."""
    for colony in player.world.colonies_of(player.seat):
        present = [u for u in troops_at(player.world, colony.tile) if not u.carrier]
        if player.world.is_home(player.seat, colony.tile):
            # The Royal force was raised for the colonies.
            crown = player.rules.of(IndependenceRules).crown
            present = [u for u in present if u.type not in (crown.foot, crown.horse)]
        present.sort(key=lambda unit: (_is_mounted(player, unit), not unit.orders))
        for unit in present[: guards_wanted(player, colony)]:
            player.take(unit)


def sally(player: Player) -> None:
    """Guards fight from where they stand, and the rest ride out."""
    world = player.world
    troops = [u for u in world.units_of(player.seat) if is_troop(world, u) and is_ashore(u)]
    if world.uses("diplomacy"):
        forestall(player, troops)
    troops = [unit for unit in troops if unit.id not in besiegers(player)]
    intruders = _intruders(player)
    # Rebels win only by clearing the field, so once they can afford losses the foot march too.
    is_mopping_up = is_rebelling(player) and len(troops) >= _MOPPING_UP_RATIO * len(intruders)
    for unit in sorted(troops, key=lambda each: -world.type_of(each).attack):
        if not intruders:
            return
        if not player.has(unit) or unit.moves <= 0 or _is_last_guard(player, unit):
            continue
        least = _SALLY_PERCENT if _is_mounted(player, unit) else _FOOT_SALLY_PERCENT
        if is_mopping_up and unit.id not in player.taken:
            least = _MOPPING_UP_PERCENT
        if is_rebelling(player) and _is_mounted(player, unit):
            # A beaten rider loses only his horse, and the King's men fight better as attackers.
            least = min(least, _REBELS_SALLY_PERCENT)
        has_struck = strike(player, unit, intruders, least)
        marches = is_mopping_up and not world.type_of(unit).artillery
        if (
            not has_struck
            and unit.id not in player.taken
            and (marches or _is_mounted(player, unit))
        ):
            has_struck = _ride_out(player, unit, intruders) and strike(
                player, unit, intruders, least
            )
        if has_struck:
            player.take(unit)
            intruders = _intruders(player)


def _intruders(player: Player) -> list[Tile]:
    """Native warriors are let be until they are at the gates. No Royal soldier ever is."""
    world = player.world
    colonies = {colony.tile for colony in world.colonies_of(player.seat)}
    tiles = []
    for enemy in enemies_afoot(player):
        is_warrior = is_native(world, enemy.seat)
        reach = 1 if is_warrior else ALARM_RANGE
        is_near = not colonies.isdisjoint(world.grid.square(enemy.tile, reach))
        if is_near or (is_rebelling(player) and not is_warrior):
            tiles.append(enemy.tile)
    return list(dict.fromkeys(tiles))


def _is_last_guard(player: Player, unit: Unit) -> bool:
    """A beaten dragoon is still a guard, but a beaten soldier would leave the gates open."""
    world = player.world
    is_alone = unit.tile in world.settlement_at and len(troops_at(world, unit.tile)) == 1
    return is_alone and not _is_mounted(player, unit)


def _ride_out(player: Player, unit: Unit, intruders: list[Tile]) -> bool:
    world = player.world
    reachable = [t for t in intruders if landmass(world, t) == landmass(world, unit.tile)]
    nearest = min(reachable, key=lambda tile: world.grid.steps(tile, unit.tile), default=None)
    if nearest is None or not 1 < world.grid.steps(nearest, unit.tile) <= _RIDING_RANGE:
        return False
    player.send(unit, nearest)
    return True


def reinforce(player: Player) -> None:
    """Send the nearest free troops to every colony that is short of guards. Those with no watch
    come first, and may call on the guards of a quiet city that has one."""
    world = player.world
    revolution = world.of(Independence).war_of(player.seat)
    if revolution and revolution.crown == player.seat:
        # An expedition is not called back to stand guard.
        return
    colonies = world.colonies_of(player.seat)
    quiet = [each for each in colonies if companies(world, each) and not threat_to(player, each)]
    exposed = [each for each in colonies if each not in quiet]
    lent = {u.id for city in quiet for u in troops_at(world, city.tile) if u.id in player.taken}
    player.taken -= lent
    _send_guards(player, exposed)
    player.taken |= lent
    _send_guards(player, quiet)


def _send_guards(player: Player, colonies: list[Settlement]) -> None:
    world, is_brief = player.world, is_in_colonial_war(player)
    short = [
        (c, n)
        for c in colonies
        if (n := guards_wanted(player, c) - len(troops_at(world, c.tile))) > 0
    ]
    spare = [u for u in free_troops(player) if u.id not in besiegers(player)] if short else []
    if not spare:
        return
    posts = Remoteness(world, [unit.tile for unit in spare])
    crossing = np.array([0 if unit.carrier else _OVERSEAS_STEPS for unit in spare], np.intp)
    is_off_map = np.array([unit.place != "map" for unit in spare], bool)
    for colony, lacking in short:
        steps = np.where(is_off_map, _STEPS_FROM_PORT, posts.of(colony.tile, crossing))
        nearest = (spare[at] for at in steps.argsort(kind="stable").tolist())
        free = (unit for unit in nearest if unit.id not in player.taken and player.has(unit))
        for unit in list(islice(free, lacking)):
            if not is_brief or turns_on_foot(player, unit, colony.tile) <= _LATEST_RELIEF:
                player.send(unit, colony.tile)


def wall_requests(player: Player, colony: Settlement) -> Iterator[ProjectRequest]:
    """Walls are begun when an army is seen, without waiting for it to declare a war."""
    world = player.world
    if player.in_charge and world.uses("cities") and threat_to(player, colony) >= _WORTH_A_WALL:
        for building in buildings_with(world, LandEffect.WALLS):
            yield ProjectRequest(building, _WALL_WORTH // (1 + walls(world, colony)))


def escort(player: Player) -> None:
    """In a war, a settler or a treasure on the road has a rider at its side."""
    world = player.world
    if not (known_troops(player) and is_at_war(player)):
        return
    charges = [
        unit
        for unit in world.units_of(player.seat)
        if (unit.treasure or unit.type in player.rules.settlements.founders) and is_ashore(unit)
        if unit.tile not in world.settlement_at
    ]
    for charge in charges:
        riders = [
            unit
            for unit in free_troops(player)
            if is_ashore(unit) and _is_mounted(player, unit)
            if world.grid.steps(unit.tile, charge.tile) <= _RIDING_RANGE
        ]
        if riders:
            player.send(
                min(riders, key=lambda u: world.grid.steps(u.tile, charge.tile)), charge.tile
            )


def stand_down(player: Player) -> None:
    """Troops with nothing to do wait in a colony; a soldier picks one with a horse for him."""
    world = player.world
    colonies = world.colonies_of(player.seat)
    for unit in free_troops(player) if colonies else ():
        near = nearby(player, colonies, unit.tile) if unit.place == "map" else colonies
        player.send(unit, min(near, key=lambda each: _quarters(player, unit, each)).tile)
    for colony in colonies:
        for unit in troops_at(world, colony.tile):
            if unit.id not in player.rides and not unit.path and not unit.carrier:
                dig_in(player, unit)


def _quarters(player: Player, unit: Unit, colony: Settlement) -> int:
    world, steps = player.world, _steps(player, unit, colony)
    if not is_ashore(unit):
        return steps + 2 * len(troops_at(world, colony.tile))
    wants_horse = world.type_of(unit).role and not _is_mounted(player, unit)
    return steps - _STEPS_FOR_A_HORSE * (wants_horse and colony.stock.get(HORSES, 0) > _STABLE_FULL)


def _steps(player: Player, unit: Unit, colony: Settlement) -> int:
    world = player.world
    if unit.place != "map":
        return _STEPS_FROM_PORT
    is_overseas = not unit.carrier and landmass(world, unit.tile) != landmass(world, colony.tile)
    return world.grid.steps(unit.tile, colony.tile) + _OVERSEAS_STEPS * is_overseas
