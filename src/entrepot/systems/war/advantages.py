"""Bonuses in battle that other systems award."""

from entrepot.core.ids import NOWHERE, Seat, Tile
from entrepot.model.war import Advantage
from entrepot.model.world import World


def grant_advantage(world: World, advantage: Advantage) -> None:
    war = world.state.war
    war.advantages = [each for each in war.advantages if not _has_lapsed(world, each)]
    war.advantages.append(advantage)


def revoke_advantages(world: World, seat: Seat, cause: str) -> None:
    war = world.state.war
    war.advantages = [each for each in war.advantages if (each.seat, each.cause) != (seat, cause)]


def advantages(world: World, seat: Seat, tile: Tile, enemy: Seat) -> dict[str, int]:
    """Percent by cause, for whoever fights from this tile. One cause counts only once."""
    found: dict[str, int] = {}
    for each in world.state.war.advantages:
        if each.seat == seat and _counts(world, each, tile, enemy):
            found[each.cause] = max(each.percent, found.get(each.cause, each.percent))
    return found


def _has_lapsed(world: World, advantage: Advantage) -> bool:
    is_gone = bool(advantage.unit) and advantage.unit not in world.state.units
    return is_gone or 0 < advantage.until <= world.turn


def _counts(world: World, advantage: Advantage, tile: Tile, enemy: Seat) -> bool:
    if _has_lapsed(world, advantage) or (advantage.against and enemy not in advantage.against):
        return False
    if advantage.unit and world.state.units[advantage.unit].tile != tile:
        return False
    return advantage.tile == NOWHERE or world.grid.steps(advantage.tile, tile) <= advantage.radius
