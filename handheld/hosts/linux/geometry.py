"""How a framebuffer's pixels lie in its memory."""

import fcntl
import mmap
import re
import struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from handheld.errors import UserError
from handheld.hardware.lcd import SCREEN
from handheld.hosts.skin.looks import Colours

LONGEST_SIDE = 8192

# From linux/fb.h. The fixed part holds longs, so it is laid out for this host.
FBIOGET_VSCREENINFO, FBIOGET_FSCREENINFO = 0x4600, 0x4602
VAR_SCREENINFO = struct.Struct("@40I")
FIX_SCREENINFO = struct.Struct("@16sL4I3HIL2I3H0L")
VISUAL_MONO01, VISUAL_MONO10, VISUAL_TRUECOLOR, VISUAL_DIRECTCOLOR = 0, 1, 2, 4

Channel = tuple[int, int]  # its lowest bit and its length
_BYTES = ((16, 8), (8, 8), (0, 8))
_USUAL_CHANNELS: dict[int, tuple[Channel, ...]] = {
    1: (),
    16: ((11, 5), (5, 6), (0, 5), (0, 0)),
    24: (*_BYTES, (0, 0)),
    32: (*_BYTES, (24, 8)),
}


class Geometry(NamedTuple):
    width: int
    height: int
    depth: int
    stride: int
    channels: tuple[Channel, ...]  # red, green, blue and alpha
    start: int = 0  # the byte at which the visible part begins
    ink_is_one: bool = False  # at a depth of 1

    def __str__(self) -> str:
        return f"{self.width}x{self.height}x{self.depth}:{self.stride}"

    @property
    def end(self) -> int:
        """The first byte beyond the visible part."""
        return self.start + (self.height - 1) * self.stride + _row_bytes(self.width, self.depth)

    def encode(self, colours: Colours) -> NDArray[np.uint8]:
        """Rows of colours as rows of bytes."""
        if self.depth == 1:
            return np.packbits((colours == 0) == self.ink_is_one, axis=1, bitorder="little")
        *rgb, (alpha_at, alpha_bits) = self.channels
        pixels = np.full(colours.shape, (1 << alpha_bits) - 1 << alpha_at, "<u4")
        for source, (at, bits) in zip((16, 8, 0), rgb, strict=True):
            pixels |= (colours >> source & 255) << bits >> 8 << at
        if self.depth == 24:
            return pixels.view(np.uint8).reshape(len(pixels), -1, 4)[:, :, :3].reshape(len(pixels), -1)
        return pixels.astype(f"<u{self.depth // 8}", copy=False).view(np.uint8)


def described_geometry(text: str) -> Geometry:
    """From WxHxBPP:STRIDE, in the colour layout that is usual at that depth."""
    if not (match := re.fullmatch(r"(\d{1,6})x(\d{1,6})x(\d\d?)(?::(\d{1,6}))?", text.strip().lower())):
        raise UserError(f"the geometry {text[:40]!r} is not WxHxBPP:STRIDE, such as 480x320x16:960")
    width, height, depth = map(int, match.groups()[:3])
    stride = int(match[4] or _row_bytes(width, depth))
    return _usable(Geometry(width, height, depth, stride, _USUAL_CHANNELS.get(depth, ())))


def asked_geometry(descriptor: int) -> Geometry:
    var = VAR_SCREENINFO.unpack(fcntl.ioctl(descriptor, FBIOGET_VSCREENINFO, bytes(VAR_SCREENINFO.size)))
    fix = FIX_SCREENINFO.unpack(fcntl.ioctl(descriptor, FBIOGET_FSCREENINFO, bytes(FIX_SCREENINFO.size)))
    width, height, virtual_width, _, x_offset, y_offset, depth = var[:7]
    channels = tuple(zip(var[8:20:3], var[9:20:3], strict=True))
    visual, stride = fix[5], fix[9] or _row_bytes(virtual_width, depth)
    if depth in (16, 24, 32) and visual not in (VISUAL_TRUECOLOR, VISUAL_DIRECTCOLOR):
        raise UserError("the framebuffer is not in an RGB mode: try fbset -depth 16")
    # A mapping begins at the page that holds the memory's first byte.
    start = fix[1] % mmap.PAGESIZE + y_offset * stride + x_offset * depth // 8
    return _usable(Geometry(width, height, depth, stride, channels, start, visual == VISUAL_MONO01))


def _usable(geometry: Geometry) -> Geometry:
    width, height, depth, stride = geometry[:4]
    if min(width, height) < SCREEN.w:
        raise UserError(f"the panel is {width}x{height}: it must be at least {SCREEN.w}x{SCREEN.h}")
    if max(width, height) > LONGEST_SIDE:
        raise UserError(f"the panel is {width}x{height}: no side may be over {LONGEST_SIDE}")
    if depth not in _USUAL_CHANNELS:
        raise UserError(f"the panel has {depth} bits a pixel: it must have 1, 16, 24 or 32")
    if stride < _row_bytes(width, depth):
        raise UserError(f"a stride of {stride} is too short: a row takes {_row_bytes(width, depth)} bytes")
    return geometry


def _row_bytes(width: int, depth: int) -> int:
    return (width * depth + 7) // 8
