"""Tap-the-target calibration. It finds the matrix that takes a touch screen's axes to the display's."""

from __future__ import annotations

import logging
from collections.abc import Callable
from math import floor
from typing import TYPE_CHECKING

import numpy as np

from handheld.document import Document
from handheld.graphics.canvas import Canvas
from handheld.graphics.pixels import Pixels
from handheld.graphics.rect import Rect
from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.hardware.lcd import SCREEN
from handheld.hosts.overlay import MOUSE, Overlay, centred_lines
from handheld.hosts.skin.layout import Size
from handheld.hosts.touch.contacts import Spot

if TYPE_CHECKING:
    from handheld.hosts.live import LiveHost

Matrix = tuple[float, float, float, float, float, float]
UNCHANGED: Matrix = (1, 0, 0, 0, 1, 0)
# The stored matrices, by each touch screen's name. They hold for any rotation of the picture.
Matrices = dict[str, Matrix]
CALIBRATION = Document("calibration", Matrices)

TARGETS = ((12, 12), (147, 147), (147, 12), (12, 147))
PATIENCE_TICKS = 60 * TICKS_PER_SECOND  # with no touch, before it is given up
_TOLERANCE = 4  # LCD pixels by which a tap may disagree with the best fit
_LEAST_SPREAD = 0.02  # of the touch screen; taps any closer together say nothing
log = logging.getLogger("handheld")


def display_point(spot: Spot, matrix: Matrix, size: Size) -> tuple[int, int]:
    (x, y), (a, b, c, d, e, f), (width, height) = spot, matrix, size
    across, down = (a * x + b * y + c) * width, (d * x + e * y + f) * height
    # Calibration can put a touch on the very edge a little beyond it.
    return floor(min(max(across, 0), width - 1)), floor(min(max(down, 0), height - 1))


class Calibration(Overlay):
    """Of the named screen, or else of the first to be touched. A key or another screen puts it off."""

    def __init__(self, host: LiveHost, screen: str | None, keep: Callable[[str, Matrix], object]) -> None:
        self._host, self._device = host, host.device
        self._screen, self._keep = screen, keep
        self._message = "calibrate-first"
        self._taps: list[Spot] = []
        self._samples: list[Spot] = []
        self._ends = self._device.now + PATIENCE_TICKS

    def is_over(self) -> bool:
        return self._device.now >= self._ends or self._device.asleep

    def on_key(self, name: str) -> None:
        self._ends = 0

    def on_touch(self, screen: str, spot: Spot | None) -> None:
        if screen == MOUSE or self._screen not in (None, screen):
            self._ends = 0
            return
        self._screen, self._ends = screen, self._device.now + PATIENCE_TICKS
        if spot:
            self._samples.append(spot)
        elif self._samples:
            # A resistive panel's readings jump as the pen lands and lifts.
            x, y = np.median(self._samples, axis=0).tolist()
            self._taps.append((x, y))
            self._samples = []
            self._device.click()
        if len(self._taps) == len(TARGETS):
            if matrix := self._fit():
                self._keep(screen, matrix)
                self._ends = 0
                log.info("%s is calibrated", screen)
            self._taps, self._message = [], "calibrate-again"

    def forget_touch(self) -> None:
        self._samples = []

    def frame(self) -> Pixels:
        canvas = Canvas(SCREEN.w, SCREEN.h)
        centred_lines(canvas, self._device.text(self._message), "bold", SCREEN.h // 2)
        x, y = TARGETS[len(self._taps)]
        canvas.box(Rect(x - 5, y - 5, 11, 11), corner=3)
        canvas.line((x - 9, y), (x + 9, y))
        canvas.line((x, y - 9), (x, y + 9))
        return canvas.pixels

    def _fit(self) -> Matrix | None:
        picture, taps = self._host.picture, np.array(self._taps)
        if np.linalg.svd(taps - taps.mean(axis=0), compute_uv=False).min() < _LEAST_SPREAD:
            return None
        centres = (picture.layout.pixels(Rect(x, y, 1, 1)).centre for x, y in TARGETS)
        wanted = np.array([picture.display_point(*centre) for centre in centres]) + 0.5
        given = np.column_stack([taps, np.ones(len(taps))])
        fit = np.linalg.lstsq(given, wanted)[0]
        if abs(given @ fit - wanted).max() > _TOLERANCE * picture.layout.scale:
            return None
        a, b, c, d, e, f = (fit / picture.size).T.ravel().tolist()
        return a, b, c, d, e, f
