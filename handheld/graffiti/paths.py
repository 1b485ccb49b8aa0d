"""Geometry of pen paths, and the distance between their shapes."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Path = NDArray[np.complex128]  # Points as x + yj.
Shapes = NDArray[np.float32]

FEWEST_SAMPLES = 12  # In a shorter path, every point counts as a corner.
SAMPLES_PER_NEIGHBOUR = 50
MOST_NEIGHBOURS = 8

STEPS = 32
HEADING_WEIGHT = 0.25  # Of a unit heading, against positions in a unit box.
END_WEIGHT = 0.15  # Of each end point, against the mean over all steps.
STRETCH_COST = 0.01


def path_of(points: Sequence[tuple[float, float]]) -> Path:
    return np.array([complex(x, y) for x, y in points])


def smoothed(path: Path, reach: float) -> Path:
    """Average each point with the samples just before and after it that lie within reach.

    Dense samples lose their jitter, and the far-apart points of a quick or scripted stroke stay put.
    """
    if len(path) < FEWEST_SAMPLES:
        return path
    side = min(1 + len(path) // SAMPLES_PER_NEIGHBOUR, MOST_NEIGHBOURS)
    offsets = sliding_window_view(np.pad(path, side, mode="edge"), 2 * side + 1) - path[:, None]
    return np.asarray(path + offsets.mean(axis=1, where=np.abs(offsets) <= reach))


def thinned(path: Path, radius: float) -> Path:
    """Replace each run of points within the radius by its centre, so that a resting pen adds no length."""
    centres = [complex(path[0])]
    count = 0
    for point in path.tolist():
        offset = point - centres[-1]
        if abs(offset) <= radius:
            count += 1
            centres[-1] += offset / count
        else:
            centres.append(point)
            count = 1
    return np.array(centres)


def length(path: Path) -> float:
    return float(np.abs(np.diff(path)).sum())


def resampled(path: Path, count: int) -> Path:
    """Points at even distances along the path."""
    along = np.concatenate(([0], np.abs(np.diff(path)).cumsum()))
    return np.interp(np.linspace(0, along[-1], count), along, path)


def rounded(path: Path) -> Path:
    """The path as a quick hand draws it, with the corners cut."""
    for _ in range(2):
        cuts = np.stack((3 * path[:-1] + path[1:], path[:-1] + 3 * path[1:]), axis=1) / 4
        path = np.concatenate((path[:1], cuts.ravel(), path[-1:]))
    return path


def boxed(path: Path) -> Path:
    """The path stretched to fill a unit box around the origin. It must have both width and height."""
    x, y = ((axis - axis.min()) / np.ptp(axis) - 0.5 for axis in (path.real, path.imag))
    return np.asarray(x + 1j * y)


def shape_of(path: Path) -> Shapes:
    """Position and heading, as four numbers, at each of STEPS even steps along a boxed path."""
    points = resampled(path, STEPS + 1)
    middles = (points[:-1] + points[1:]) / 2
    moves = np.diff(points)
    headings = HEADING_WEIGHT * moves / np.abs(moves).mean()
    return np.stack((middles.real, middles.imag, headings.real, headings.imag), axis=1, dtype=np.float32)


def distances(shape: Shapes, templates: Shapes) -> Shapes:
    """Root mean square distance to each template, by dynamic time warping.

    The templates are indexed [number, step, template]. Either side may run up to twice as fast as the other
    and no step is skipped, so an extra turn or loop always costs.
    """
    gaps = [np.square(templates - step[:, None, None]).sum(axis=0) for step in shape]
    # Two cells of padding stand before each axis.
    totals = np.full((STEPS + 2, STEPS + 2, templates.shape[2]), math.inf, np.float32)
    totals[1, 1] = 0
    for step, row in enumerate(gaps):
        best = totals[step + 1, 1:-1] + row
        slower = totals[step + 1, 1:-2] + row[:-1] + row[1:] / 2 + STRETCH_COST
        np.minimum(best[1:], slower, out=best[1:])
        if step:
            np.minimum(best, totals[step, 1:-1] + gaps[step - 1] + row / 2 + STRETCH_COST, out=best)
        totals[step + 2, 2:] = best
    return np.asarray(np.sqrt(totals[-1, -1] / STEPS + END_WEIGHT * (gaps[0][0] + gaps[-1][-1])))
