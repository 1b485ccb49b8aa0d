"""Judge what one stroke is, a line or a curve, and how far to trust that."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from handheld.graffiti import paths, views
from handheld.graffiti.recogniser import Reading
from handheld.graffiti.strokes import BACKSPACE, COMMAND, CROSS, RETURN, SHIFT, SPACE
from handheld.graffiti.templates import best_fits, templates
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


class Line(NamedTuple):
    chord: complex  # From its start to its end.
    bow: float


def prepare() -> None:
    for digits in (False, True):
        templates(digits)


def read(points: Sequence[tuple[int, int]], digits: bool) -> Reading | None:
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
    whole = unhooked.paths[0]
    width, height = np.ptp(whole.real), np.ptp(whole.imag)
    if width <= NARROWEST * height or height <= FLATTEST * width:
        return None
    best, rival, *_ = best_fits(views.straightened(unhooked), digits)
    if best.distance > min(FURTHEST, rival.distance / LEAD):
        return None
    close = best.distance <= min(FURTHEST_SURE, rival.distance / SURE_LEAD)
    return Reading(best.char, close and bool(paths.lengths(whole) >= SURE_DETOUR * abs(whole[-1] - whole[0])))
