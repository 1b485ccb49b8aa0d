"""Tap-the-target calibration. It finds the matrix that takes a touch screen's axes to the display's."""

import numpy as np

from handheld.graphics.canvas import Canvas
from handheld.graphics.font import LINE
from handheld.graphics.pixels import Pixels
from handheld.graphics.rect import Rect
from handheld.hardware.lcd import SCREEN
from handheld.hosts.skin.picture import Picture
from handheld.resources.fonts import font
from handheld.system.services import System

Spot = tuple[float, float]  # across and down, each from 0 to 1
Matrix = tuple[float, float, float, float, float, float]
UNCHANGED: Matrix = (1, 0, 0, 0, 1, 0)
# The stored matrices, by each touch screen's name. They hold for any rotation of the picture.
DOCUMENT, Matrices = "calibration", dict[str, Matrix]

TARGETS = ((12, 12), (147, 147), (147, 12), (12, 147))
_TOLERANCE = 4  # LCD pixels by which a tap may disagree with the best fit
_LEAST_SPREAD = 0.02  # of the touch screen; taps any closer together say nothing


def corrected(spot: Spot, matrix: Matrix) -> Spot:
    (x, y), (a, b, c, d, e, f) = spot, matrix
    return a * x + b * y + c, d * x + e * y + f


class Calibration:
    def __init__(self, system: System, picture: Picture) -> None:
        self._system, self._picture = system, picture
        self._message = "calibrate-first"
        self._taps: list[Spot] = []
        self._samples: list[Spot] = []

    def on_touch(self, spot: Spot | None) -> Matrix | None:
        """The matrix, once four taps agree on one."""
        if spot:
            self._samples.append(spot)
        elif self._samples:
            # A resistive panel's readings jump as the pen lands and lifts.
            x, y = np.median(self._samples, axis=0).tolist()
            self._taps.append((x, y))
            self._samples = []
            self._system.beep("click")
        if len(self._taps) < len(TARGETS):
            return None
        matrix, self._taps, self._message = self._fit(), [], "calibrate-again"
        return matrix

    def frame(self) -> Pixels:
        canvas = Canvas(SCREEN.w, SCREEN.h)
        lines = font("bold").wrap(self._system.text(self._message), SCREEN.w)
        for place, line in enumerate(lines):
            ink = font("bold").render(line)
            canvas.stamp(
                ink, (SCREEN.w - ink.shape[1]) // 2, (SCREEN.h - len(lines) * LINE) // 2 + place * LINE
            )
        x, y = TARGETS[len(self._taps)]
        canvas.box(Rect(x - 5, y - 5, 11, 11), corner=3)
        canvas.line((x - 9, y), (x + 9, y))
        canvas.line((x, y - 9), (x, y + 9))
        return canvas.pixels

    def _fit(self) -> Matrix | None:
        picture, taps = self._picture, np.array(self._taps)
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
