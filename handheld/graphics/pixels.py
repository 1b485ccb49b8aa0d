"""Pictures are arrays of rows. A pixel is one of four values."""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]

WHITE, LIGHT, DARK, BLACK = range(4)
_SHIFTS = np.array([6, 4, 2, 0], np.uint8)


def pack(pixels: Pixels) -> bytes:
    """Four pixels a byte, the leftmost in the top bits, each row padded to 16 bits."""
    padded = np.pad(pixels, ((0, 0), (0, -pixels.shape[1] % 8)))
    return bytes((padded.reshape(-1, 4) << _SHIFTS).sum(axis=1, dtype=np.uint8))


def unpack(data: bytes, width: int, height: int) -> Pixels:
    rows = np.frombuffer(data, np.uint8).reshape(height, -1, 1)
    return (rows >> _SHIFTS & 3).reshape(height, -1)[:, :width].astype(np.uint8)


def greys(pixels: Pixels) -> Pixels:
    """As picture files hold them: 255, 170, 85 and 0."""
    return 255 - 85 * pixels


def enlarged(pixels: Pixels, scale: int) -> Pixels:
    return pixels.repeat(scale, axis=0).repeat(scale, axis=1)
