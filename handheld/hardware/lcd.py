"""The LCD: its size, and how contrast changes the way its four values show."""

from handheld.graphics.rect import Rect

SCREEN = Rect(0, 0, 160, 160)

MAX_CONTRAST = 255
DEFAULT_CONTRAST = 128
FINE_STEP = 4  # of the Up and Down buttons
COARSE_STEP = 32  # of the dial

_FAINTEST, _USUAL, _DARKEST = (0, 36, 84, 150), (0, 85, 170, 255), (96, 168, 216, 255)


def darkness(contrast: int) -> tuple[int, ...]:
    """How dark each value shows, from 0 (the bare glass) to 255 (full ink)."""
    end = _FAINTEST if contrast < DEFAULT_CONTRAST else _DARKEST
    distance = abs(contrast - DEFAULT_CONTRAST)
    return tuple(
        usual + (far - usual) * distance // DEFAULT_CONTRAST for usual, far in zip(_USUAL, end, strict=True)
    )
