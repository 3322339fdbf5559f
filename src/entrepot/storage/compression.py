"""Packs the parts of a save."""

from zstandard import (
    DICT_TYPE_RAWCONTENT,
    ZstdCompressionDict,
    ZstdCompressionParameters,
    ZstdCompressor,
    ZstdDecompressor,
    ZstdError,
    frame_content_size,
)

LARGEST_UNPACKED = 64 * 2**20

_ALONE = ZstdCompressionParameters.from_level(1, write_checksum=True)
# The window and the index must span the whole of the base for its likeness to be found.
_AGAINST_A_BASE = ZstdCompressionParameters.from_level(
    1, write_checksum=True, window_log=27, hash_log=18
)


def pack(content: bytes, base: bytes = b"") -> bytes:
    """With a base, only what differs from it takes room, and unpacking needs the same base."""
    if len(content) > LARGEST_UNPACKED:
        raise ZstdError(f"a part of it is larger than {LARGEST_UNPACKED // 2**20} MiB")
    settings = _AGAINST_A_BASE if base else _ALONE
    return ZstdCompressor(compression_params=settings, dict_data=_known(base)).compress(content)


def unpack(packed: bytes, base: bytes = b"") -> bytes:
    if frame_content_size(packed) > LARGEST_UNPACKED:
        raise ZstdError("a part of it is too large")
    return ZstdDecompressor(dict_data=_known(base)).decompress(packed)


def _known(base: bytes) -> ZstdCompressionDict | None:
    return ZstdCompressionDict(base, DICT_TYPE_RAWCONTENT) if base else None
