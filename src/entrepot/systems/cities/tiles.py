"""What a settlement has made of its tiles and its people."""

from entrepot.core.ids import NOWHERE, Tile
from entrepot.kernel import Settlement, World
from entrepot.kernel.settlements import Colonist
from entrepot.systems.cities.rules import CityRules
from entrepot.systems.cities.urban import slotted_buildings


def urban_tiles(world: World, settlement: Settlement) -> list[Tile]:
    """The centre, then the districts from the oldest."""
    return [settlement.tile, *settlement.city.districts]


def rural_tiles(world: World, settlement: Settlement) -> list[Tile]:
    """The tiles with an improvement, from the oldest."""
    return list(settlement.city.improvements)


def is_developed(settlement: Settlement, tile: Tile) -> bool:
    """Whether the tile is the centre or rural, so that a deposit on it can be gathered."""
    return tile == settlement.tile or tile in settlement.city.improvements


def specialists(settlement: Settlement) -> list[Colonist]:
    """The citizens who work in buildings."""
    return [each for each in settlement.colonists if each.job and each.tile == NOWHERE]


def building_sites(world: World, settlement: Settlement) -> dict[str, Tile]:
    """The urban tile of each slotted building. They fill the slots that ruins leave, in order."""
    per_tile = world.of(CityRules).buildings_per_tile
    slots = [tile for tile in urban_tiles(world, settlement) for _ in range(per_tile)]
    for ruin in settlement.city.ruins:
        if ruin.building and ruin.tile in slots:
            slots.remove(ruin.tile)
    buildings = slotted_buildings(world, settlement)
    # A building that was given rather than built may have found no slot.
    slots += [settlement.tile] * len(buildings)
    return dict(zip(buildings, slots, strict=False))
