"""What the device draws over any form: the contrast gauge, the command prompt, and marks."""

from typing import NamedTuple

import numpy as np

from handheld.graphics.canvas import Canvas
from handheld.graphics.pixels import BLACK, DARK, LIGHT, WHITE
from handheld.graphics.rect import Rect
from handheld.hardware.lcd import MAX_CONTRAST, SCREEN
from handheld.resources.fonts import FontName, font
from handheld.ui.controls import shadowed_box
from handheld.ui.surface import Ui

GAUGE = Rect(30, 70, 100, 17)
PROMPT = Rect(1, 145, 157, 13)
SHIFT_MARK = Rect(146, 145, 11, 12)


class Overlays(NamedTuple):
    contrast: int | None  # while its gauge shows
    command: bool  # the command stroke waits for its letter
    shifted: bool
    refused: bool  # the last stroke was not read
    unsaved: bool


def draw_overlays(ui: Ui, shown: Overlays) -> None:
    if shown.unsaved:
        _mark_unsaved(ui, _boxes(shown))
    if shown.contrast is not None:
        _open_box(ui, GAUGE)
        ui.icon("contrast", GAUGE.x + 3, GAUGE.y + 4)
        track = Rect(GAUGE.x + 16, GAUGE.y + 4, 80, 9)
        ui.box(track, LIGHT)
        filled = (track.w - 4) * shown.contrast // MAX_CONTRAST
        ui.fill(Rect(track.x + 1, track.y + 1, filled, track.h - 2), DARK)
        ui.fill(Rect(track.x + 1 + filled, track.y - 2, 2, track.h + 4), BLACK)
    if shown.command:
        _open_box(ui, PROMPT)
        ui.icon("command", PROMPT.x + 3, PROMPT.y + 1)
        ui.text(ui.t("command"), Rect(PROMPT.x + 12, PROMPT.y, PROMPT.w - 12, PROMPT.h), face="bold")
    elif shown.refused:
        _open_box(ui, PROMPT)
        ui.text(ui.t("stroke-refused"), PROMPT, "centre", "bold")
    if shown.shifted:
        _open_box(ui, SHIFT_MARK)
        ui.icon("shift", SHIFT_MARK.x + 2, SHIFT_MARK.y + 1)


def _boxes(shown: Overlays) -> list[Rect]:
    """With their frames and shadows."""
    opens = {
        GAUGE: shown.contrast is not None,
        PROMPT: shown.command or shown.refused,
        SHIFT_MARK: shown.shifted,
    }
    return [box.grown(2) for box, is_open in opens.items() if is_open]


def _mark_unsaved(ui: Ui, boxes: list[Rect]) -> None:
    """A tag, at the first place from the top where it hides least: no text, and if it can be, no target."""
    words = ui.t("not-saved")
    face: FontName = "small" if font("small").has(words) else "regular"
    height, width = font(face).render(words).shape
    tag = Rect(0, 0, width + 5, height + 4)
    taken = Canvas(SCREEN.w, SCREEN.h)
    for target in ui.targets:
        taken.fill(target.rect, 1)
    for ink in (label.ink for label in ui.visible_labels()):
        taken.fill(Rect(ink.x - 4, ink.y, ink.w + 8, ink.h), 255)
    for box in boxes:
        taken.fill(box, 255)
    sums = np.pad(taken.pixels, (1, 0)).cumsum(0, np.int32).cumsum(1)
    hidden = (
        sums[tag.h :, tag.w :] - sums[: -tag.h, tag.w :] - sums[tag.h :, : -tag.w] + sums[: -tag.h, : -tag.w]
    )
    y, x = divmod(int(hidden.argmin()), hidden.shape[1])
    tag = tag.moved(x, y)
    ui.labels = [label for label in ui.labels if not tag.overlaps(label.ink)]
    ui.fill(tag, WHITE, corner=1)
    ui.fill(tag.grown(-1), BLACK)
    ui.text(words, tag, "centre", face, WHITE)


def _open_box(ui: Ui, rect: Rect) -> None:
    ui.labels = [label for label in ui.labels if not rect.overlaps(label.ink)]
    shadowed_box(ui, rect)
