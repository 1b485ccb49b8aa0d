"""Screens that belong to the host and not to the device: calibration, the test picture and an error."""

from abc import ABC, abstractmethod

from handheld.graphics.canvas import Canvas
from handheld.graphics.font import LINE
from handheld.graphics.pixels import Pixels
from handheld.graphics.rect import Rect
from handheld.hardware.lcd import SCREEN
from handheld.hosts.skin.picture import Picture
from handheld.resources.fonts import FontName, font

MOUSE = "mouse"  # in place of a touch screen's name


class Overlay(ABC):
    """It takes the LCD and all input until it is over."""

    ends_host = False  # otherwise the device shows again afterwards

    @abstractmethod
    def frame(self) -> Pixels: ...

    @abstractmethod
    def is_over(self) -> bool: ...

    def paint(self, picture: Picture) -> list[Rect]:
        """Add to the finished picture, and return the areas of its canvas that changed."""
        return []

    def on_touch(self, screen: str, spot: tuple[float, float] | None) -> None:  # noqa: B027
        """Where a screen says that it is touched, before calibration, or None as the touch lifts."""

    def on_key(self, name: str) -> None:  # noqa: B027
        """A control's name, or a character."""


def centred_lines(canvas: Canvas, text: str, face: FontName, y: int, x: int = SCREEN.w // 2) -> None:
    """Wrapped text, centred on a point."""
    lines = font(face).wrap(text, SCREEN.w - 8)
    for place, line in enumerate(lines):
        ink = font(face).render(line)
        canvas.stamp(ink, (2 * x - ink.shape[1]) // 2, y - len(lines) * LINE // 2 + place * LINE)
