"""The colours in which the LCD's four values show. A colour is 0xRRGGBB."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from handheld.hardware.lcd import darkness
from handheld.system.storage.preferences import Look

Colours = NDArray[np.uint32]
Rgb = tuple[int, int, int]


class Tint(NamedTuple):
    glass: Rgb
    ink: Rgb
    grid: float = 0.0  # how much of the bare glass shows between two pixels


# By look, and whether the backlight is on. Lit, "backlit" turns over as a IIIx does: its ink glows.
TINTS: dict[tuple[Look, bool], Tint] = {
    ("green", False): Tint((174, 188, 148), (22, 32, 26), 0.14),
    ("green", True): Tint((150, 236, 196), (8, 44, 40), 0.14),
    ("backlit", False): Tint((104, 214, 204), (4, 30, 40), 0.12),
    ("backlit", True): Tint((8, 34, 38), (128, 255, 226), 0.16),
    ("grey", False): Tint((255, 255, 255), (0, 0, 0)),
    ("grey", True): Tint((206, 232, 255), (0, 10, 44)),
}
UNLIT_GLASS: dict[Look, Rgb] = {"green": (142, 154, 122), "backlit": (92, 112, 104), "grey": (186, 186, 186)}
_GRID_SHADOW = 0.25  # of `Tint.grid`: the gaps also show on bare glass, as faint dark lines


def packed(rgb: ArrayLike) -> Colours:
    """Colours from an array whose first axis is red, green and blue."""
    red, green, blue = (np.clip(rgb, 0, 255) + 0.5).astype(np.int32).view(np.uint32)
    colours: Colours = red << 16 | green << 8 | blue
    return colours


def unpacked(colours: Colours) -> NDArray[np.float32]:
    return (
        np.stack([colours >> 16 & 255, colours >> 8 & 255, colours & 255]).view(np.int32).astype(np.float32)
    )


class Palette(NamedTuple):
    glass: int  # around the pixels
    cells: tuple[int, ...]  # for each value
    gaps: tuple[int, ...]  # along the right and bottom of a cell of each value


@lru_cache(maxsize=8)
def palette(look: Look, lit: bool, contrast: int, asleep: bool) -> Palette:
    tint = Tint(UNLIT_GLASS[look], UNLIT_GLASS[look]) if asleep else TINTS[look, lit]
    glass, ink = np.array(tint.glass)[:, None], np.array(tint.ink)[:, None]
    cells = glass + (ink - glass) * np.array(darkness(contrast)) / 255
    gaps = (cells + (glass - cells) * tint.grid) * (1 - tint.grid * _GRID_SHADOW)
    return Palette(int(packed(tint.glass)), tuple(packed(cells).tolist()), tuple(packed(gaps).tolist()))
