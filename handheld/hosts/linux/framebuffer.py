"""A Linux framebuffer: finding it, asking how its pixels lie, and writing the rows that changed."""

import fcntl
import os
import re
import stat
import struct
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from handheld.errors import UserError
from handheld.graphics.rect import Rect
from handheld.hardware.lcd import SCREEN
from handheld.hosts.skin.looks import Colours

DEVICES, SYSFS = Path("/dev"), Path("/sys/class/graphics")
LONGEST_SIDE = 8192

# From linux/fb.h. The fixed part holds longs, so it is laid out for this host.
FBIOGET_VSCREENINFO, FBIOGET_FSCREENINFO, FBIOBLANK = 0x4600, 0x4602, 0x4611
VAR_SCREENINFO = struct.Struct("@40I")
FIX_SCREENINFO = struct.Struct("@16sL4I3HIL2I3H0L")
VISUAL_MONO01, VISUAL_MONO10, VISUAL_TRUECOLOR, VISUAL_DIRECTCOLOR = 0, 1, 2, 4
MAJOR = 29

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
    start = y_offset * stride + x_offset * depth // 8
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


def framebuffers() -> dict[Path, str]:
    """Each of this machine's, with its driver's name."""
    return {DEVICES / name.parent.name: name.read_text().strip() for name in sorted(SYSFS.glob("fb*/name"))}


def find_framebuffer(wanted: str) -> Path:
    """By its path, or by all or part of its driver's name, which stays the same from boot to boot."""
    if "/" in wanted or Path(wanted).is_file():
        return Path(wanted)
    found = framebuffers()
    exact = [path for path, driver in found.items() if wanted.lower() in (driver.lower(), path.name)]
    matches = exact or [path for path, driver in found.items() if wanted.lower() in driver.lower()]
    if len(matches) != 1:
        there = ", ".join(f"{path} ({driver})" for path, driver in found.items()) or "none"
        raise UserError(
            f"{'more than one' if matches else 'no'} framebuffer is called {wanted!r}: there is {there}"
        )
    return matches[0]


class Framebuffer:
    def __init__(self, path: Path, description: str | None = None) -> None:
        try:
            self._descriptor = os.open(path, os.O_RDWR)
        except PermissionError:
            raise UserError(f"{path}: permission denied: add this user to the group video") from None
        try:
            self.geometry = described_geometry(description) if description else self._ask(path)
        except UserError:
            self.close()
            raise
        self._shown: Colours | None = None

    @property
    def is_device(self) -> bool:
        """Whether it is a real one, on which the console may also draw."""
        status = os.fstat(self._descriptor)
        return stat.S_ISCHR(status.st_mode) and os.major(status.st_rdev) == MAJOR

    def unblank(self) -> None:
        fcntl.ioctl(self._descriptor, FBIOBLANK, 0)

    def show(self, canvas: Colours, changed: list[Rect]) -> None:
        geometry = self.geometry
        if self._shown is None:
            self._shown, changed = ~canvas, [Rect(0, 0, geometry.width, geometry.height)]
        for rect in changed:
            # Whole bytes, even at one bit a pixel.
            left, right = rect.x // 8 * 8, -(-rect.right // 8) * 8
            new, old = (whole[rect.y : rect.bottom, left:right] for whole in (canvas, self._shown))
            rows = np.flatnonzero((new != old).any(axis=1))
            first = geometry.start + rect.y * geometry.stride + left * geometry.depth // 8
            # A band at a time, so that a large panel needs no large arrays.
            for band in (rows[place : place + 64] for place in range(0, len(rows), 64)):
                for row, data in zip(band.tolist(), geometry.encode(new[band]), strict=True):
                    os.pwrite(self._descriptor, data.data, first + row * geometry.stride)
            old[:] = new

    def close(self) -> None:
        os.close(self._descriptor)

    def _ask(self, path: Path) -> Geometry:
        try:
            return asked_geometry(self._descriptor)
        except OSError:
            raise UserError(
                f"{path} is not a framebuffer: describe it with --fb-geometry WxHxBPP:STRIDE"
            ) from None
