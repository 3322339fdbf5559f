"""Who stands on each side of a fight: a unit, a stand-in, or the guns of a fort."""

import msgspec

from entrepot.core.breakdown import Breakdown
from entrepot.core.ids import Seat, Tile
from entrepot.model.effects import On
from entrepot.model.goods import MUSKETS
from entrepot.model.peoples import Village
from entrepot.model.settlements import Settlement
from entrepot.model.units import Unit
from entrepot.model.world import World
from entrepot.systems.war.forces import Role, base_strength, is_ship, stat


class Fighter(msgspec.Struct):
    seat: Seat
    tile: Tile
    name: str
    stat: int
    strength: Breakdown
    unit: Unit | None = None
    artillery: bool = False

    def become(self, cause: str, total: int) -> None:
        self.strength.become(cause, total)

    @property
    def total(self) -> int:
        return self.strength.total


def fighter(world: World, unit: Unit, role: Role) -> Fighter:
    kind = world.type_of(unit)
    strength = base_strength(world, unit, role)
    figure = stat(world, unit, role)
    return Fighter(unit.seat, unit.tile, kind.name, figure, strength, unit, kind.artillery)


def fighter_at(world: World, site: Settlement | Village, name: str, figure: int) -> Fighter:
    strength = Breakdown({name: world.rules.combat.points_per_stat * figure})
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
    if settlement := world.settlement_at.get(tile):
        return [_settlement_stand_in(world, settlement)]
    if village := world.village_at.get(tile):
        return [_village_stand_in(world, village)]
    return []


def _settlement_stand_in(world: World, settlement: Settlement) -> Fighter:
    combat = world.rules.combat
    if settlement.kind == "outpost":
        return fighter_at(world, settlement, "Outpost", world.rules.outposts.empty_strength)
    has_muskets = settlement.stock.get(MUSKETS, 0) >= combat.militia_muskets
    if has_muskets and world.effects_at(settlement).has(On.MILITIA):
        return fighter_at(world, settlement, "Militia", combat.militia)
    return fighter_at(world, settlement, "Townsfolk", combat.stand_in)


def _village_stand_in(world: World, village: Village) -> Fighter:
    combat, tribe = world.rules.combat, world.state.peoples.nations[village.seat]
    arms = (tribe.lots > 0) + (tribe.horses >= combat.village_horses)
    return fighter_at(world, village, "Villagers", combat.stand_in + arms)
