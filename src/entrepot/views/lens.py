"""What a lens lays over the map. The client draws any view of this shape."""

import msgspec

from entrepot.core.ids import Tile


class Mark(msgspec.Struct):
    """A wash of colour on a tile, with an icon or a short label so that colour is never alone."""

    tile: Tile
    colour: str = ""
    icon: str = ""
    label: str = ""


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


class LensView(msgspec.Struct):
    marks: list[Mark]
    """A tile may have several, which are drawn side by side."""
    legend: list[LegendEntry]
    links: list[Link] = []
