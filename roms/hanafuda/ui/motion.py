"""Moving cards, at the speed that the player has chosen."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from roms.hanafuda.ui.pictures import Point

Speed = Literal["slow", "normal", "fast"]
FRAME_TICKS = 2


class Pace(NamedTuple):
    flight: int  # ticks for a card to cross the table
    pause: int  # ticks to take in what happened


PACES: dict[Speed, Pace] = {"slow": Pace(28, 50), "normal": Pace(18, 26), "fast": Pace(10, 8)}


def glide(start: Point, end: Point, ticks: int) -> Iterator[Point]:
    """A position for each frame of a move that slows as it arrives."""
    frames = max(ticks // FRAME_TICKS, 1)
    for left in range(frames - 1, -1, -1):
        yield (
            end[0] + (start[0] - end[0]) * left**2 // frames**2,
            end[1] + (start[1] - end[1]) * left**2 // frames**2,
        )
