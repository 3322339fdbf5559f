"""Ways to weigh many places by their distance that stay quick in a large nation."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from entrepot.core.ids import Tile
from entrepot.kernel import World
from entrepot.systems.land.regions import landmass
from entrepot.systems.units.play.player import Player

MOST_WEIGHED = 13
_TILE = attrgetter("tile")


class Placed(Protocol):
    @property
    def tile(self) -> Tile: ...


P = TypeVar("P", bound=Placed)


def nearby(player: Player, places: Sequence[P], tile: Tile) -> Sequence[P]:
    """The nearest few, in their given order."""
    if len(places) <= MOST_WEIGHED:
        return places
    tiles = np.fromiter(map(_TILE, places), np.intp, len(places))
    order = player.world.grid.steps_to_nearest(tiles, [tile]).argsort(kind="stable")
    return [places[at] for at in sorted(order[:MOST_WEIGHED].tolist())]


class Remoteness:
    """How far each of some tiles is from any other, with extra steps for a sea between them."""

    def __init__(self, world: World, tiles: Sequence[Tile]) -> None:
        self._world = world
        self._tiles = np.array(tiles, np.intp)
        self._landmasses = np.array([landmass(world, tile) for tile in tiles])

    def of(self, tile: Tile, crossing: int | NDArray[np.intp] = 0) -> NDArray[np.intp]:
        is_overseas = self._landmasses != landmass(self._world, tile)
        steps = self._world.grid.steps_to_nearest(self._tiles, [tile])
        steps += crossing * is_overseas
        return steps
