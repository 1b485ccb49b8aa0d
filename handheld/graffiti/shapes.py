"""The shape of a path, free of its size and speed, and the distance between two shapes."""

import math

import numpy as np
from numpy.typing import NDArray

from handheld.graffiti import paths
from handheld.graffiti.paths import Paths

Shapes = NDArray[np.float32]  # Indexed [shape, step, number].
Costs = NDArray[np.float32]  # Mean squared distances.

STEPS = 32
HEADING_WEIGHT = 0.3  # Of a unit heading, against positions in a unit box.
BEND_WEIGHT = 0.18  # Of the change in heading across a step.
STRETCH_COST = 0.005


def shapes_of(strokes: Paths) -> Shapes:
    """Position, heading and bend, as six numbers, at each of STEPS even steps along each path."""
    points = paths.resampled(paths.boxed(strokes), STEPS + 1)
    middles = (points[:, :-1] + points[:, 1:]) / 2
    moves = np.diff(points)
    headings = moves / np.abs(moves).mean(axis=1, keepdims=True)
    # A difference of headings, unlike an angle, is the same whichever way the pen turns at a retrace.
    bends = np.zeros_like(headings)
    bends[:, 1:-1] = headings[:, 2:] - headings[:, :-2]
    numbers = np.stack((middles, HEADING_WEIGHT * headings, BEND_WEIGHT * bends), axis=2)
    return numbers.astype(np.complex64).view(np.float32)


def rough_costs(these: Shapes, those: Shapes) -> Costs:
    """From each of these to each of those, step for step. Bends count only once they are lined up."""
    ours, theirs = (shapes[:, ::2, :4].reshape(len(shapes), -1) for shapes in (these, those))
    return np.asarray(_squared_gaps(ours, theirs) / (STEPS // 2))


def warped_costs(these: Shapes, those: Shapes) -> Costs:
    """From each of these to its partner among those, by dynamic time warping.

    Either side may run up to twice as fast as the other and no step is skipped, so an extra turn or loop
    always costs.
    """
    gaps = np.ascontiguousarray(_squared_gaps(these, those).transpose(1, 2, 0))
    # Two cells of padding stand before each axis.
    totals = np.full((STEPS + 2, STEPS + 2, len(these)), math.inf, np.float32)
    totals[1, 1] = 0
    for step, row in enumerate(gaps):
        best = totals[step + 1, 1:-1] + row
        stretched = row / 2 + STRETCH_COST
        np.minimum(best[1:], totals[step + 1, 1:-2] + row[:-1] + stretched[1:], out=best[1:])
        if step:
            np.minimum(best, totals[step, 1:-1] + gaps[step - 1] + stretched, out=best)
        totals[step + 2, 2:] = best
    return np.asarray(totals[-1, -1] / STEPS)


def _squared_gaps(these: NDArray[np.float32], those: NDArray[np.float32]) -> Costs:
    """Between every row of these and every row of those."""
    gaps = these @ (-2 * those.mT)
    gaps += np.einsum("...i,...i", these, these)[..., :, None]
    gaps += np.einsum("...i,...i", those, those)[..., None, :]
    return gaps
