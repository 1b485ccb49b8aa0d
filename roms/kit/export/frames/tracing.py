"""A frame as the list of drawing calls that make it, so that a port can draw any screen to the pixel."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import get_args

import numpy as np

from handheld.graphics.canvas import rounded
from handheld.graphics.pixels import BLACK, WHITE, Mask, Pixels, enlarged
from handheld.graphics.rect import Rect
from handheld.resources.fonts import FontName, font
from handheld.system.device import Device
from handheld.ui.surface import Align, Ui
from roms.hanafuda.deck import DECK
from roms.kit.export.sources import databases, names

SCALES = (1, 2, 3)
Key = tuple[tuple[int, ...], bytes]


class Tracer(Ui):
    """Draws as the device does, and notes each call that no other call made."""

    def __init__(self, rom: str) -> None:
        super().__init__()
        self._calls: list[str] = []
        self._inside = False
        self._lent: Pixels | None = None  # the frame as it was when a form took pixels to change by itself
        # Pictures and numerals reach the canvas as bare pixels, so they are known by those.
        self._pictures = {
            _key(enlarged(database.bitmap(name), scale)): f"{scale} {database.path.stem} {name}"
            for database in reversed(databases(rom))
            for name in names(database, "Tbmp")
            for scale in SCALES
        }
        self._numerals = {
            _key(font(face).render(str(number))): f"{face} {number}"
            for face in get_args(FontName)
            for number in DECK
        }

    def trace(self, device: Device) -> list[str]:
        self._calls = []
        device.draw_on(self)
        self._note_changes()
        return self._calls

    def area(self, rect: Rect) -> Pixels:
        if not self._inside and self._lent is None:
            self._lent = self.pixels.copy()
        return super().area(rect)

    def fill(self, rect: Rect, shade: int = BLACK, corner: int = 0) -> None:
        with self._call("fill", *rect, shade, corner):
            super().fill(rect, shade, corner)

    def dots(self, x: int, y: int, length: int, shade: int = BLACK) -> None:
        with self._call("dots", x, y, length, shade):
            super().dots(x, y, length, shade)

    def invert(self, rect: Rect) -> None:
        with self._call("invert", *rect):
            super().invert(rect)

    def tint(self, rect: Rect, shade: int) -> None:
        with self._call("tint", *rect, shade):
            super().tint(rect, shade)

    def text(
        self, text: str, room: Rect, align: Align = "left", face: FontName = "regular", shade: int = BLACK
    ) -> Rect:
        with self._call():
            ink = super().text(text, room, align, face, shade)
        if text:
            self._calls.append(f"text {ink.x} {ink.y} {shade} {face} {text}")
        return ink

    def icon(self, name: str, x: int, y: int, shade: int | None = None) -> None:
        picture = self._pictures[_key(self.system.bitmap(name))]
        with self._call("bitmap", x, y, "overlay" if shade is None else f"shade-{shade}", picture):
            super().icon(name, x, y, shade)

    def blit(self, picture: Pixels, x: int, y: int, mask: Mask | None = None) -> None:
        shown = np.ones(picture.shape, bool) if mask is None else mask
        ways = {"copy": True, "card": rounded(*picture.shape[::-1], 1), "overlay": picture != WHITE}
        way = next((way for way, usual in ways.items() if (shown == usual).all()), None)
        known = way and self._pictures.get(_key(picture))
        with self._call(
            *(("bitmap", x, y, way, known) if known else ("pixels", x, y, _rows(picture, shown)))
        ):
            super().blit(picture, x, y, mask)

    def stamp(self, mask: Mask, x: int, y: int, shade: int = BLACK) -> None:
        if self._inside:
            return super().stamp(mask, x, y, shade)
        known = self._numerals.get(_key(mask))
        with self._call(
            *(("text", x, y, shade, known) if known else ("pixels", x, y, _rows(shade * mask, mask)))
        ):
            return super().stamp(mask, x, y, shade)

    @contextmanager
    def _call(self, *words: object) -> Iterator[None]:
        self._note_changes()
        if words and not self._inside:
            self._calls.append(" ".join(map(str, words)))
        outer, self._inside = self._inside, True
        yield
        self._inside = outer

    def _note_changes(self) -> None:
        if self._lent is not None and (changed := self.pixels != self._lent).any():
            rows, columns = changed.nonzero()
            part = np.s_[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
            self._calls.append(
                f"pixels {columns.min()} {rows.min()} {_rows(self.pixels[part], changed[part])}"
            )
        self._lent = None


def _key(picture: Pixels | Mask) -> Key:
    return picture.shape, picture.tobytes()


def _rows(picture: np.ndarray, shown: Mask) -> str:
    return " ".join(map("".join, np.where(shown, picture.astype(str), "-")))
