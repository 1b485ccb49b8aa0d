"""Read Graffiti strokes. A stroke can play a card, so each reading says whether it is sure.

The forms and their geometry are imported at the first stroke, which keeps them out of start-up.
"""

from collections.abc import Sequence
from typing import NamedTuple

from handheld.graffiti.strokes import BACKSPACE, CROSS, RETURN, SHIFT


class Reading(NamedTuple):
    char: str
    sure: bool  # Whether it is safe to act on in a way that cannot be undone.


def recognise(points: Sequence[tuple[int, int]], digits: bool) -> Reading | None:
    """The lower-case letter (or, on the digit side, the digit) or gesture drawn by these screen points."""
    from handheld.graffiti import judge

    return judge.read(points, digits)


class Writer:
    """Turns strokes into characters, remembering a shift and the first half of an X."""

    def __init__(self) -> None:
        self.reset()

    def prepare(self) -> None:
        """Build the templates while the pen is still moving, so that no stroke waits for them."""
        from handheld.graffiti import judge

        judge.prepare()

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
