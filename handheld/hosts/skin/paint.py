"""Smooth shapes. A shape is each pixel's distance from its edge in units, negative inside."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handheld.hosts.skin.looks import Colours, packed, unpacked
from handheld.resources.database import SYSTEM

Field = NDArray[np.floating[Any]]  # in single precision, for speed


def centres(count: int, start: float, scale: float) -> Field:
    """Where a run of pixels lies, in units."""
    return (np.arange(count, dtype=np.float32) + 0.5) / scale + start


def rounded_corner(beyond_x: Field, beyond_y: Field, radius: float | Field) -> Field:
    """The shape that lies within two edges, given the distance beyond each."""
    x, y = beyond_x + radius, beyond_y + radius
    outside = np.sqrt(np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2)
    shape: Field = outside + np.minimum(np.maximum(x, y), 0) - radius
    return shape


def coverage(shape: Field, scale: float) -> Field:
    return ramp(0.5 - shape * scale)


def ramp(field: Field) -> Field:
    return field.clip(0, 1)


def facing_light(shape: Field, scale: float) -> Field:
    """From 1 where the nearest edge faces the light, which is above and a little to the left, to -1."""
    down, across = np.gradient(shape)
    return np.asarray((down * 0.92 + across * 0.38) * -scale)


class Patch:
    """A small piece of the picture to paint on. Its middle is 0, 0."""

    def __init__(self, ground: Colours, scale: float) -> None:
        height, width = ground.shape
        self.scale, self.width, self.height = scale, width / scale, height / scale
        self.x = centres(width, -self.width / 2, scale)
        self.y = centres(height, -self.height / 2, scale)[:, None]
        self._rgb = unpacked(ground)

    def colours(self) -> Colours:
        return packed(self._rgb)

    def box(self, width: float, height: float, radius: float, x: float = 0, y: float = 0) -> Field:
        return rounded_corner(abs(self.x - x) - width / 2, abs(self.y - y) - height / 2, radius)

    def fill(self, shape: Field, colour: ArrayLike, light: Field | float = 0) -> None:
        """`light` is added to the colour."""
        _mix(self._rgb, _planes(colour) + light, coverage(shape, self.scale))

    def blend(self, amount: Field, colour: ArrayLike) -> None:
        _mix(self._rgb, _planes(colour), amount)

    def print(self, name: str, height: float, colour: ArrayLike, x: float = 0, y: float = 0) -> None:
        """One of the case's pictures, centred on a point."""
        ink = _resampled(name, round(height * self.scale))
        top = round((y + self.height / 2) * self.scale - ink.shape[0] / 2)
        left = round((x + self.width / 2) * self.scale - ink.shape[1] / 2)
        _mix(self._rgb[:, top : top + ink.shape[0], left : left + ink.shape[1]], _planes(colour), ink)


def _planes(colour: ArrayLike) -> Field:
    return np.asarray(colour, np.float32)[:, None, None]


def _mix(rgb: Field, paint: Field, amount: Field) -> None:
    rgb += (paint - rgb) * amount


@lru_cache(maxsize=32)
def _resampled(name: str, height: int) -> Field:
    ink = SYSTEM.bitmap(f"case-{name}").astype(np.float32) / 3
    zoom = height / len(ink)
    ink = _weights(len(ink), height) @ ink @ _weights(ink.shape[1], round(ink.shape[1] * zoom)).T
    # Enlarging blurs an edge over several pixels; this takes it back to about one.
    return ramp((ink - 0.5) * max(zoom, 1.15) + 0.5)


def _weights(source: int, target: int) -> Field:
    """How much of each old pixel goes into each new one."""
    step = source / target
    distance = abs(centres(target, 0, 1 / step)[:, None] - centres(source, 0, 1))
    weights = ramp((max(step, 1) + 1) / 2 - distance)
    shares: Field = weights / weights.sum(axis=1, keepdims=True)
    return shares
