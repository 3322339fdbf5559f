"""A unit weighs only the places near it, so that a large nation costs no more for each unit."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Protocol, TypeVar

import numpy as np

from entrepot.ai.player import Player
from entrepot.core.grid import steps_to_nearest
from entrepot.core.ids import Tile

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
    order = steps_to_nearest(player.world.grid, tiles, [tile]).argsort(kind="stable")
    return [places[at] for at in sorted(order[:MOST_WEIGHED].tolist())]
