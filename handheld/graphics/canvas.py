"""Drawing primitives. All of them clip at the canvas's edge."""

from functools import lru_cache

import numpy as np

from handheld.graphics.pixels import BLACK, WHITE, Mask, Pixels
from handheld.graphics.rect import Rect


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.pixels: Pixels = np.zeros((height, width), np.uint8)

    def area(self, rect: Rect) -> Pixels:
        """The pixels inside a rectangle, as a view that can be written to."""
        x, y, w, h = rect
        return self.pixels[max(y, 0) : max(y + h, 0), max(x, 0) : max(x + w, 0)]

    def fill(self, rect: Rect, shade: int = BLACK, corner: int = 0) -> None:
        """`corner` is how many pixels of each edge a rounded corner cuts off."""
        if corner:
            self.stamp(rounded(rect.w, rect.h, corner), rect.x, rect.y, shade)
        else:
            self.area(rect).fill(shade)

    def box(self, rect: Rect, inside: int = WHITE, *, corner: int = 0, width: int = 1) -> None:
        """A filled shape with a black border that lies within `rect`."""
        self.fill(rect, BLACK, corner)
        self.fill(rect.grown(-width), inside, max(corner - 1, 0))

    def outline(self, rect: Rect, shade: int = BLACK) -> None:
        x, y, w, h = rect
        for edge in (x, y, w, 1), (x, y + h - 1, w, 1), (x, y, 1, h), (x + w - 1, y, 1, h):
            self.fill(Rect(*edge), shade)

    def dots(self, x: int, y: int, length: int, shade: int = BLACK) -> None:
        """A dotted horizontal rule."""
        self.area(Rect(x, y, length, 1))[:, ::2] = shade

    def line(self, start: tuple[int, int], end: tuple[int, int], shade: int = BLACK) -> None:
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        steps = max(abs(dx), abs(dy), 1)
        for step in range(steps + 1):
            across, down = (2 * dx * step + steps) // (2 * steps), (2 * dy * step + steps) // (2 * steps)
            self.fill(Rect(x + across, y + down, 1, 1), shade)

    def invert(self, rect: Rect) -> None:
        self.area(rect)[:] ^= BLACK

    def tint(self, rect: Rect, shade: int) -> None:
        """Darken all that is lighter than `shade`."""
        area = self.area(rect)
        np.maximum(area, shade, out=area)

    def blit(self, picture: Pixels, x: int, y: int, mask: Mask | None = None) -> None:
        """Copy a picture: all of it, or where the mask is set."""
        area, part = self._clip(picture.shape, x, y)
        np.copyto(area, picture[part], where=True if mask is None else mask[part])

    def overlay(self, picture: Pixels, x: int, y: int) -> None:
        """Copy a picture whose white is transparent."""
        self.blit(picture, x, y, picture != WHITE)

    def stamp(self, mask: Mask, x: int, y: int, shade: int = BLACK) -> None:
        area, part = self._clip(mask.shape, x, y)
        area[mask[part]] = shade

    def _clip(self, shape: tuple[int, ...], x: int, y: int) -> tuple[Pixels, tuple[slice, slice]]:
        area = self.area(Rect(x, y, shape[1], shape[0]))
        top, left = max(-y, 0), max(-x, 0)
        return area, (slice(top, top + area.shape[0]), slice(left, left + area.shape[1]))


@lru_cache(maxsize=128)
def rounded(width: int, height: int, corner: int) -> Mask:
    """A rectangle less a triangle at each corner."""
    from_side = np.minimum(np.arange(width), np.arange(width)[::-1])
    from_end = np.minimum(np.arange(height), np.arange(height)[::-1])
    mask: Mask = from_end[:, None] + from_side >= corner
    return mask
