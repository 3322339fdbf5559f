"""Compresses one snapshot after another, redoing only the pieces that an order has changed."""

import zlib
from collections.abc import Iterator

_LEVEL = 1
_SHORTEST_PIECE = 30_000
_SEAM = b'},"'
"""Pieces end where a JSON object does, so most stay the same when an earlier one grows."""
_ZLIB_HEADER = b"\x78\x01"
_LAST_BLOCK = b"\x03\x00"


class Packer:
    def __init__(self) -> None:
        self._packed: dict[bytes, bytes] = {}

    def pack(self, content: bytes) -> bytes:
        """One ordinary zlib stream."""
        pieces = list(_pieces(content))
        self._packed = {piece: self._packed.get(piece) or _deflate(piece) for piece in pieces}
        blocks = [self._packed[piece] for piece in pieces]
        return b"".join([_ZLIB_HEADER, *blocks, _LAST_BLOCK, zlib.adler32(content).to_bytes(4)])


def _pieces(content: bytes) -> Iterator[bytes]:
    start = 0
    while (end := content.find(_SEAM, start + _SHORTEST_PIECE)) >= 0:
        yield content[start:end]
        start = end
    yield content[start:]


def _deflate(piece: bytes) -> bytes:
    """Blocks that refer to nothing before them and end on a whole byte, so any may follow."""
    deflater = zlib.compressobj(_LEVEL, wbits=-zlib.MAX_WBITS)
    return deflater.compress(piece) + deflater.flush(zlib.Z_FULL_FLUSH)
