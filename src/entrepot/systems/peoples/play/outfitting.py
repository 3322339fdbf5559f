"""Giving a spare colonist a role, and taking it back."""

from collections.abc import Callable

from entrepot.kernel import COLONIST, Unit
from entrepot.kernel.units import UnitType
from entrepot.systems.europe.docks import EquipOnDocks, equipment_price
from entrepot.systems.settlements.equipment import Equip
from entrepot.systems.units.play.player import Player


def role_that(player: Player, fits: Callable[[UnitType], bool]) -> str:
    return next(
        (id for id, kind in player.rules.unit_types.items() if kind.role and fits(kind)), ""
    )


def outfit(player: Player, role: str, experts_only: bool = False) -> Unit | None:
    """An expert in the role, or else the least skilled, from stock or in port."""
    table = player.rules.professions
    spare = [unit for unit in player.free_units() if unit.type == COLONIST and role]
    experts = [unit for unit in spare if role in table[unit.profession].expert_as]
    unskilled = [unit for unit in spare if not experts_only and not table[unit.profession].school]
    for unit in experts + sorted(unskilled, key=lambda unit: table[unit.profession].rate):
        if player.do(Equip(unit.id, role)):
            return unit
        in_port = EquipOnDocks(unit.id, role)
        if player.can(in_port) and equipment_price(player.world, unit, role) <= player.spare_gold:
            player.do(in_port)
            return unit
    return None


def retire(player: Player, unit: Unit) -> None:
    """Back to the nearest colony, to be a colonist again."""
    world = player.world
    colonies = world.colonies_of(player.seat)
    here = unit.tile if unit.place == "map" else player.nation.start
    home = min(colonies, key=lambda colony: world.grid.steps(here, colony.tile), default=None)
    if home and player.send(unit, home.tile):
        player.do(Equip(unit.id, COLONIST))
