"""A Linux framebuffer: finding it, and writing the rows that changed."""

import fcntl
import mmap
import os
import stat
from contextlib import suppress
from pathlib import Path

import numpy as np

from handheld.errors import UserError
from handheld.graphics.rect import Rect
from handheld.hosts.linux.geometry import (
    FBIOGET_VSCREENINFO,
    VAR_SCREENINFO,
    Geometry,
    asked_geometry,
    described_geometry,
)
from handheld.hosts.skin.looks import Colours

DEVICES, SYSFS = Path("/dev"), Path("/sys/class/graphics")

# From linux/fb.h and linux/major.h.
FBIOPUT_VSCREENINFO, FBIOBLANK = 0x4601, 0x4611
FB_BLANK_UNBLANK, FB_BLANK_POWERDOWN, FB_ACTIVATE_FORCE, FB_MAJOR = 0, 4, 128, 29
ACTIVATE_WORD = 21  # of the variable screen information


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
    """It is written through a mapping, from which the kernel learns exactly which pages changed.

    write() would not do: a DRM driver shows nothing of one that ends where its row ends, and fbtft sends
    the whole panel after each.
    """

    def __init__(self, path: Path, description: str | None = None) -> None:
        self._path, self._is_described = path, bool(description)
        self._memory: mmap.mmap | None = None
        self._shown: Colours | None = None
        try:
            self._descriptor = os.open(path, os.O_RDWR)
        except PermissionError:
            raise UserError(f"{path}: permission denied: add this user to the group video") from None
        status = os.fstat(self._descriptor)
        # Only a real one has a driver, and a console that may also draw on it.
        self.is_device = stat.S_ISCHR(status.st_mode) and os.major(status.st_rdev) == FB_MAJOR
        try:
            self.geometry = described_geometry(description) if description else self._ask()
        except UserError:
            self.close()
            raise

    def claim(self) -> None:
        """Keep other copies from drawing on it."""
        try:
            fcntl.flock(self._descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise UserError(
                f"{self._path} is in use by another Handheld: end that first, as with systemctl stop handheld"
            ) from None

    def switch_on(self) -> None:
        """A DRM driver shows a framebuffer only once its mode is set, which no console may have done yet."""
        if self.is_device:
            with suppress(OSError):
                words = list(VAR_SCREENINFO.unpack(self._variable_information()))
                words[ACTIVATE_WORD] = FB_ACTIVATE_FORCE
                fcntl.ioctl(self._descriptor, FBIOPUT_VSCREENINFO, VAR_SCREENINFO.pack(*words))
        self.blank(False)

    def blank(self, dark: bool) -> None:
        # Not every driver can.
        with suppress(OSError):
            fcntl.ioctl(self._descriptor, FBIOBLANK, FB_BLANK_POWERDOWN if dark else FB_BLANK_UNBLANK)

    def is_current(self) -> bool:
        """False once its driver has gone or its mode has changed, of which a mapping gives no sign."""
        if not self.is_device:
            return True
        try:
            self._variable_information()
            return self._is_described or asked_geometry(self._descriptor) == self.geometry
        except (OSError, UserError):
            return False

    def show(self, canvas: Colours, changed: list[Rect]) -> None:
        geometry = self.geometry
        memory = self._memory = self._memory or self._map()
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
                    memory.seek(first + row * geometry.stride)
                    memory.write(data.data)
            old[:] = new
        if self.is_device:
            # A driver that copies the pages to its panel would otherwise wait 50 ms. Others have no fsync.
            with suppress(OSError):
                os.fsync(self._descriptor)

    def close(self) -> None:
        if self._memory:
            self._memory.close()
        if self._descriptor >= 0:
            os.close(self._descriptor)
        self._memory, self._descriptor = None, -1

    def _map(self) -> mmap.mmap:
        geometry = self.geometry
        try:
            if self._path.is_file():
                os.posix_fallocate(self._descriptor, 0, max(geometry.end, geometry.stride * geometry.height))
            return mmap.mmap(self._descriptor, geometry.end)
        except OSError as error:
            raise UserError(f"{self._path} can't be mapped as {geometry}: {error.strerror}") from None

    def _variable_information(self) -> bytes:
        return fcntl.ioctl(self._descriptor, FBIOGET_VSCREENINFO, bytes(VAR_SCREENINFO.size))

    def _ask(self) -> Geometry:
        try:
            return asked_geometry(self._descriptor)
        except OSError:
            raise UserError(
                f"{self._path} is not a framebuffer: describe it with --fb-geometry WxHxBPP:STRIDE"
            ) from None
