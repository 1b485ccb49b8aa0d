"""Read Graffiti strokes. A stroke can play a card, so each reading says whether it is sure."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from handheld.graffiti import paths, views
from handheld.graffiti.strokes import BACKSPACE, COMMAND, CROSS, RETURN, SHIFT, SPACE
from handheld.graffiti.views import Views

SMALLEST = 6  # Pixels; anything smaller is a tap that slipped.
SMALLEST_SURE = 12
LONGEST = 9  # In sizes. No character is longer, and fewer points could make a scribble look like one.
JITTER_REACH = 3.0  # Pixels.
REST_PIXELS = 0.5
REST_SHARE = 0.015  # Of the stroke's size, on top of REST_PIXELS.

LINE_BOW = 0.14  # How far a line and its hooks may stray from its chord, as a share of the chord.
SURE_BOW = 0.1
LINE_DETOUR = 1.2  # A line's greatest length, in chords.
LEVEL_DEGREES = 18
UPRIGHT_DEGREES = 23
LEAN_DEGREES = 3  # Upright, to most hands, leans to the right.
DOUBT_DEGREES = 2  # Lines this far past either limit are neither square nor diagonal.
SURE_DEGREES = 4  # A sure line lies this far from the limits.

NARROWEST = 0.14  # A curved stroke's width, as a share of its height.
FLATTEST = 0.25  # Its height, as a share of its width.
FURTHEST = 0.28  # From the nearest template.
LEAD = 1.03  # Every other character must be this many times as far.
FURTHEST_SURE = 0.17
SURE_LEAD = 1.4
SURE_DETOUR = 1.25  # In chords. A shorter curve may be a line that went astray.


class Reading(NamedTuple):
    char: str
    sure: bool  # Whether it is safe to act on in a way that cannot be undone.


class Line(NamedTuple):
    chord: complex  # From its start to its end.
    bow: float


def recognise(points: Sequence[tuple[int, int]], digits: bool) -> Reading | None:
    """The lower-case letter (or, on the digit side, the digit) or gesture drawn by these screen points."""
    path = paths.path_of(points)
    size = float(max(np.ptp(path.real), np.ptp(path.imag))) if points else 0
    if size < SMALLEST:
        return None
    path = paths.thinned(paths.smoothed(path, JITTER_REACH), REST_PIXELS + REST_SHARE * size)
    if not 0 < paths.lengths(path) <= LONGEST * size:
        return None
    unhooked = views.unhooked(path)
    line = _line_of(unhooked)
    reading = _read_line(line, digits) if line else _read_curve(unhooked, digits)
    return reading and Reading(reading.char, reading.sure and size >= SMALLEST_SURE)


class Writer:
    """Turns strokes into characters, remembering a shift and the first half of an X."""

    def __init__(self) -> None:
        self.reset()

    def prepare(self) -> None:
        """Build the templates while the pen is still moving, so that no stroke waits for them."""
        from handheld.graffiti.templates import templates  # Late, to keep the forms out of start-up.

        for digits in (False, True):
            templates(digits)

    def reset(self) -> None:
        self.shifted = False
        self._crossed = False

    def write(self, points: Sequence[tuple[int, int]], digits: bool) -> Reading | None:
        """None for a refused stroke. One that is understood but completes no character reads as ""."""
        reading = recognise(points, digits)
        crossed, self._crossed = self._crossed, reading is not None and reading.char == CROSS
        if reading is None:
            return None
        char = reading.char
        if char == CROSS:
            return Reading("", True)
        shifted, self.shifted = self.shifted, char == SHIFT
        if char == SHIFT or (char == BACKSPACE and (shifted or crossed)):
            return Reading("", True)
        if crossed and char == RETURN:
            char = "x"
        return Reading(char.upper() if shifted else char, reading.sure)


def _line_of(unhooked: Views) -> Line | None:
    """The stroke as a line, if it is straight but for its hooks."""
    whole = unhooked.paths[0]
    for path in unhooked.paths:
        chord = complex(path[-1] - path[0])
        if abs(chord) < SMALLEST or paths.lengths(path) > LINE_DETOUR * abs(chord):
            continue
        bow = float(np.abs(((whole - path[0]) / chord).imag).max())
        if bow <= LINE_BOW:
            return Line(chord, bow)
    return None


def _read_line(line: Line, digits: bool) -> Reading | None:
    chord = line.chord
    right, down = chord.real > 0, chord.imag > 0
    from_level = math.degrees(math.atan2(abs(chord.imag), abs(chord.real)))
    from_upright = abs(90 - from_level + (LEAN_DEGREES if right == down else -LEAN_DEGREES))
    past_square = min(from_level - LEVEL_DEGREES, from_upright - UPRIGHT_DEGREES)
    if from_level <= LEVEL_DEGREES:
        char = SPACE if right else BACKSPACE
    elif from_upright <= UPRIGHT_DEGREES:
        char = ("1" if digits else "i") if down else SHIFT
    elif past_square <= DOUBT_DEGREES or not (right or down):
        return None
    else:
        char = (CROSS if right else RETURN) if down else COMMAND
    return Reading(char, line.bow <= SURE_BOW and abs(past_square) >= SURE_DEGREES)


def _read_curve(unhooked: Views, digits: bool) -> Reading | None:
    from handheld.graffiti.templates import best_fits

    whole = unhooked.paths[0]
    width, height = np.ptp(whole.real), np.ptp(whole.imag)
    if width <= NARROWEST * height or height <= FLATTEST * width:
        return None
    best, rival, *_ = best_fits(views.straightened(unhooked), digits)
    if best.distance > min(FURTHEST, rival.distance / LEAD):
        return None
    close = best.distance <= min(FURTHEST_SURE, rival.distance / SURE_LEAD)
    return Reading(best.char, close and bool(paths.lengths(whole) >= SURE_DETOUR * abs(whole[-1] - whole[0])))
