"""Native nations and their villages."""

from entrepot.core.ids import Seat, Tile
from entrepot.model.base import Record


class Village(Record):
    id: int
    seat: Seat
    tile: Tile
    size: int
    capital: bool = False
