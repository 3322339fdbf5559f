"""What the ground and the walls are worth, in quarters of a fighter's strength."""

from entrepot.core.ids import Tile
from entrepot.kernel import Query, Village, World
from entrepot.systems.land.rebellions import war_of
from entrepot.systems.settlements.buildings import walls
from entrepot.systems.war.fighters import Fighter
from entrepot.systems.war.forces import is_native
from entrepot.systems.war.rules import CombatRules

QUARTERS = 4

village_rank = Query[[Village], int]()


def is_open_ground(world: World, tile: Tile) -> bool:
    return tile not in world.settlement_at and tile not in world.village_at


def take_cover(world: World, attacker: Fighter, defender: Fighter) -> None:
    combat, tile = world.of(CombatRules), defender.tile
    if world.terrain(tile).water:
        return
    cause, quarters = _ground(world, tile)
    if _is_ambush(world, attacker, defender):
        attacker.become("ambush", _covered(attacker.total, quarters))
        quarters = 0
    base = defender.total
    defender.become(cause, _covered(base, quarters))
    is_fortified = defender.unit is not None and defender.unit.orders == "fortified"
    if is_fortified and quarters <= combat.fortified_up_to:
        defender.become("fortified", _covered(base, quarters + combat.fortified_cover))


def _covered(strength: int, quarters: int) -> int:
    return strength * (QUARTERS + quarters) // QUARTERS


def _ground(world: World, tile: Tile) -> tuple[str, int]:
    combat = world.of(CombatRules)
    if settlement := world.settlement_at.get(tile):
        height = walls(world, settlement)
        cause = "walls" if height else "settlement"
        return cause, combat.colony_cover + combat.cover_per_wall * height
    if village := world.village_at.get(tile):
        level = village_rank(world, village) or 0
        if village.capital:
            return "capital", combat.village_cover[level] * combat.capital_multiplier
        return "settlement", combat.village_cover[level]
    terrain = world.terrain(tile)
    return world.terrain_id(tile), terrain.defence * QUARTERS // 100


def _is_ambush(world: World, attacker: Fighter, defender: Fighter) -> bool:
    if is_native(world, defender.seat) or not is_open_ground(world, defender.tile):
        return False
    revolution = war_of(world, attacker.seat)
    is_rebel = revolution is not None and revolution.rebel == attacker.seat
    return is_native(world, attacker.seat) or (is_rebel and is_open_ground(world, attacker.tile))
