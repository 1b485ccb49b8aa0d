"""The whole picture that a host shows: the LCD, with the case or buttons around it, turned as asked."""

from itertools import pairwise

import numpy as np

from handheld.graphics.pixels import Pixels
from handheld.graphics.rect import Rect
from handheld.hardware.digitizer import WRITING_AREA, Point
from handheld.hardware.lcd import SCREEN
from handheld.hosts.skin.buttons import PRINT, paint_part
from handheld.hosts.skin.case import area, fill_sunken, glass, paint_body
from handheld.hosts.skin.glass import WHITE_DOT, Glass
from handheld.hosts.skin.layout import DIAL, LCD, WRITING, Size, Skin, fit
from handheld.hosts.skin.looks import Colours, Palette, packed, palette
from handheld.hosts.skin.paint import Patch
from handheld.system.device import Device

_DARKEST_WHITE = 112  # in black and white, by the green of a colour


class Picture:
    """`layout` and `upright` stand as the device does.

    `canvas` is the same pixels as the display lies: turned `rotate` degrees clockwise.
    """

    def __init__(
        self, size: Size, skin: Skin, rotate: int = 0, fill: bool = False, mono: bool = False
    ) -> None:
        self.size = width, height = max(size[0], SCREEN.w), max(size[1], SCREEN.h)
        self.canvas: Colours = np.empty((height, width), "<u4")
        self._turns, self._mono = rotate // 90, mono
        self.upright = np.rot90(self.canvas, self._turns)
        self.layout = fit((self.upright.shape[1], self.upright.shape[0]), skin, fill)
        self.start_afresh()

    def start_afresh(self) -> None:
        """Paint it all again, whatever has been done to the canvas."""
        layout = self.layout
        paint_body(self.upright, layout)
        self._changed: list[Rect] = []
        self._touch_up(Rect(0, 0, *self.upright.shape[::-1]))
        self._glass = Glass(area(self.upright, layout.part(LCD)), self._mono)
        self._grounds = {
            name: area(self.upright, layout.part(name)).copy() for name in layout.plan.parts if name != LCD
        }
        self._states: dict[str, int] = {}
        self._palette: Palette | None = None
        self._ink: list[Point] = []
        self._blank_box: Colours | None = None

    def draw(self, device: Device, frame: Pixels) -> list[Rect]:
        """Bring the canvas up to date, and return the areas of it that changed."""
        self._draw_lcd(device, frame)
        for name, ground in self._grounds.items():
            pressed = name in device.held or name == device.soft_button
            state = device.appearance.contrast if name == DIAL else pressed
            if self._states.get(name) != state:
                self._states[name] = state
                patch = Patch(ground, self.layout.scale)
                paint_part(patch, self.layout.plan, name, state, self._mono)
                area(self.upright, self.layout.part(name))[:] = patch.colours()
                self._touch_up(self.layout.part(name))
        if WRITING in self._grounds and device.ink != self._ink:
            self._draw_ink(device.ink)
        changed, self._changed = self._changed, []
        return [self._turned(rect) for rect in changed]

    def upright_point(self, x: int, y: int) -> Point:
        """Where a point of the display lies in the layout."""
        width, height = self.size
        for _ in range(self._turns):
            x, y, width, height = y, width - 1 - x, height, width
        return x, y

    def display_point(self, x: int, y: int) -> Point:
        return self._turned(Rect(x, y, 1, 1))[:2]

    def _turned(self, rect: Rect) -> Rect:
        height, width = self.upright.shape
        for _ in range(self._turns):
            rect, width, height = Rect(height - rect.bottom, rect.x, rect.h, rect.w), height, width
        return rect

    def _draw_lcd(self, device: Device, frame: Pixels) -> None:
        wanted, layout = palette(*device.appearance), self.layout
        if wanted != self._palette:
            self._palette = wanted
            self._glass.tint(wanted)
            rim = glass(layout.plan)
            fill_sunken(self.upright, layout, rim, WHITE_DOT if self._mono else wanted.glass)
            self._touch_up(layout.pixels(rim))
        if rect := self._glass.show(frame):
            self._changed.append(rect.moved(layout.x, layout.y))

    def _draw_ink(self, ink: list[Point]) -> None:
        box = self.layout.part(WRITING)
        target = area(self.upright, box)
        if self._blank_box is None:
            self._blank_box = target.copy()
        if not self._ink or ink[: len(self._ink)] != self._ink:
            target[:], self._ink = self._blank_box, []
        fresh = np.array(ink[max(len(self._ink) - 1, 0) :]).reshape(-1, 2)
        points = (fresh - WRITING_AREA[:2] + 0.5) * (box.w / WRITING_AREA.w, box.h / WRITING_AREA.h)
        radius = self.layout.scale * 0.75
        reach = np.arange(-int(radius), int(radius) + 1)
        nib = np.array([(x, y) for x in reach for y in reach if x * x + y * y <= radius * radius])
        for start, end in pairwise([*points[:1], *points]):
            line = np.linspace(start, end, int(abs(end - start).max()) + 2).astype(int)
            x, y = (line[:, None] + nib).reshape(-1, 2).T
            inside = (x >= 0) & (x < box.w) & (y >= 0) & (y < box.h)
            target[y[inside], x[inside]] = 0 if self._mono else packed(PRINT)
        self._ink = list(ink)
        self._changed.append(box)

    def _touch_up(self, rect: Rect) -> None:
        """Note that an area was painted in colour."""
        self._changed.append(rect)
        if self._mono:
            target = area(self.upright, rect)
            target[:] = np.where(target >> 8 & 255 > _DARKEST_WHITE, WHITE_DOT, 0)
