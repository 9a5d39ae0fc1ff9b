"""Writes a PNG from strips that are compressed apart, so that an unchanged strip costs nothing."""

import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_ZLIB_HEADER = b"\x78\x5e"
_LAST_BLOCK = b"\x03\x00"  # An empty one, which ends the stream.
_ADLER_MODULUS = 65521


class Strip(NamedTuple):
    """Whole rows of a palette image, compressed."""

    width: int
    height: int
    deflated: bytes
    checksum: int


def compress(image: Image.Image) -> Strip:
    # The extra column is zeros: each row starts with the number of its filter, and 0 is none.
    rows = image.crop((-1, 0, image.width, image.height)).tobytes()
    packer = zlib.compressobj(wbits=-zlib.MAX_WBITS, memLevel=5, strategy=zlib.Z_RLE)  # Cards are flat.
    # This flush ends on a whole byte and leaves the stream open, so any strip can follow.
    deflated = packer.compress(rows) + packer.flush(zlib.Z_SYNC_FLUSH)
    return Strip(image.width, image.height, deflated, zlib.adler32(rows))


def stack(strips: Sequence[Strip], palette: bytes) -> bytes:
    """Return a PNG of equally wide strips, from top to bottom."""
    size = strips[0].width, sum(strip.height for strip in strips)
    stream = [_ZLIB_HEADER, *(strip.deflated for strip in strips), _LAST_BLOCK, _checksum(strips)]
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 8, 3, 0, 0, 0)),  # 8 bits a pixel, from a palette.
        _chunk(b"PLTE", palette),
        _chunk(b"IDAT", b"".join(stream)),
        _chunk(b"IEND", b""),
    )
    return _SIGNATURE + b"".join(chunks)


def _checksum(strips: Sequence[Strip]) -> bytes:
    """Return the Adler-32 of all the rows from each strip's own, as zlib's `adler32_combine` does."""
    low, high = 1, 0
    for strip in strips:
        high += (strip.checksum >> 16) + (low - 1) * (strip.width + 1) * strip.height
        low += (strip.checksum & 0xFFFF) - 1
    return struct.pack(">HH", high % _ADLER_MODULUS, low % _ADLER_MODULUS)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
