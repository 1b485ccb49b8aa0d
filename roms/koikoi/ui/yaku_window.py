"""The window over the field that lists yaku: at an offer, at Com's call and at a round's end."""

from collections.abc import Sequence

from handheld.graphics.font import LINE
from handheld.graphics.pixels import DARK, LIGHT, WHITE
from handheld.graphics.rect import Rect
from handheld.ui.controls import button, scroll_arrows
from handheld.ui.form import Action
from handheld.ui.surface import Target, Ui
from roms.koikoi.engine import Result, Round
from roms.koikoi.tally import COM, PLAYER
from roms.koikoi.ui.layout import WINDOW

ROWS, PAGE_SIZE = 3, 6
BAND = Rect(3, WINDOW.y + 1, WINDOW.w - 6, LINE)
FIRST_CELL = Rect(4, WINDOW.y + 13, 73, LINE)
COLUMN_PITCH = 79
LIST = Rect(2, FIRST_CELL.y, WINDOW.w - 4, ROWS * LINE - 1)
TOTAL = Rect(4, WINDOW.bottom - 15, 50, LINE)
BUTTONS = (Rect(71, WINDOW.bottom - 16, 46, 14), Rect(120, WINDOW.bottom - 16, 37, 14))


class YakuWindow:
    def __init__(self) -> None:
        self._page = self._last_page = 0
        self._has_empty_cell = False

    def turn(self, direction: int) -> bool:
        """False if all fits on one page."""
        self._page = min(max(self._page + direction, 0), self._last_page)
        return self._last_page > 0

    def draw(
        self,
        ui: Ui,
        title: str,
        round: Round,
        result: Result,
        totals: tuple[int, int],
        buttons: Sequence[tuple[str, Action]],
    ) -> None:
        ui.cover(WINDOW)
        ui.box(WINDOW, corner=2)
        ui.fill(Rect(1, WINDOW.y + 1, WINDOW.w - 2, LINE + 1))
        ui.text(ui.t(title), BAND, face="bold", shade=WHITE)
        ui.text(ui.t("totals", you=totals[PLAYER], com=totals[COM]), BAND, "right", shade=WHITE)
        for (name, action), rect in zip(buttons, BUTTONS[-len(buttons) :], strict=False):
            button(ui, name, rect, ui.t(name), action, default=name == "ok")
        if result.winner is None:
            why = "both-lucky" if not round.moves else "no-winner"
            ui.paragraph(ui.t(why), Rect(FIRST_CELL.x, FIRST_CELL.y + 4, 150, 2 * LINE))
            return
        lines = _lines(ui, round, result, result.winner)
        self._last_page = (len(lines) - 1) // PAGE_SIZE
        self.turn(0)
        shown = lines[self._page * PAGE_SIZE :][:PAGE_SIZE]
        self._has_empty_cell = len(shown) < PAGE_SIZE
        for place, (name, value) in enumerate(shown):
            cell = _cell(place)
            left, right = ui.text(name, cell), ui.text(value, cell, "right", "bold")
            ui.dots(left.right + 2, cell.y + 8, right.x - left.right - 3, LIGHT)
        ui.text(ui.t("sum", mon=result.points), TOTAL, face="bold")
        scroll_arrows(ui, 56, WINDOW.bottom - 17, (self._page > 0, self._page < self._last_page), self.turn)

    def offer_peek(self, ui: Ui, peek: Action) -> None:
        """Let a tap on the list uncover the field, which bears on the choice."""
        if self._has_empty_cell:
            ui.text(ui.t("peek"), _cell(PAGE_SIZE - 1), "right", shade=DARK)
        ui.add(Target("peek", LIST, peek))


def _cell(place: int) -> Rect:
    return FIRST_CELL.moved(place // ROWS * COLUMN_PITCH, place % ROWS * LINE)


def _lines(ui: Ui, round: Round, result: Result, seat: int) -> list[tuple[str, str]]:
    """The yaku, and then each step from their sum to the points."""
    lines = [(ui.t(name), str(points)) for name, points in result.yaku.items()]
    if (total := sum(result.yaku.values())) != result.points:
        bonuses = round.scorer.bonuses(total, round.calls[seat], round.calls[1 - seat])
        lines += [(ui.t(f"bonus-{b.reason}"), str(b)) for b in bonuses]
    return lines
