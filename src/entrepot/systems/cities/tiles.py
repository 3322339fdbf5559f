"""What a settlement has made of its tiles and its people."""

from entrepot.core.ids import NOWHERE, Tile
from entrepot.model.settlements import Colonist, Settlement
from entrepot.model.world import World


def urban_tiles(world: World, settlement: Settlement) -> list[Tile]:
    """The centre, then the districts from the oldest."""
    return [settlement.tile, *settlement.city.districts]


def rural_tiles(world: World, settlement: Settlement) -> list[Tile]:
    """The tiles with an improvement, from the oldest."""
    return list(settlement.city.improvements)


def is_developed(settlement: Settlement, tile: Tile) -> bool:
    """Whether the tile is urban or rural, so that a deposit on it can be gathered."""
    city = settlement.city
    return tile == settlement.tile or tile in city.improvements or tile in city.districts


def specialists(settlement: Settlement) -> list[Colonist]:
    """The citizens who work in buildings."""
    return [each for each in settlement.colonists if each.job and each.tile == NOWHERE]
