"""Tells the 1994 files apart and parses them, refusing any that is not whole."""

from entrepot.core.files import BadInput
from entrepot.core.texts import text
from entrepot.storage.original import layout
from entrepot.storage.original.layout import Record

SMALLEST_SIDE = 8
LARGEST_SIDE = 224  # from here on, coordinates mean Europe and the crossing
LARGEST_FILE = 4 * 2**20


def is_save(content: bytes) -> bool:
    return content.startswith(layout.SIGNATURE[:8])


def is_map(start: bytes, size: int) -> bool:
    """A map has no signature, so it is known by having the length that its header implies."""
    if size <= layout.MAP_HEADER.sizeof():
        return False
    return size == layout.map_length(layout.MAP_HEADER.parse(start))


def parse_save(content: bytes, name: str) -> Record:
    if len(content) < layout.HEADER.sizeof():
        raise BadInput(text("original-save-cut-off", file=name, length=str(len(content))))
    if not content.startswith(layout.SIGNATURE):
        raise BadInput(text("original-signature", file=name))
    header = layout.HEADER.parse(content)
    _check_size(header, name)
    _check_length(content, layout.save_length(header), name, "save")
    return layout.SAVE.parse(content)


def parse_map(content: bytes, name: str) -> Record:
    if len(content) < layout.MAP_HEADER.sizeof():
        raise BadInput(text("original-map-cut-off", file=name, length=str(len(content))))
    header = layout.MAP_HEADER.parse(content)
    _check_size(header, name)
    _check_length(content, layout.map_length(header), name, "map")
    return layout.MAP.parse(content)


def _check_size(header: Record, name: str) -> None:
    sides = (header.width, header.height)
    if min(sides) < SMALLEST_SIDE or max(sides) > LARGEST_SIDE:
        size = {"width": str(header.width), "height": str(header.height)}
        limits = {"least": SMALLEST_SIDE, "most": LARGEST_SIDE}
        raise BadInput(text("original-size", file=name, **size, **limits))


def _check_length(content: bytes, expected: int, name: str, kind: str) -> None:
    if len(content) != expected:
        fault = "short" if len(content) < expected else "long"
        lengths = {"length": str(len(content)), "expected": str(expected)}
        raise BadInput(text(f"original-{kind}-{fault}", file=name, **lengths))
