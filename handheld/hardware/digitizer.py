"""The touch surface: the LCD and the printed area below it."""

from handheld.graphics.rect import Rect

Point = tuple[int, int]

SURFACE = Rect(0, 0, 160, 220)

SOFT_BUTTONS = {
    "applications": Rect(0, 164, 27, 28),
    "menu": Rect(0, 192, 27, 28),
    "calculator": Rect(133, 164, 27, 28),
    "find": Rect(133, 192, 27, 28),
}
WRITING_AREA = Rect(27, 164, 106, 56)
DIGIT_AREA = Rect(89, 164, 44, 56)  # the rest of the writing area is for letters
KEYBOARD_DOTS = {"abc": Rect(27, 206, 18, 14), "123": Rect(115, 206, 18, 14)}


def area_at(areas: dict[str, Rect], x: int, y: int) -> str | None:
    return next((name for name, rect in areas.items() if rect.contains(x, y)), None)


def apart(a: Point, b: Point) -> int:
    """In pixels, along whichever axis they differ more."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))
