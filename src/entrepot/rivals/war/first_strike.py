"""Falling on an army that has massed at the gates in peacetime, before it can storm them."""

from entrepot.core.ids import Seat
from entrepot.kernel import Unit
from entrepot.rivals.war.intelligence import ALARM_RANGE, in_sight, is_at_border
from entrepot.rivals.war.temper import is_left_in_peace
from entrepot.systems.diplomacy.proposals import DeclareWar
from entrepot.systems.units.play.player import Player
from entrepot.systems.war.forces import is_troop, summed_attack
from entrepot.systems.war.stances import dealings, partners, truce_left

_AN_ARMY = 4
_AT_THE_GATES = 2
_TURNS_TO_WITHDRAW = 2
_LEAST_STRENGTH_PERCENT = 50


def forestall(player: Player, troops: list[Unit]) -> None:
    """Only once its warning has gone unheeded, and if it has the troops at hand to hurt them."""
    world = player.world
    for other in partners(world, player.seat):
        if not _ignored_a_warning(player, other) or not (army := _at_the_gates(player, other)):
            continue
        at_hand = [
            unit
            for unit in troops
            if any(world.grid.steps(unit.tile, each.tile) <= ALARM_RANGE for each in army)
        ]
        needed = _LEAST_STRENGTH_PERCENT * summed_attack(world, army)
        if 100 * summed_attack(world, at_hand) >= needed:
            player.do(DeclareWar(other, "border"))


def _ignored_a_warning(player: Player, other: Seat) -> bool:
    world, between = player.world, dealings(player.world, player.seat, other)
    if between.motive != "border" or between.warned is None:
        return False
    if not world.at_peace(player.seat, other) or truce_left(world, player.seat, other):
        return False
    has_had_time = player.turn >= between.warned + _TURNS_TO_WITHDRAW
    return has_had_time and not is_left_in_peace(player, other) and is_at_border(player, other)


def _at_the_gates(player: Player, other: Seat) -> list[Unit]:
    """Troops that stand as near to a settlement of their own are merely at home."""
    world = player.world
    theirs = [tile for tile, site in player.nation.chart.sites.items() if site.seat == other]
    for colony in world.colonies_of(player.seat):
        army = [
            unit
            for tile in world.grid.square(colony.tile, _AT_THE_GATES)
            for unit in world.units_at(tile)
            if unit.seat == other and is_troop(world, unit) and in_sight(player, unit)
            if all(
                world.grid.steps(tile, home) > world.grid.steps(tile, colony.tile)
                for home in theirs
            )
        ]
        if len(army) >= _AN_ARMY:
            return army
    return []
