"""Read Graffiti strokes. A stroke can play a card, so a doubtful one is refused."""

import cmath
import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from handheld.graffiti import paths
from handheld.graffiti.paths import Path, Shapes
from handheld.graffiti.strokes import BACKSPACE, COMMAND, CROSS, DIGITS, LETTERS, RETURN, SHIFT, SPACE

SMALLEST = 6  # Pixels; anything smaller is a tap that slipped.
JITTER_REACH = 3.5  # Pixels.
REST_PIXELS = 0.5
REST_SHARE = 0.04  # Of the stroke's size, on top of REST_PIXELS.

LINE_BOW = 0.13  # How far a line may stray from its chord, as a share of the chord.
LINE_DETOUR = 1.2  # A line's greatest length, in chords.
UPRIGHT_DEGREES = 21
LEVEL_DEGREES = 18
DOUBT_DEGREES = 2  # Lines this far past either limit are neither square nor diagonal.

THINNEST = 0.22  # A curved stroke's shorter side, as a share of its longer one.
SLANTS = (-0.25, 0, 0.25)
FURTHEST = 0.19  # From the nearest template.
LEAD = 1.25  # Every other character must be this many times as far.
LONGEST = 1.25  # In lengths of the nearest template.


def recognise(points: Sequence[tuple[int, int]], digits: bool) -> str | None:
    """The lower-case letter (or, on the digit side, the digit) or gesture drawn by these screen points."""
    size = max((max(axis) - min(axis) for axis in zip(*points, strict=True)), default=0)
    if size < SMALLEST:
        return None
    path = paths.smoothed(paths.path_of(points), JITTER_REACH)
    path = paths.thinned(path, REST_PIXELS + REST_SHARE * size)
    if _is_line(path):
        return _read_line(path[-1] - path[0], digits)
    return _read_curve(path, digits)


class Writer:
    """Turns strokes into characters, remembering a shift and the first half of an X."""

    def __init__(self) -> None:
        self.reset()

    def prepare(self) -> None:
        """Build the templates while the pen is still moving, so that no stroke waits for them."""
        for digits in (False, True):
            _templates(digits)

    def reset(self) -> None:
        self.shifted = False
        self._crossed = False

    def write(self, points: Sequence[tuple[int, int]], digits: bool) -> str | None:
        """The character that this stroke completes, if any."""
        character = recognise(points, digits)
        crossed, self._crossed = self._crossed, character == CROSS
        if character is None or character == CROSS:
            return None
        shifted, self.shifted = self.shifted, character == SHIFT
        if character == SHIFT or (character == BACKSPACE and (shifted or crossed)):
            return None
        if crossed and character == RETURN:
            character = "x"
        return character.upper() if shifted else character


def _is_line(path: Path) -> bool:
    chord = path[-1] - path[0]
    if abs(chord) < SMALLEST or paths.length(path) > LINE_DETOUR * abs(chord):
        return False
    return bool(np.abs(((path - path[0]) / chord).imag).max() <= LINE_BOW)


def _read_line(chord: complex, digits: bool) -> str | None:
    right, down = chord.real > 0, chord.imag > 0
    from_level = math.degrees(cmath.phase(complex(abs(chord.real), abs(chord.imag))))
    from_upright = 90 - from_level
    if from_level <= LEVEL_DEGREES:
        return SPACE if right else BACKSPACE
    if from_upright <= UPRIGHT_DEGREES:
        return ("1" if digits else "i") if down else SHIFT
    if min(from_level - LEVEL_DEGREES, from_upright - UPRIGHT_DEGREES) <= DOUBT_DEGREES:
        return None
    if down:
        return CROSS if right else RETURN
    return COMMAND if right else None


def _read_curve(path: Path, digits: bool) -> str | None:
    shorter, longer = sorted((np.ptp(path.real), np.ptp(path.imag)))
    if shorter <= THINNEST * longer:
        return None
    path = paths.boxed(path)
    characters, lengths, templates = _templates(digits)
    distances = paths.distances(paths.shape_of(path), templates)
    nearest, *others = distances.argsort()
    rival = next(other for other in others if characters[other] != characters[nearest])
    if distances[nearest] > min(FURTHEST, distances[rival] / LEAD):
        return None
    return characters[nearest] if paths.length(path) <= LONGEST * lengths[nearest] else None


@cache
def _templates(digits: bool) -> tuple[list[str], list[float], Shapes]:
    """Every form that is not a line, sharp and rounded, at each slant: its character, length and shape."""
    characters, variants = [], []
    for character, forms in (DIGITS if digits else LETTERS).items():
        for form in forms:
            if len(form) > 2:
                sharp = paths.path_of(form)
                for path in (sharp, paths.rounded(sharp)):
                    variants += [paths.boxed(path + slant * path.imag) for slant in SLANTS]
                    characters += [character] * len(SLANTS)
    shapes = np.array([paths.shape_of(path) for path in variants])
    return characters, [paths.length(path) for path in variants], np.ascontiguousarray(shapes.T)
