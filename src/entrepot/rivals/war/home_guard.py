"""Holding the heartland against the King.

His troops storm whatever port they land by, at any odds, so the guns wait for them behind walls.
The horse ride to the landing and fall on it from cover.
"""

from collections import Counter

from entrepot.core.ids import NOBODY, Tile
from entrepot.kernel import HORSES, Settlement, Unit
from entrepot.rivals.economy.heartland import heartland
from entrepot.rivals.war.intelligence import enemies_afoot
from entrepot.rivals.war.revolution import DRAGOON, HOME_GUARD, lives_of
from entrepot.rivals.war.tactics import dig_in, is_ashore, strike
from entrepot.systems.land.paths import step_cost
from entrepot.systems.land.regions import is_port, landmass
from entrepot.systems.units.commands import Move
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.cover import is_open_ground
from entrepot.systems.war.forces import is_native, is_troop, troops_at

_SIEGE_RANGE = 2
_UNEVEN = 8
_LIVES_PER_BESIEGER, _SPARE_LIVES = 1.5, 3
_RIDERS_PER_BESIEGER = 4
_CHARGE_PERCENT = 47
"""About what a rider can hope for by waiting behind the walls."""
_FOOT_CHARGE_PERCENT = 62


def man_the_ports(player: Player) -> None:
    """The King lands where he is least expected, so spare troops go to the weakest port."""
    world = player.world
    ports = [colony for colony in heartland(player) if is_port(world, colony.tile)]
    lives = {port.tile: _lives_in(player, port) for port in ports}
    spare = _at_hand(player, ports[0]) if ports else []
    for unit in spare:
        if unit.path and unit.path[-1] in lives:
            player.take(unit)
            lives[unit.path[-1]] += len(lives_of(player, unit.type))
    for unit in spare:
        if unit.id in player.taken or not world.type_of(unit).artillery:
            continue
        weakest = min(lives, key=lives.__getitem__)
        if unit.tile not in lives or lives[unit.tile] > lives[weakest] + _UNEVEN:
            for tile, change in ((unit.tile, -1), (weakest, 1)):
                if tile in lives:
                    lives[tile] += change * len(lives_of(player, unit.type))
            player.send(unit, weakest)


def hold_heartland(player: Player) -> None:
    """Troops that no port needs are left free, to win back what has been lost."""
    colonies = player.world.colonies_of(player.seat)
    for colony in colonies:
        _keep_guards(player, colony)
    besieged = [colony for colony in colonies if _besiegers(player, colony)]
    besieged.sort(key=lambda colony: _lives_in(player, colony) - _lives_wanted(player, colony))
    for colony in besieged:
        _relieve(player, colony)
    _fetch_horses(player)
    for colony in besieged:
        _charge(player, colony)


def _besiegers(player: Player, colony: Settlement) -> list[Unit]:
    world = player.world
    return [
        enemy
        for enemy in enemies_afoot(player)
        if world.grid.steps(enemy.tile, colony.tile) <= _SIEGE_RANGE
        and not is_native(world, enemy.seat)
    ]


def _lives_in(player: Player, colony: Settlement) -> int:
    return sum(len(lives_of(player, unit.type)) for unit in troops_at(player.world, colony.tile))


def _lives_wanted(player: Player, colony: Settlement) -> float:
    return _SPARE_LIVES + _LIVES_PER_BESIEGER * len(_besiegers(player, colony))


def _is_mounted(player: Player, unit: Unit) -> bool:
    return player.world.type_of(unit).moves > 1


def _keep_guards(player: Player, colony: Settlement) -> None:
    """Guns first, since they are slow and of no use in the field."""
    world = player.world
    troops = [unit for unit in troops_at(world, colony.tile) if not unit.carrier]
    troops.sort(key=lambda u: (not world.type_of(u).artillery, _is_mounted(player, u)))
    lives, wanted = 0, max(HOME_GUARD, _lives_wanted(player, colony))
    for unit in troops:
        if lives >= wanted:
            return
        lives += len(lives_of(player, unit.type))
        dig_in(player, unit)


def _at_hand(player: Player, colony: Settlement) -> list[Unit]:
    """The free troops that can march to it, those soonest there first."""
    world = player.world
    troops = [
        unit
        for unit in player.free_units()
        if is_troop(world, unit) and is_ashore(unit)
        if landmass(world, unit.tile) == landmass(world, colony.tile)
    ]
    return sorted(
        troops, key=lambda u: world.grid.steps(u.tile, colony.tile) / world.type_of(u).moves
    )


def _relieve(player: Player, colony: Settlement) -> None:
    lacking = _lives_wanted(player, colony) - _lives_in(player, colony)
    for unit in _at_hand(player, colony):
        if lacking <= 0:
            return
        if unit.tile != colony.tile:
            # One who cannot be there today does not count for today's assault.
            lacking -= len(lives_of(player, unit.type)) / (
                1 if player.send(unit, colony.tile) else 3
            )


def _fetch_horses(player: Player) -> None:
    """A beaten rider needs only another horse."""
    world, kit = player.world, player.rules.unit_types[DRAGOON].equipment[HORSES]
    mounts = Counter(
        {c.tile: c.stock.get(HORSES, 0) // kit for c in world.colonies_of(player.seat)}
    )
    for unit in player.free_units():
        if is_troop(world, unit) and is_ashore(unit) and world.type_of(unit).person:
            stables = [t for t in +mounts if landmass(world, t) == landmass(world, unit.tile)]
            if stables and not _is_mounted(player, unit):
                stable = min(stables, key=lambda tile: world.grid.steps(tile, unit.tile))
                mounts[stable] -= 1
                player.send(unit, stable)


def _charge(player: Player, colony: Settlement) -> None:
    world = player.world
    riders = [unit for unit in _at_hand(player, colony) if _is_mounted(player, unit)]
    for rider in riders[: _RIDERS_PER_BESIEGER * len(_besiegers(player, colony))]:
        targets = list(dict.fromkeys(enemy.tile for enemy in _besiegers(player, colony)))
        if not targets:
            return
        player.take(rider)
        is_outside = rider.tile != colony.tile
        if is_outside and _strike(player, rider, targets):
            continue
        if player.send(rider, colony.tile):
            if (cover := _ambush(player, rider, targets)) is not None:
                player.do(Move(rider.id, cover))
            _strike(player, rider, targets)
    for unit in troops_at(world, colony.tile):
        targets = [enemy.tile for enemy in _besiegers(player, colony)]
        if targets and not world.type_of(unit).artillery:
            _strike(player, unit, targets)


def _strike(player: Player, unit: Unit, targets: list[Tile]) -> bool:
    least = _CHARGE_PERCENT if _is_mounted(player, unit) else _FOOT_CHARGE_PERCENT
    return unit.moves > 0 and strike(player, unit, targets, least)


def _ambush(player: Player, rider: Unit, targets: list[Tile]) -> Tile | None:
    """Rough ground shelters the King's men from a sally, but favours a rebel in the field."""
    world = player.world
    rough = [tile for tile in targets if world.terrain(tile).defence]
    spare = rider.moves - player.rules.units.points_per_move
    return next(
        (
            tile
            for tile in world.grid.neighbours[rider.tile]
            if not world.terrain(tile).water and is_open_ground(world, tile)
            if world.holder(tile) in (NOBODY, player.seat)
            if step_cost(world, rider.tile, tile) <= spare
            if any(target in world.grid.neighbours[tile] for target in rough)
        ),
        None,
    )
