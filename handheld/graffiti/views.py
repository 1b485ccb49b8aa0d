"""What a stroke may have been meant as: without its hooks, and stood upright."""

from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from handheld.graffiti import paths
from handheld.graffiti.paths import Path, Paths

POINTS = 64
LONGEST_HOOK = 0.2  # Of the stroke's length.
HOOK_DEGREES = 55  # The least turn where a hook meets the stroke.
HOOK_COST = 0.12  # For cutting off the stroke's whole length, and in proportion for less.

SLANTS = (-0.2, 0, 0.2, 0.4, 0.65)  # Rightward lean for each unit of height.
SLANT_COST = 0.025  # Times the square of the slant.


class Views(NamedTuple):
    paths: Paths
    costs: NDArray[np.float64]  # How far each departs from what was drawn.


def unhooked(path: Path) -> Views:
    """The whole path first, and then the path without the hook at either end, or at both."""
    even = paths.resampled(path[None], POINTS)[0]
    cuts = np.array(list(product(_hook_lengths(even), _hook_lengths(even[::-1]))))
    kept = np.clip(np.arange(POINTS), cuts[:, :1], POINTS - 1 - cuts[:, 1:])
    return Views(even[kept], HOOK_COST * cuts.sum(axis=1) / POINTS)


def straightened(views: Views) -> Views:
    """Each view with each slant taken out."""
    slants = np.array(SLANTS)[:, None]
    sheared = views.paths + slants[:, None] * views.paths.imag
    costs = views.costs + SLANT_COST * slants**2
    return Views(sheared.reshape(-1, POINTS), costs.ravel())


def _hook_lengths(even: Path) -> list[int]:
    """In points: none, and as far as the sharpest turn near the start, if it is sharp enough."""
    corners = np.arange(1, round(LONGEST_HOOK * POINTS) + 1)
    before, after = even[corners] - even[np.maximum(corners - 3, 0)], even[corners + 3] - even[corners]
    turns = np.abs(np.angle(after * before.conj(), deg=True))
    return [0, int(corners[turns.argmax()])] if turns.max() >= HOOK_DEGREES else [0]
