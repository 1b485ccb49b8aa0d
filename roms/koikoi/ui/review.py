"""Stepping back and forth through a finished round."""

from functools import partial

from handheld.graphics.font import LINE
from handheld.graphics.rect import Rect
from handheld.ui.controls import button
from handheld.ui.form import Form
from handheld.ui.surface import Target, Ui
from roms.koikoi.engine.table_view import TableView
from roms.koikoi.session import Session
from roms.koikoi.ui.board import Board
from roms.koikoi.ui.layout import STATUS, TOTALS
from roms.koikoi.ui.painter import Painter


class Review(Form):
    """Each moment is a card coming down or a call; the last is the round's end."""

    name = "review"

    def __init__(self, session: Session, view: TableView) -> None:
        super().__init__(session.system)
        self._view, self._numbered = view, session.settings.month_numbers
        self._moments = [at for at, step in enumerate(view.steps) if step.kind not in ("lay", "draw")]
        self._moments.append(len(view.steps))
        self._now = len(self._moments) - 1
        self.focus = "earlier"

    def draw(self, ui: Ui) -> None:
        steps, at = self._view.steps, self._moments[self._now]
        board, words = Board.of(self._view, at), ui.t("review-end")
        if at < len(steps):
            step, kind = steps[at], steps[at].kind
            if kind == "settle":
                board.loose[step.card], kind = board.landing_spot(step), steps[at - 1].kind
            words = ui.t(f"review-{kind}-{('you', 'com')[step.seat]}")
        painter = Painter(ui, board, self._numbered)
        painter.draw_table(None)
        painter.draw_piles()
        painter.draw_loose()
        ui.text(words, Rect(STATUS.x, 0, STATUS.w, LINE), "right", "bold")
        ui.text(f"{self._now + 1}/{len(self._moments)}", TOTALS[1], "right")
        for name, icon, x, direction in ("earlier", "arrow-left", 62, -1), ("later", "arrow-right", 91, 1):
            rect = Rect(x, 11, 27, 14)
            ui.box(rect, corner=2)
            ui.icon(icon, x + 11, rect.y + 3)
            ui.add(Target(name, rect, partial(self.on_up_down, direction), repeats=True))
        button(ui, "ok", Rect(121, 11, 38, 14), ui.t("done"), self.close, default=True)

    def is_notice(self) -> bool:
        return True

    def on_up_down(self, direction: int) -> bool:
        self._now = min(max(self._now + direction, 0), len(self._moments) - 1)
        return True
