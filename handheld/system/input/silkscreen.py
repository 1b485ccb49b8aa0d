"""The pen on the printed area: soft buttons, keyboard dots, taps and strokes."""

from typing import NamedTuple

from handheld.hardware.digitizer import (
    DIGIT_AREA,
    KEYBOARD_DOTS,
    SOFT_BUTTONS,
    WRITING_AREA,
    Point,
    apart,
    area_at,
)

TAP = "tap"
TAP_SLACK = 8  # pixels that the pen may wander in a tap
LONGEST_STROKE = 2000  # points; anything longer is a scribble


class Stroke(NamedTuple):
    points: list[Point]
    digits: bool


class Silkscreen:
    def __init__(self) -> None:
        self.pressed: str | None = None  # the soft button under the pen
        self.ink: list[Point] = []  # the stroke so far
        self._down_on: str | None = None

    def pen_down(self, x: int, y: int) -> None:
        self.pressed = self._down_on = area_at(SOFT_BUTTONS, x, y)
        self.ink = [(x, y)] if WRITING_AREA.contains(x, y) else []

    def pen_move(self, x: int, y: int) -> None:
        if self._down_on:
            self.pressed = self._down_on if SOFT_BUTTONS[self._down_on].contains(x, y) else None
        elif 0 < len(self.ink) < LONGEST_STROKE and self.ink[-1] != (x, y):
            self.ink.append((x, y))

    def pen_up(self) -> str | Stroke | None:
        """A soft button's name, a keyboard dot's, TAP for the writing area, or a stroke."""
        button, ink = self.pressed, self.ink
        self.pressed = self._down_on = None
        self.ink = []
        if not ink:
            return button
        if all(apart(point, ink[0]) <= TAP_SLACK for point in ink):
            return area_at(KEYBOARD_DOTS, *ink[0]) or TAP
        # A stroke may stray over the divide, so the side that holds its middle decides.
        columns = [x for x, _ in ink]
        return Stroke(ink, digits=min(columns) + max(columns) >= 2 * DIGIT_AREA.x)
