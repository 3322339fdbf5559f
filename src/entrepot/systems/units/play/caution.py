"""Keeps pioneers and missionaries out of an enemy's reach."""

from entrepot.core.ids import Tile
from entrepot.kernel import Unit
from entrepot.systems.land.regions import landmass
from entrepot.systems.units.commands import ReportHitch
from entrepot.systems.units.journeys import plan
from entrepot.systems.units.play.player import Player
from entrepot.systems.units.watch import unsafe_ground


def _unsafe(player: Player) -> set[Tile]:
    return player.once("unsafe", lambda: unsafe_ground(player.world, player.seat))


def is_safe_to_reach(player: Player, unit: Unit, goal: Tile) -> bool:
    world, unsafe = player.world, _unsafe(player)
    if goal in unsafe:
        return False
    afoot = unit.place == "map" and not unit.carrier
    walks = afoot and landmass(world, unit.tile) == landmass(world, goal)
    return not (unsafe and walks) or unsafe.isdisjoint(plan(world, unit, [goal]) or ())


def take_cover(player: Player, unit: Unit) -> bool:
    """Make for the nearest colony, or else safe ground. False if it is in no danger."""
    world, unsafe = player.world, _unsafe(player)
    if unit.carrier or unit.tile not in unsafe:
        return False
    player.take(unit)
    edge = {near for tile in unsafe for near in world.grid.neighbours[tile]} - unsafe
    havens = [
        tile
        for tile in sorted(edge)
        if landmass(world, tile) == landmass(world, unit.tile) and not world.terrain(tile).water
        if world.holder(tile) == player.seat or tile not in player.nation.chart.sites
    ]

    def remoteness(tile: Tile) -> int:
        # Walls are worth a step or two more.
        return world.grid.steps(unit.tile, tile) - 2 * (
            world.holder(tile) == player.seat and tile in world.settlement_at
        )

    if havens:
        player.send(unit, min(havens, key=remoteness))
    # Told once it stands still, as each step of a flight would make it news again.
    if player.has(unit) and not unit.path:
        player.do(ReportHitch(unit.id, "enemy_near"))
    return True
