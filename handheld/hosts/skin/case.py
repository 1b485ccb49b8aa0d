"""The body of the device: all of the picture that never changes."""

from itertools import pairwise

import numpy as np

from handheld.graphics.rect import Rect
from handheld.hardware.keys import Key
from handheld.hardware.lcd import SCREEN
from handheld.hosts.skin.layout import CASE, LCD, PRINTED, Layout, Plan
from handheld.hosts.skin.looks import Colours, Rgb, packed, unpacked
from handheld.hosts.skin.paint import Field, Patch, centres, coverage, facing_light, ramp, rounded_corner

PLASTIC, DESK = 60, 206  # brightness
LETTERING: Rgb = (206, 210, 214)
SILKSCREEN: Rgb = (140, 150, 128)
_BEZEL = 4.5  # how wide the slope down to the glass is
_NAME = Rect(-4, -22, 56, 12)
# Brightness to colour: the plastic is a little cold and the desk a little warm.
_TONES = packed(np.arange(256) + np.linspace((-4, 0, 10), (5, 0, -14), 256).T)


def area(canvas: Colours, rect: Rect) -> Colours:
    return canvas[max(rect.y, 0) : rect.bottom, max(rect.x, 0) : rect.right]


def glass(plan: Plan) -> Rect:
    """The LCD with its rim."""
    return plan.parts[LCD].grown(plan.rim)


def paint_body(canvas: Colours, layout: Layout) -> None:
    plan = layout.plan
    has_buttons = Key.UP in plan.parts
    canvas[:] = _TONES[DESK if plan is CASE else PLASTIC] if has_buttons else 0
    opening = glass(plan)
    if plan.printed == PRINTED:
        opening = opening._replace(h=PRINTED.bottom + 2 * plan.rim)
    if plan is CASE or plan.rim:
        _mould(canvas, layout, opening)
    if plan.printed:
        ground = opening
        if plan.printed != PRINTED:
            ground = plan.printed
            area(canvas, layout.pixels(ground.grown(1)))[:] = _TONES[PLASTIC // 3]
        fill_sunken(canvas, layout, ground, int(packed(SILKSCREEN)))
    if plan is CASE:
        ground_of_name = area(canvas, layout.pixels(_NAME))
        patch = Patch(ground_of_name, layout.scale)
        patch.print("name", 9.5, LETTERING)
        ground_of_name[:] = patch.colours()


def fill_sunken(canvas: Colours, layout: Layout, rect: Rect, colour: int) -> None:
    """Fill a piece of glass. The plastic's shadow falls along the top and left of its rim."""
    target = area(canvas, layout.pixels(rect))
    target[:] = colour
    depth = int(layout.plan.rim * layout.scale)
    darkening = 0.36 * np.linspace(1, 0, depth, endpoint=False) ** 2
    for inset, shadow in enumerate(packed(unpacked(np.array([colour], np.uint32)) * (1 - darkening))):
        target[inset, inset:] = target[inset:, inset] = shadow


def _mould(canvas: Colours, layout: Layout, opening: Rect) -> None:
    """Shade the plastic. The rows beside the glass are all alike, so only a few of them are worked out."""
    scale, is_case = layout.scale, layout.plan is CASE
    shown = layout.pixels(CASE.extent if is_case else opening.grown(6))
    target = area(canvas, shown)
    x = centres(target.shape[1], (max(shown.x, 0) - layout.x) / scale, scale)
    y = centres(target.shape[0], (max(shown.y, 0) - layout.y) / scale, scale)
    first, last = np.searchsorted(y, (opening.y + 4, opening.bottom - 12)).tolist()
    for rows in (*_bands(0, first), *_bands(last, len(y))):
        shade = _shell(x, y[rows, None], scale) if is_case else np.float32(PLASTIC)
        if y[rows.start] < opening.bottom + 2 * _BEZEL:
            shade = shade + _bezel(x, y[rows, None], opening, scale)
        target[rows] = _TONES.take(shade.clip(0, 255).astype(np.uint8))
    target[first:last] = target[first - 1].copy()


def _bands(top: int, bottom: int) -> list[slice]:
    """Rows in bands that are small enough to be worked out within the processor's cache."""
    count = max((bottom - top) // 24, 1)
    return [
        slice(*ends) for ends in pairwise(top + (bottom - top) * band // count for band in range(count + 1))
    ]


def _shell(x: Field, y: Field, scale: float) -> Field:
    """The outline bows at the top, and narrows to a rounded chin."""
    from_middle = abs(x - 80)
    bow = (from_middle / 103) ** 2
    side = from_middle - 103 + 5 * (np.maximum(y - 212, 0) / 60) ** 2
    at_top = y[0, 0] < SCREEN.h / 2
    shell = rounded_corner(side, 2.5 * bow - 27 - y if at_top else y - 280 + 10 * bow, 12 if at_top else 28)
    facing = facing_light(shell, scale)
    edge = ramp(1 + shell / 6)
    sheen = ramp((-4 - y) / 24) * 9 - ramp((y - 226) / 54) * 9
    plastic = PLASTIC + sheen + edge * edge * (facing * 32 + 6) - ramp(1 + shell / 0.9) * 18
    shadow = ramp(1 - shell / (4.2 - 1.8 * facing))
    desk = DESK - shadow * shadow * (62 - 44 * facing)
    return desk + (plastic - desk) * coverage(shell, scale)


def _bezel(x: Field, y: Field, opening: Rect, scale: float) -> Field:
    """What the slope around the glass adds to the brightness."""
    beyond_x = np.maximum(opening.x - x, x - opening.right) - _BEZEL
    slope = rounded_corner(beyond_x, np.maximum(opening.y - y, y - opening.bottom) - _BEZEL, _BEZEL + 1)
    lip = ramp(1 - abs(slope - 0.3) / 0.9) * 10
    return lip + coverage(slope, scale) * (slope * 2.5 - 8 - facing_light(slope, scale) * 24)
