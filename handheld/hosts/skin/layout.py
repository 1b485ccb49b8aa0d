"""Where the LCD and the buttons go on a window or a panel. Rectangles are in LCD pixels, called units."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from handheld.graphics.rect import Rect
from handheld.hardware.digitizer import SOFT_BUTTONS, SURFACE, WRITING_AREA
from handheld.hardware.keys import Key
from handheld.hardware.lcd import SCREEN

# "panel" has no size of its own: the LCD comes first, and buttons go where there is room.
Skin = Literal["case", "silkscreen", "screen", "panel"]
Size = tuple[int, int]

LCD, WRITING, DIAL = "lcd", "writing", "dial"
# The parts that the pen works, and where each lies on the digitizer.
PEN_PARTS = {LCD: SCREEN, WRITING: WRITING_AREA, **SOFT_BUTTONS}
PRINTED = Rect(0, SCREEN.h, SURFACE.w, SURFACE.h - SCREEN.h)
_APPS = (Key.APP1, Key.APP2, Key.APP3, Key.APP4)
_NARROWEST_SIDE, _NARROWEST_WING, _LOWEST_ROW = 48, 32, 18


class Plan(NamedTuple):
    """An arrangement of parts, with the LCD's corner at 0, 0."""

    extent: Rect
    parts: Mapping[str, Rect]
    printed: Rect | None = None  # the ground of the silkscreen
    rim: int = 0  # bare glass around the LCD


CASE = Plan(
    Rect(-30, -30, 220, 316),
    {
        **PEN_PARTS,
        Key.APP1: Rect(1, 234, 28, 28),
        Key.APP2: Rect(34, 239, 28, 28),
        Key.UP: Rect(67, 236, 26, 17),
        Key.DOWN: Rect(67, 253, 26, 17),
        Key.APP3: Rect(98, 239, 28, 28),
        Key.APP4: Rect(131, 234, 28, 28),
        Key.POWER: Rect(-18, 229, 15, 21),
        DIAL: Rect(-30, 8, 22, 36),
    },
    PRINTED,
    rim=3,
)
PLANS: dict[Skin, Plan] = {
    "case": CASE,
    "silkscreen": Plan(SURFACE, PEN_PARTS, PRINTED),
    "screen": Plan(SCREEN, {LCD: SCREEN}),
}


class Layout(NamedTuple):
    """A plan, scaled and centred."""

    plan: Plan
    scale: float
    x: int  # the LCD's corner, in the display's pixels
    y: int

    def pixels(self, rect: Rect) -> Rect:
        left, top, right, bottom = (round(edge * self.scale) for edge in (*rect[:2], rect.right, rect.bottom))
        return Rect(self.x + left, self.y + top, right - left, bottom - top)

    def part(self, name: str) -> Rect:
        return self.pixels(self.plan.parts[name])

    def part_at(self, x: int, y: int) -> str | None:
        return next((name for name in self.plan.parts if self.part(name).contains(x, y)), None)


def fit(size: Size, skin: Skin, fill: bool = False) -> Layout:
    """The largest layout that fits: at a whole-number scale, unless it is to `fill` the display."""
    width, height = max(size[0], SCREEN.w), max(size[1], SCREEN.h)
    plan = PLANS.get(skin)
    if plan and (plan.extent.w > width or plan.extent.h > height):
        plan = None
    extent = plan.extent if plan else SCREEN
    scale = min(width / extent.w, height / extent.h)
    scale = scale if fill else int(scale)
    plan = plan or _panel(round(width / scale, 6), round(height / scale, 6))
    shown = Layout(plan, scale, 0, 0).pixels(plan.extent)
    return Layout(plan, scale, (width - shown.w) // 2 - shown.x, (height - shown.h) // 2 - shown.y)


def window_skin(size: Size) -> Skin:
    """The case, unless the window is so squat that it would leave the LCD under half the size it could be."""
    return "case" if 2 * fit(size, "case").scale >= fit(size, "panel").scale else "panel"


def _panel(width: float, height: float) -> Plan:
    beside, below = int(width) - SCREEN.w, int(height) - SURFACE.h
    if width >= CASE.extent.w and height >= CASE.extent.h:
        return CASE
    if below >= 0 and beside >= 2 * _NARROWEST_WING:
        return _with_wings(min(beside // 2, 56), rim=min(below // 2, 3))
    if below >= _LOWEST_ROW:
        return _with_row(min(below, 44))
    if below >= 0:
        return PLANS["silkscreen"]
    if beside >= _NARROWEST_SIDE:
        return _with_side(min(beside, 124), rim=min((int(height) - SCREEN.h) // 2, 3))
    return PLANS["screen"]


def _with_wings(wing: int, rim: int) -> Plan:
    """The whole touch surface, with a column of hard buttons on each side."""
    left, right, width = -wing, SURFACE.w + 2 * rim + 1, wing - 2 * rim - 1
    buttons: dict[str, Rect] = {
        Key.APP1: Rect(left, 14, width, 44),
        Key.APP2: Rect(left, 62, width, 44),
        Key.POWER: Rect(left, 160, width, 36),
        Key.APP3: Rect(right, 14, width, 44),
        Key.APP4: Rect(right, 62, width, 44),
        Key.UP: Rect(right, 148, width, 30),
        Key.DOWN: Rect(right, 178, width, 30),
    }
    return Plan(Rect(left, 0, SURFACE.w + 2 * wing, SURFACE.h), PEN_PARTS | buttons, PRINTED, rim)


def _with_row(height: int) -> Plan:
    """The whole touch surface, with the hard buttons below it."""
    row = Rect(0, SURFACE.h, SURFACE.w, height)
    if height < 36:
        buttons = _grid(row, (*_APPS[:2], Key.UP, Key.DOWN, *_APPS[2:]))
    else:
        buttons = _grid(row, (*_APPS[:2], Key.UP, *_APPS[2:]))
        buttons |= _grid(buttons[Key.UP].grown(-2), (Key.UP,), (Key.DOWN,))
    return Plan(Rect(0, 0, SURFACE.w, row.bottom), PEN_PARTS | buttons, PRINTED)


def _with_side(width: int, rim: int) -> Plan:
    """The LCD, and to its right the soft buttons, a writing box and the hard buttons."""
    margin = 3 + 2 * rim
    x, room = SCREEN.w + margin + rim, width - margin - 2 * rim - 3
    soft = tuple(SOFT_BUTTONS)
    soft_rows = (soft,) if room >= 68 else (soft[:2], soft[2:])
    keys = Rect(x, 3 - rim, room, min(room // len(soft_rows[0]), 26) * len(soft_rows) + 4)
    writing = Rect(x + 2, keys.bottom, room - 4, min(room * 3 // 5, WRITING_AREA.h))
    printed = Rect(x, keys.y, room, writing.bottom + 2 - keys.y)
    rest = Rect(x, printed.bottom + 4, room, SCREEN.h - printed.bottom - 6 + rim)
    height = min(rest.h, room)
    hard = Rect(x, rest.y + (rest.h - height) // 2, room, height)
    parts = {
        LCD: SCREEN,
        WRITING: writing,
        **_grid(keys.grown(-1).moved(0, 1), *soft_rows),
        **_grid(hard, (Key.APP1, Key.UP, Key.APP3), (Key.APP2, Key.DOWN, Key.APP4)),
    }
    return Plan(Rect(-rim, 0, SCREEN.w + width, SCREEN.h), parts, printed, rim)


def _grid(room: Rect, *rows: tuple[str, ...]) -> dict[str, Rect]:
    width, height = room.w // len(rows[0]), room.h // len(rows)
    x = room.x + room.w % len(rows[0]) // 2
    return {
        name: Rect(x + column * width, room.y + place * height, width, height)
        for place, row in enumerate(rows)
        for column, name in enumerate(row)
    }
