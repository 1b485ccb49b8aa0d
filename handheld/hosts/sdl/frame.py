"""The desktop's window itself: its place, its size, its real pixels and full screen."""

import time
from math import ceil
from pathlib import Path

import pygame
from msgspec import Struct

from handheld.document import Document
from handheld.graphics.rect import Rect
from handheld.hosts.sdl.library import work_areas
from handheld.hosts.skin.layout import Size
from handheld.system.device import Device

ICON = Path(__file__).parents[1] / "handheld.png"
LARGEST_FIRST_SCALE = 6
SETTLE_SECONDS = 0.5  # for which a window must have lain still, before its place is saved
_DECORATIONS = (16, 64)  # room for the window's border and title bar, and a task bar that SDL can't see
_GRIP = 32  # of the top edge, which must be on a monitor for the window to be dragged


class Placement(Struct, frozen=True):
    """In the desktop's own units, of which a scaled display has several pixels each."""

    x: int
    y: int
    width: int
    height: int


PLACEMENT = Document("window", Placement)


class Frame:
    """`unit` is the picture's size at a scale of 1. With no `scale`, it opens as it was left."""

    def __init__(self, device: Device, unit: Size, scale: int | None, full_screen: bool) -> None:
        self._device, self.is_full_screen = device, False
        areas = work_areas() or [Rect(0, 0, *pygame.display.get_desktop_sizes()[0])]
        left = None if device.is_kiosk else device.load(PLACEMENT)
        home = next((area for area in areas if left and _can_be_gripped(left, area)), None)
        if left and not scale:
            room = home or areas[0]
            size = min(max(left.width, _GRIP), room.w), min(max(left.height, _GRIP), room.h)
        else:
            size = _scaled(unit, scale, areas[0], density=1)
        place = (left.x, left.y) if left and home else pygame.WINDOWPOS_CENTERED
        self.window = window = pygame.Window(
            "Handheld", size, place, resizable=True, allow_high_dpi=True, hidden=True
        )
        window.set_icon(pygame.image.load(ICON))
        if not (left or scale) and self.density != 1:
            window.size, window.position = _scaled(unit, None, areas[0], self.density), place
        if left and home:
            # An X11 window manager puts the corner of its own border there, so the window would creep.
            window.show()
            window.position = place
        self._windowed = self._seen = self._placement()
        self._settled_at: float | None = None
        if full_screen:
            self.toggle_full_screen()
        window.show()

    @property
    def pixels(self) -> Size:
        return self.window.get_surface().get_size()

    @property
    def density(self) -> float:
        """Pixels to one of the desktop's units, in which the mouse is reported."""
        return self.pixels[0] / max(self.window.size[0], 1)

    def toggle_full_screen(self) -> None:
        """On the monitor that the window is on, whose mode stays as it is."""
        self.is_full_screen = not self.is_full_screen
        if self.is_full_screen:
            self._windowed = self._placement()
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def watch(self) -> None:
        """Save its place once it has come to rest after a move."""
        if self.is_full_screen:
            self._settled_at = None
        elif (now := self._placement()) != self._seen:
            self._seen, self._settled_at = now, time.monotonic() + SETTLE_SECONDS
        elif self._settled_at is not None and time.monotonic() >= self._settled_at:
            self._settled_at = None
            self._keep(now)

    def close(self) -> None:
        self._keep(self._windowed if self.is_full_screen else self._placement())
        self.window.destroy()

    def _placement(self) -> Placement:
        return Placement(*self.window.position, *self.window.size)

    def _keep(self, placement: Placement) -> None:
        if not self._device.is_kiosk:
            self._device.save(PLACEMENT, placement)


def _scaled(unit: Size, scale: int | None, area: Rect, density: float) -> Size:
    """With no scale, at the largest whole number of real pixels that fits."""
    if scale:
        return unit[0] * scale, unit[1] * scale
    room = area.w - _DECORATIONS[0], area.h - _DECORATIONS[1]
    pixels = max(int(min(room[0] / unit[0], room[1] / unit[1], LARGEST_FIRST_SCALE) * density), 1)
    return ceil(unit[0] * pixels / density), ceil(unit[1] * pixels / density)


def _can_be_gripped(window: Placement, area: Rect) -> bool:
    """The monitor on which it was left may have gone."""
    return area.overlaps(Rect(window.x + _GRIP, window.y, max(window.width - 2 * _GRIP, 1), 1))
