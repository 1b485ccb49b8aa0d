"""A hint: the odds in place of the seats, and the advice on the message line."""

from typing import NamedTuple

from handheld.graphics.font import LINE
from handheld.graphics.pixels import WHITE
from handheld.graphics.rect import Rect
from handheld.ui.surface import Ui
from roms.kabu.com.coach import best_column, column_odds, stand_or_draw
from roms.kabu.com.odds import Odds
from roms.kabu.engine import View
from roms.kabu.engine.deal import OPEN, STAND
from roms.kabu.ui import layout

# The left edge and width of a line's parts: its choice, two chances and the gain.
CELLS = ((14, 33), (47, 41), (88, 43), (131, 26))


class Hint(NamedTuple):
    message: str
    lines: dict[str, Odds]  # by the message that names the choice
    best: str = ""  # of the lines
    column: int | None = None  # the one to tap

    def draw(self, ui: Ui) -> None:
        box = layout.SEATS_ROW
        ui.cover(box)
        ui.fill(box, WHITE)
        ui.box(box, corner=2)
        if not self.lines:
            ui.paragraph(ui.t("hint-blind"), box.grown(-2), "centre")
        for row, (name, odds) in enumerate(self.lines.items()):
            y = box.y + 2 + row * (LINE + 1)
            if name == self.best:
                ui.icon("bulb", 2, y + 1)
            choice, win, lose, gain = (Rect(x, y, width, LINE) for x, width in CELLS)
            ui.text(ui.t(name), choice, face="bold" if name == self.best else "regular")
            ui.text(ui.t("wins-percent", percent=round(100 * odds.win)), win)
            ui.text(ui.t("loses-percent", percent=round(100 * odds.lose)), lose)
            ui.text(gain_text(odds), gain, "right")
        if len(self.lines) == 1:
            note = "hint-stake-up" if self.lines[self.best].gain > 0 else "hint-stake-down"
            ui.text(ui.t(note), Rect(2, box.y + LINE + 3, box.w - 4, LINE), "centre")


def gain_text(odds: Odds) -> str:
    return f"{odds.gain:+z.2f}"


def hint_for(view: View, picked: int | None) -> Hint:
    """`picked` is the column for which a stake is being chosen."""
    if picked is not None:
        return Hint("ask-stake", {"picked": column_odds(view)[picked]}, "picked")
    if view.phase == "claim":
        place, odds = best_column(view)
        return Hint("hint-claim", {"best": odds}, "best", place)
    if view.phase not in ("column", "showdown"):
        return Hint("hint-any", {})
    move, choice = stand_or_draw(view)
    stand = "open" if view.phase == "showdown" and view.rules.opens_singly else "stand"
    lines = {stand: choice.stand, "draw": choice.draw}
    if move in OPEN:
        return Hint("hint-open-one", lines, stand, OPEN.index(move))
    best = stand if move == STAND else "draw"
    return Hint(f"hint-{best}", lines, best)
