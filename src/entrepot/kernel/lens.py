"""What a lens lays over the map. The client draws any view of this shape."""

import msgspec

from entrepot.core.ids import Tile


class Mark(msgspec.Struct):
    """A wash of colour on a tile, with a tag or a hatching so that colour is never alone."""

    tile: Tile
    colour: str = ""
    icon: str = ""
    label: str = ""
    hatch: int = 0
    """Which of the client's patterns, counting from 1."""


class Link(msgspec.Struct):
    """An arrow from one tile to another."""

    origin: Tile
    tile: Tile
    colour: str
    label: str = ""


class LegendEntry(msgspec.Struct):
    label: str
    colour: str = ""
    icon: str = ""
    hatch: int = 0


class LensView(msgspec.Struct):
    marks: list[Mark]
    """A tile may have several, the weightiest first: those that find no room are left out."""
    legend: list[LegendEntry]
    links: list[Link] = []
