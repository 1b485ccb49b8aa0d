"""Enlarging the LCD's values onto the picture."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from handheld.graphics.pixels import BLACK, LIGHT, WHITE, Pixels
from handheld.graphics.rect import Rect
from handheld.hardware.lcd import SCREEN
from handheld.hosts.skin.looks import Colours, Palette

_SMALLEST_GRID = 3  # the scale from which the gaps between pixels show
WHITE_DOT = 0xFFFFFF
# By row, column and value: light is one black dot in four, and dark is one white dot in four.
_DOTS = np.array([[(1, 0, 0, 0), (1, 1, 0, 0)], [(1, 1, 0, 0), (1, 1, 1, 0)]], np.uint32) * WHITE_DOT
_CHEQUERS = np.tile(np.eye(2, dtype=bool), (SCREEN.h // 2, SCREEN.w // 2))
_WIDER_THAN_A_CARD = 17


class Glass:
    """Each row and column of the target has a phase, 0 or 1, which makes a grid or a pattern of dots."""

    def __init__(self, target: Colours, mono: bool) -> None:
        self._target, self._mono = target, mono
        size = len(target)
        places = np.arange(size)
        self._cells = (2 * places + 1) * SCREEN.w // (2 * size)
        self._starts = np.searchsorted(self._cells, np.arange(SCREEN.w + 1))
        self._phases = np.zeros(size, np.intp)
        if mono:
            self._phases[:] = places % 2
        elif size % SCREEN.w == 0 and size >= _SMALLEST_GRID * SCREEN.w:
            self._phases[self._starts[1:] - 1] = 1
        self._shown: Pixels | None = None
        self._table = _DOTS

    def tint(self, palette: Palette) -> None:
        self._shown = None
        if not self._mono:
            self._table = np.array([(palette.cells, palette.gaps), (palette.gaps, palette.gaps)], np.uint32)

    def show(self, frame: Pixels) -> Rect | None:
        """Redraw the box that holds all the changes, and return it."""
        if self._mono and len(self._target) < 2 * SCREEN.w:
            frame = _black_and_white(frame)
        changed = np.ones(frame.shape, bool) if self._shown is None else frame != self._shown
        rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
        if not rows.size:
            return None
        self._shown = frame.copy()
        top, bottom, left, right = self._starts[[rows[0], rows[-1] + 1, columns[0], columns[-1] + 1]].tolist()
        values = frame[rows[0] : rows[-1] + 1]
        # Each row of values is widened once for each phase, and those lines are then copied down.
        colours = self._table.take(values, axis=2).transpose(2, 0, 3, 1).reshape(2 * len(values), -1)
        lines = colours.take(2 * self._cells[left:right] + self._phases[left:right], axis=1)
        self._target[top:bottom, left:right] = lines[
            2 * (self._cells[top:bottom] - rows[0]) + self._phases[top:bottom]
        ]
        return Rect(left, top, right - left, bottom - top)


def _black_and_white(frame: Pixels) -> Pixels:
    """At one dot a pixel, patterns would spoil the cards. Only wide light, like the focus mark, gets one."""
    wide = sliding_window_view(frame == LIGHT, _WIDER_THAN_A_CARD, axis=1).all(axis=2)
    margins = ((0, 0), (_WIDER_THAN_A_CARD - 1,) * 2)
    in_wide = sliding_window_view(np.pad(wide, margins), _WIDER_THAN_A_CARD, axis=1).any(axis=2)
    return np.where((frame > LIGHT) | (in_wide & _CHEQUERS), np.uint8(BLACK), np.uint8(WHITE))
