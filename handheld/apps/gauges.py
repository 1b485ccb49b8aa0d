"""The launcher's clock and battery gauge."""

from datetime import time

from handheld.graphics.pixels import BLACK, DARK
from handheld.graphics.rect import Rect
from handheld.hardware.battery import FULL, Battery
from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.ui.controls import title_bar
from handheld.ui.surface import Ui

CELL = Rect(60, 2, 24, 9)
LOW = 10  # at this charge or less, a mark asks for the charger


def draw_clock(ui: Ui, now: time) -> None:
    """In place of the title, as on Palm OS 3."""
    if ui.system.language == "en":
        title_bar(ui, f"{now.hour % 12 or 12}:{now.minute:02} {'am' if now.hour < 12 else 'pm'}")
    else:
        title_bar(ui, f"{now.hour}:{now.minute:02}")
    ticks_gone = now.second * TICKS_PER_SECOND + now.microsecond * TICKS_PER_SECOND // 1_000_000
    ui.redraw_in(60 * TICKS_PER_SECOND - ticks_gone)


def draw_battery(ui: Ui, battery: Battery | None) -> None:
    """A machine with no battery runs on the mains."""
    charge, on_mains = battery or Battery(FULL, on_mains=True)
    charge = min(max(charge, 0), FULL)
    ui.box(CELL, corner=1)
    ui.fill(Rect(CELL.right, CELL.y + 3, 2, 3), BLACK)
    inside = CELL.grown(-2)
    # Rounded up, so that only a flat battery looks empty.
    ui.fill(inside._replace(w=-(-inside.w * charge // FULL)), DARK)
    ui.note_text(f"{charge}%", CELL)
    if on_mains or charge <= LOW:
        mark = "on-mains" if on_mains else "battery-low"
        ui.icon(mark, CELL.right + 4, CELL.y)
        ui.note_text(ui.t(mark), Rect(CELL.right + 4, CELL.y, 6, CELL.h))
