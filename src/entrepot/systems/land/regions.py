"""Which landmass or water a tile belongs to."""

from entrepot.core.ids import Tile
from entrepot.kernel import World


def landmass(world: World, tile: Tile) -> int:
    return world.regions.of[tile]


def is_open_sea(world: World, tile: Tile) -> bool:
    return world.regions.open_sea[tile]


def is_port(world: World, tile: Tile) -> bool:
    """Land beside the open sea."""
    return world.regions.port[tile]
