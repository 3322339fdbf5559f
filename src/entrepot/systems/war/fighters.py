"""Who stands on each side of a fight: a unit, a stand-in, or the guns of a fort."""

import msgspec

from entrepot.core.ids import Seat, Tile
from entrepot.kernel import MUSKETS, Breakdown, Query, Settlement, Unit, Village, World
from entrepot.systems.war.forces import Role, base_strength, is_ship, stat
from entrepot.systems.war.rules import CombatRules, WarEffect


class Fighter(msgspec.Struct):
    seat: Seat
    tile: Tile
    name: str
    """The id of its unit's type, or of a stand-in."""
    stat: int
    strength: Breakdown
    unit: Unit | None = None
    artillery: bool = False
    behind: int = 0
    """How many more of a stand-in's kind must be beaten before the place falls."""

    def become(self, cause: str, total: int) -> None:
        self.strength.become(cause, total)

    @property
    def total(self) -> int:
        return self.strength.total


stand_in = Query[[Tile], Fighter]()
"""Who defends a village or an outpost that no unit does."""


def fighter(world: World, unit: Unit, role: Role) -> Fighter:
    kind = world.type_of(unit)
    strength = base_strength(world, unit, role)
    figure = stat(world, unit, role)
    return Fighter(unit.seat, unit.tile, unit.type, figure, strength, unit, kind.artillery)


def fighter_at(world: World, site: Settlement | Village, name: str, figure: int) -> Fighter:
    strength = Breakdown({name: world.of(CombatRules).points_per_stat * figure})
    return Fighter(site.seat, site.tile, name, figure, strength)


def defenders(world: World, tile: Tile) -> list[Fighter]:
    """Everyone who might be chosen to defend a tile, oldest first."""
    units = world.units_at(tile)
    if world.terrain(tile).water:
        return [fighter(world, unit, "defence") for unit in units if is_ship(world, unit)]
    units = [unit for unit in units if not is_ship(world, unit)]
    if tile in world.settlement_at:
        units = [unit for unit in units if world.type_of(unit).attack]
    if units:
        return [fighter(world, unit, "defence") for unit in units]
    if keeper := stand_in(world, tile):
        return [keeper]
    return [_townsfolk(world, world.settlement_at[tile])] if tile in world.settlement_at else []


def _townsfolk(world: World, settlement: Settlement) -> Fighter:
    combat = world.of(CombatRules)
    has_muskets = settlement.stock.get(MUSKETS, 0) >= combat.militia_muskets
    if has_muskets and world.effects_at(settlement).has(WarEffect.MILITIA):
        return fighter_at(world, settlement, "militia", combat.militia)
    return fighter_at(world, settlement, "townsfolk", combat.stand_in)
