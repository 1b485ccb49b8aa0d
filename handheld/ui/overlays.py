"""What the device draws over any form: the contrast gauge, the command prompt and the shift mark."""

from handheld.graphics.pixels import BLACK, DARK, LIGHT
from handheld.graphics.rect import Rect
from handheld.hardware.lcd import MAX_CONTRAST
from handheld.ui.controls import shadowed_box
from handheld.ui.surface import Ui

GAUGE = Rect(30, 70, 100, 17)
PROMPT = Rect(1, 145, 157, 13)
SHIFT_MARK = Rect(146, 145, 11, 12)


def draw_overlays(ui: Ui, shifted: bool) -> None:
    clock = ui.system.clock
    if clock.running("gauge"):
        _open_box(ui, GAUGE)
        ui.icon("contrast", GAUGE.x + 3, GAUGE.y + 4)
        track = Rect(GAUGE.x + 16, GAUGE.y + 4, 80, 9)
        ui.box(track, LIGHT)
        filled = (track.w - 4) * ui.system.preferences.contrast // MAX_CONTRAST
        ui.fill(Rect(track.x + 1, track.y + 1, filled, track.h - 2), DARK)
        ui.fill(Rect(track.x + 1 + filled, track.y - 2, 2, track.h + 4), BLACK)
    if clock.running("command"):
        _open_box(ui, PROMPT)
        ui.icon("command", PROMPT.x + 3, PROMPT.y + 1)
        ui.text(ui.t("command"), Rect(PROMPT.x + 12, PROMPT.y, PROMPT.w - 12, PROMPT.h), face="bold")
    if shifted:
        _open_box(ui, SHIFT_MARK)
        ui.icon("shift", SHIFT_MARK.x + 2, SHIFT_MARK.y + 1)


def _open_box(ui: Ui, rect: Rect) -> None:
    ui.labels = [label for label in ui.labels if not rect.overlaps(label.ink)]
    shadowed_box(ui, rect)
