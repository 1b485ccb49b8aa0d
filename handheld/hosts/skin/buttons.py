"""The pictures of the parts that move or take the pen."""

import numpy as np

from handheld.hardware.digitizer import DIGIT_AREA, KEYBOARD_DOTS, SOFT_BUTTONS, WRITING_AREA
from handheld.hardware.keys import Key
from handheld.hosts.skin.case import LETTERING
from handheld.hosts.skin.layout import DIAL, WRITING, Plan
from handheld.hosts.skin.looks import Rgb
from handheld.hosts.skin.paint import Field, Patch, facing_light, ramp

PRINT: Rgb = (38, 46, 42)
_WRITING_GROUND: Rgb = (152, 163, 138)
_ICON: Rgb = (186, 197, 170)
_BUTTON: Rgb = (76, 80, 87)
_POWER: Rgb = (44, 138, 96)
_WELL: Rgb = (16, 17, 20)
_WHITE: Rgb = (255, 255, 255)


def paint_part(patch: Patch, plan: Plan, name: str, state: int, mono: bool) -> None:
    """`state` is the contrast for the dial, and otherwise whether the part is pressed."""
    if name == WRITING:
        _writing_box(patch)
    elif name == DIAL:
        _dial(patch, state)
    elif name in SOFT_BUTTONS:
        _soft_button(patch, name, bool(state))
    else:
        _hard_button(patch, plan, Key(name), bool(state), mono)


def _soft_button(patch: Patch, name: str, pressed: bool) -> None:
    size = min(patch.width, patch.height) * 0.86
    disc = patch.box(size, size, size / 2)
    patch.fill(disc, PRINT)
    if pressed:
        patch.fill(disc + 1, _ICON)
    patch.print(name, size * 0.66, PRINT if pressed else _ICON)


def _writing_box(patch: Patch) -> None:
    across = patch.width / WRITING_AREA.w
    width, height = patch.width - 2, patch.height - 4
    box = patch.box(width, height, 5 * across)
    patch.fill(box, PRINT)
    patch.fill(box + 1, _WRITING_GROUND)
    divide = (DIGIT_AREA.x - WRITING_AREA.x) * across - patch.width / 2
    from_end = height / 2 - abs(patch.y)
    patch.fill(np.maximum(abs(patch.x - divide) - (1 + 4.5 * across - from_end) * 0.45, -from_end), PRINT)
    size = max(7 * across, 8 / patch.scale)  # of the lettering, which must stay legible
    for name, dot in KEYBOARD_DOTS.items():
        side = 1 if dot.x > DIGIT_AREA.x else -1
        x, y = width / 2 - 1.5 - 3 * across, height / 2 - 2.2 - size / 2
        patch.fill(patch.box(3, 3, 1.5, side * x, y + 0.1 * size), PRINT)
        patch.print(name, size, PRINT, side * (x - 2.5 - size), y)


def _hard_button(patch: Patch, plan: Plan, key: Key, pressed: bool, mono: bool) -> None:
    shape, size, y = _outline(patch, plan, key)
    facing = facing_light(shape, patch.scale)
    if mono:
        patch.fill(shape, _WHITE)
        patch.fill(shape + 1, _WHITE if pressed else _WELL)
        patch.print(key, size, _WELL if pressed else _WHITE, y=y)
        return
    patch.blend(ramp(1 - abs(shape - 1.1) / 0.8) * ramp(-facing) * 0.16, _WHITE)
    patch.fill(shape - 0.9, _WELL)
    # The rim of a button catches the light, and its dished face catches it on the far side.
    rim = ramp(1 + shape / 1.8)
    dish = (patch.y - y + patch.x * 0.3) / size * 13
    light = rim * facing * -10 + dish * 0.6 - 26 if pressed else rim * (facing * 50 + 6) + dish * (1 - rim)
    patch.fill(shape + 0.4 * pressed, _POWER if key == Key.POWER else _BUTTON, light)
    patch.print(key, size, np.multiply(LETTERING, 0.72 if pressed else 1), y=y + 0.6 * pressed)


def _outline(patch: Patch, plan: Plan, key: Key) -> tuple[Field, float, float]:
    """A hard button's shape, and the height and place of its icon."""
    size = min(min(patch.width, patch.height) * 0.86, 32)
    if key == Key.POWER:
        width = min(size, 18)
        return patch.box(width, min(patch.height - 4, width * 1.5), width / 2), width * 0.66, 0
    if key not in (Key.UP, Key.DOWN) or plan.parts[Key.UP].x != plan.parts[Key.DOWN].x:
        return patch.box(size, size, size / 2), size * 0.62, 0
    # Half of an upright pill, with its flat end towards the other half.
    outward = -1 if key == Key.UP else 1
    width, height = min(patch.width - 4, 30), min(patch.height - 3, 24)
    flat_end = outward * (1 - patch.height / 2)
    pill = patch.box(width, 2 * height, min(width / 2, height), y=flat_end)
    half = np.maximum(pill, patch.box(width, 2 * height, 2, y=flat_end + outward * height))
    return half, min(width, height) * 0.7, flat_end + outward * height * 0.46


def _dial(patch: Patch, contrast: int) -> None:
    """A ridged wheel that shows through the left edge of the case."""
    radius, edge = 21, 7 - patch.width / 2
    x = patch.x - (edge - 4.6 + radius)
    ridges = np.sin((np.arctan2(patch.y, -x) + contrast / 300) * 50)
    wheel = np.sqrt(x * x + patch.y * patch.y) - radius + 0.35 * ridges
    patch.fill(patch.box(4.5, 33, 1.5, x=edge + 2), _WELL)
    light = ridges * 20 - patch.y * 1.2 - ramp((patch.x - edge) / 3) * 36
    showing = np.maximum(wheel, np.maximum(patch.x - edge - 3.2, abs(patch.y) - 15.5))
    patch.fill(showing, (104, 108, 116), light)
    patch.print(DIAL, 6, np.multiply(LETTERING, 0.8), x=edge + 9.5)
