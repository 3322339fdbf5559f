"""One roll of the dice, what it costs the loser, and the telling of it."""

from typing import NamedTuple

import msgspec

from entrepot.core.ids import NOBODY, Seat
from entrepot.kernel import World
from entrepot.systems.war import naval
from entrepot.systems.war.events import Battle, FightLost, FightWon
from entrepot.systems.war.fates import defeat, promote
from entrepot.systems.war.fighters import Fighter
from entrepot.systems.war.forces import is_privateer, is_ship
from entrepot.systems.war.odds import Odds
from entrepot.systems.war.rules import Fate


class Sides(NamedTuple):
    """What one side can tell of a fight. A privateer flies no flag."""

    own: str
    enemy: str
    stand_in: str
    """Which of the two is no unit, if either."""
    flag: Seat
    known_by: str
    """The enemy nation's `adjective`, its `name` where it has none, or `nothing`."""


def fight(world: World, odds: Odds) -> bool:
    """True if the attacker wins."""
    won = not odds.hopeless and world.dice("war").chance(odds.attack, odds.attack + odds.defence)
    winner, loser = (odds.attacker, odds.defender) if won else (odds.defender, odds.attacker)
    battle = _as_it_began(world, odds, won)
    as_won, as_lost = sides(world, winner, loser), sides(world, loser, winner)

    # The fight is told before its consequences, though the loser's fate is known only after them.
    place = len(world.events)
    fate = _beat(world, winner, loser, whole_tile=won)
    promote(world, winner, loser)
    lesser = loser.unit.type if loser.unit and fate == "demoted" else ""
    told = [
        msgspec.structs.replace(battle, loser_fate=fate),
        FightWon(winner.seat, battle.tile, *as_won),
    ]
    if loser.unit or won:
        told.append(FightLost(loser.seat, battle.tile, *as_lost, fate, lesser))
    for offset, event in enumerate(told):
        world.events.insert(place + offset, event)
    return won


def sides(world: World, own: Fighter, enemy: Fighter) -> Sides:
    stand_in = "own" if own.unit is None else "enemy" if enemy.unit is None else ""
    if enemy.unit and is_privateer(world, enemy.unit):
        return Sides(own.name, enemy.name, stand_in, NOBODY, "nothing")
    known_by = "adjective" if world.nation(enemy.seat).adjective else "name"
    return Sides(own.name, enemy.name, stand_in, enemy.seat, known_by)


def _beat(world: World, winner: Fighter, loser: Fighter, whole_tile: bool) -> Fate:
    if loser.unit is None:
        return ""
    if not is_ship(world, loser.unit):
        return defeat(world, loser.unit, winner.seat, winner.tile)
    ships = [loser.unit]
    if whole_tile:
        ships += [u for u in world.units_at(loser.tile) if is_ship(world, u) and u is not ships[0]]
    return naval.defeat_ships(world, ships, winner, may_choose=whole_tile)


def _as_it_began(world: World, odds: Odds, won: bool) -> Battle:
    attacker, defender, tile = odds.attacker.unit, odds.defender.unit, odds.defender.tile
    settlement, village = world.settlement_at.get(tile), world.village_at.get(tile)
    return Battle(
        seat=odds.attacker.seat,
        other=odds.defender.seat,
        tile=tile,
        origin=odds.attacker.tile,
        unit=attacker.id if attacker else 0,
        attacker_type=attacker.type if attacker else "",
        defender=defender.id if defender else 0,
        defender_type=defender.type if defender else "",
        attack=odds.attack,
        defence=odds.defence,
        won=won,
        loser_fate="",
        settlement=settlement.id if settlement else 0,
        village=village.id if village else 0,
        attacker_home=attacker.home if attacker else 0,
        defender_home=defender.home if defender else 0,
        hopeless=odds.hopeless,
    )
