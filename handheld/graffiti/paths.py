"""Geometry of pen paths."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Path = NDArray[np.complex128]  # Points as x + yj.
Paths = NDArray[np.complex128]  # One path a row.

FEWEST_SAMPLES = 12  # In a shorter path, every point counts as a corner.
SAMPLES_PER_NEIGHBOUR = 50
MOST_NEIGHBOURS = 8

CORNER_CUT = 0.1  # Of a path's size: the most that rounding takes off either side of a corner.
NARROWEST_BOX = 0.3  # Of the longer side. A narrower path is not stretched to fill its box.


def path_of(points: Sequence[tuple[float, float]]) -> Path:
    return np.fromiter(chain.from_iterable(points), np.float64).view(np.complex128)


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


def lengths(paths: Paths) -> NDArray[np.float64]:
    return np.asarray(np.abs(np.diff(paths)).sum(axis=-1))


def stacked(paths: Sequence[Sequence[complex]]) -> Paths:
    """The paths as rows, the shorter ones resting on their last points."""
    width = max(map(len, paths))
    return np.array([[*path, *[path[-1]] * (width - len(path))] for path in paths])


def resampled(paths: Paths, count: int) -> Paths:
    """Points at even distances along each path."""
    along = np.abs(np.diff(paths, prepend=paths[:, :1])).cumsum(axis=1)
    # Laying the paths end to end, with gaps between, lets one interpolation serve them all.
    starts = 2 * np.arange(len(paths))[:, None]
    along = starts + along / along[:, -1:]
    return np.asarray(np.interp(starts + np.linspace(0, 1, count), along.ravel(), paths.ravel()))


def rounded(paths: Paths) -> Paths:
    """The paths as a quick hand draws them, with the corners cut."""
    most = CORNER_CUT * np.maximum(*_sides(paths))
    for _ in range(2):
        moves = np.diff(paths)
        cuts = moves * most / np.maximum(np.abs(moves), 4 * most)
        inner = np.stack((paths[:, :-1] + cuts, paths[:, 1:] - cuts), axis=2).reshape(len(paths), -1)
        paths = np.hstack((paths[:, :1], inner, paths[:, -1:]))
    return paths


def boxed(paths: Paths) -> Paths:
    """Each path stretched to fill a unit box around the origin."""
    width, height = _sides(paths)
    least = NARROWEST_BOX * np.maximum(width, height)
    x, y = (
        (axis - axis.min(axis=1, keepdims=True) - side / 2) / np.maximum(side, least)
        for axis, side in ((paths.real, width), (paths.imag, height))
    )
    return np.asarray(x + 1j * y)


def _sides(paths: Paths) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    return np.ptp(paths.real, axis=1, keepdims=True), np.ptp(paths.imag, axis=1, keepdims=True)
