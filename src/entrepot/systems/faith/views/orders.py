"""What a unit with missionary charges can do where it stands."""

from entrepot.core.ids import Tile
from entrepot.kernel import Action, Settlement, Unit, World, action, say, text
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
    return [text("faith-charges", left=left)] if left else []


def preaching_prospect(world: World, unit: Unit, tile: Tile) -> Prospect | None:
    if not charges_left(world, unit):
        return None
    if tile in world.village_at:
        return Prospect([_convert(world, unit, tile)])
    town = world.settlement_at.get(tile)
    return Prospect([_build(world, unit, town)]) if town else None


def _charges(world: World, unit: Unit) -> str:
    return text("faith-uses-charge", left=charges_left(world, unit))


def _build(world: World, unit: Unit, town: Settlement) -> Action:
    creed, hint = creed_of(world, unit.seat), _charges(world, unit)
    if creed and town.kind == "colony" and free_urban_tiles(world, town):
        hint = f"{with_one_more_centre(Surroundings(world), town, creed)} {hint}"
    if creed:
        centre = world.of(FaithRules).creeds[creed].centre
        label = say(world, "faith-build", centre=centre, place=town.name)
    else:
        label = text("faith-build-centre", place=town.name)
    return action(world, unit.seat, label, BuildCentre(unit.id, town.id), hint=hint)


def _convert(world: World, unit: Unit, tile: Tile) -> Action:
    village = world.village_at[tile]
    label = say(world, "faith-convert", people=village.seat)
    hint = text("faith-convert-hint", charges=_charges(world, unit))
    return action(world, unit.seat, label, ConvertPower(unit.id, village.id), hint=hint)
