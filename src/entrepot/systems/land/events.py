"""The news of the land."""

from entrepot.core.ids import Tile
from entrepot.kernel import Event, Notable


class MineDepleted(Notable, Event, frozen=True):
    settlement: int
    tile: Tile
