"""Pictures as PNG files, in the greys 255, 170, 85 and 0."""

import struct
import zlib

import numpy as np

from handheld.graphics.pixels import Pixels, greys


def encode_png(pixels: Pixels) -> bytes:
    height, width = pixels.shape
    # Each row starts with its filter type, 0 for none.
    rows = np.pad(greys(pixels), ((0, 0), (1, 0)))
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0),
        b"IDAT" + zlib.compress(rows.tobytes()),
        b"IEND",
    )
    framed = (
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
