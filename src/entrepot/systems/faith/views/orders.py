"""What a unit with missionary charges can do where it stands."""

from entrepot.core.ids import Tile
from entrepot.kernel import Action, Settlement, Unit, World, action
from entrepot.kernel.views import Prospect
from entrepot.systems.faith.believers import creed_of
from entrepot.systems.faith.congregations import free_urban_tiles
from entrepot.systems.faith.missionaries import BuildCentre, ConvertPower, charges_left, is_beside
from entrepot.systems.faith.pressure import Surroundings
from entrepot.systems.faith.rules import FaithRules
from entrepot.systems.faith.views.common import charted_towns
from entrepot.systems.faith.views.settlement import with_one_more_centre


def preaching_orders(world: World, unit: Unit) -> list[Action]:
    if unit.place != "map" or not charges_left(world, unit):
        return []
    towns = [town for town in charted_towns(world, unit.seat) if is_beside(world, unit, town)]
    powers = [tile for tile in world.grid.neighbours[unit.tile] if tile in world.village_at]
    orders = [_build(world, unit, town) for town in towns]
    orders += [_convert(world, unit, tile) for tile in powers]
    if orders:
        orders[0].key = "h"
    return orders


def charge_notes(world: World, unit: Unit) -> list[str]:
    left = charges_left(world, unit)
    return [f"Missionary charges: {left}"] if left else []


def preaching_prospect(world: World, unit: Unit, tile: Tile) -> Prospect | None:
    if not charges_left(world, unit):
        return None
    if tile in world.village_at:
        return Prospect([_convert(world, unit, tile)])
    town = world.settlement_at.get(tile)
    return Prospect([_build(world, unit, town)]) if town else None


def _charges(world: World, unit: Unit) -> str:
    left = charges_left(world, unit)
    return "Uses the last charge." if left == 1 else f"Uses one of {left} charges."


def _build(world: World, unit: Unit, town: Settlement) -> Action:
    creed, hint = creed_of(world, unit.seat), _charges(world, unit)
    centre = world.of(FaithRules).creeds[creed].centre if creed else "centre"
    if creed and town.kind == "colony" and free_urban_tiles(world, town):
        hint = f"{with_one_more_centre(Surroundings(world), town, creed)} {hint}"
    label = f"Build a {centre} in {town.name}"
    return action(world, unit.seat, label, BuildCentre(unit.id, town.id), hint=hint)


def _convert(world: World, unit: Unit, tile: Tile) -> Action:
    village = world.village_at[tile]
    label = f"Convert {world.nation(village.seat).name}"
    hint = f"Founds a mission too, if there is none. {_charges(world, unit)}"
    return action(world, unit.seat, label, ConvertPower(unit.id, village.id), hint=hint)
