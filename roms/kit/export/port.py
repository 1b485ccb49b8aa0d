"""The worked port's source, and the resources that the Palm's launcher shows of it."""

import struct
from importlib.metadata import version
from pathlib import Path

import numpy as np

from handheld.graphics.pixels import Pixels
from roms.kit.export.headers.flat import in_one_bit
from roms.kit.export.sources import Files
from roms.koikoi.rom import KoiKoi

SOURCE = Path(__file__).parents[1] / "port"


def port_files() -> Files:
    for path in sorted(SOURCE.rglob("*")):
        if path.is_file():
            yield f"port/{path.relative_to(SOURCE).as_posix()}", path.read_bytes()
    yield "port/palm/icon.tbmp", _icon(KoiKoi.icon())
    yield "port/palm/name.txt", f"{KoiKoi.label('en')}\0".encode()
    yield "port/palm/version.txt", f"{version('handheld')}\0".encode()


def _icon(picture: Pixels) -> bytes:
    """Palm OS 3.0's launcher wants one bit a pixel, and a width of 32."""
    left = (32 - picture.shape[1]) // 2
    padded = np.pad(picture, ((0, 0), (left, 32 - left - picture.shape[1])))
    return struct.pack(">4H2B6x", 32, len(padded), 4, 0, 1, 1) + in_one_bit(padded)
