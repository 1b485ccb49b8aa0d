"""The Graffiti reference card, drawn from the recogniser's own strokes."""

from functools import partial
from itertools import pairwise

from handheld.graffiti import strokes
from handheld.graphics.pixels import BLACK, DARK
from handheld.graphics.rect import Rect
from handheld.ui.help import Pages, Row, gap, text_rows
from handheld.ui.services import System
from handheld.ui.surface import Ui

COLUMNS, CELL_WIDTH, CELL_HEIGHT = 5, 30, 19
STROKE_WIDTH, STROKE_HEIGHT = 11, 13
GESTURE_NAMES = {
    strokes.SPACE: "space",
    strokes.BACKSPACE: "stroke-backspace",
    strokes.RETURN: "stroke-return",
    strokes.SHIFT: "stroke-shift",
    strokes.COMMAND: "stroke-command",
}


class GraffitiCard(Pages):
    name = "graffiti"

    def __init__(self, system: System) -> None:
        rows = [
            *text_rows(system.text("graffiti-letters")),
            *_grid(strokes.LETTERS),
            *text_rows(system.text("graffiti-digits")),
            *_grid(strokes.DIGITS),
            gap(),
            *text_rows(system.text("graffiti-help")),
            *text_rows(system.text("graffiti-gestures")),
            *(Row(CELL_HEIGHT, partial(_draw_gesture, char)) for char in GESTURE_NAMES),
        ]
        super().__init__(system, system.text("graffiti"), rows)


def _grid(alphabet: dict[str, tuple[strokes.Stroke, ...]]) -> list[Row]:
    def draw(chars: list[str], ui: Ui, room: Rect) -> None:
        for column, char in enumerate(chars):
            x = room.x + column * CELL_WIDTH
            ui.text(char.upper(), Rect(x, room.y, 8, room.h), "centre")
            _draw_stroke(ui, alphabet[char][0], x + 12, room.y + 2)

    chars = sorted(char for char in alphabet if char.isalnum())
    return [Row(CELL_HEIGHT, partial(draw, chars[at : at + COLUMNS])) for at in range(0, len(chars), COLUMNS)]


def _draw_gesture(char: str, ui: Ui, room: Rect) -> None:
    _draw_stroke(ui, strokes.GESTURES[char][0], room.x + 4, room.y + 2)
    ui.text(ui.t(GESTURE_NAMES[char]), Rect(room.x + 24, room.y, room.w - 24, room.h))


def _draw_stroke(ui: Ui, stroke: strokes.Stroke, x: int, y: int) -> None:
    points = [(x + round(across * STROKE_WIDTH), y + round(down * STROKE_HEIGHT)) for across, down in stroke]
    for start, end in pairwise(points):
        ui.line(start, end, DARK)
    ui.fill(Rect(*points[0], 1, 1).grown(1), BLACK)
