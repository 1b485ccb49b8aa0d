"""The high-score tables."""

from typing import Any

from handheld.graphics.font import LINE
from handheld.graphics.pixels import LIGHT
from handheld.graphics.rect import Rect
from handheld.resources.fonts import FontName, font
from handheld.ui.alert import confirm
from handheld.ui.controls import BUTTON_ROW, button, button_row, dialog
from handheld.ui.form import Form
from handheld.ui.popup import neighbour, popup
from handheld.ui.surface import Ui
from roms.hanafuda.shell.saves import Score
from roms.hanafuda.shell.session import TABLE_SIZE, CardSession, ScoreTable

HEAD = Rect(4, 15, 152, 13)
FOOT = Rect(5, BUTTON_ROW + 1, 150, 12)
FIRST_ROW_Y = 30


def draw_high_scores(ui: Ui, kind: ScoreTable, table: list[Score], newest: str | None = None) -> None:
    dialog(ui, ui.t("high-scores"))
    ui.text(ui.t(kind.heading), HEAD, "right")
    ui.dots(HEAD.x, HEAD.bottom, HEAD.w)
    # Kana run into a bare number, so a Japanese rank has a full stop. Its shorter levels leave the room.
    stop, indent = (".", 5) if ui.system.language == "ja" else ("", 0)
    for place in range(TABLE_SIZE):
        y = FIRST_ROW_Y + place * LINE
        ui.text(f"{place + 1}{stop}", Rect(3, y, 10 + font("regular").width(stop), LINE), "right")
        if place >= len(table):
            ui.dots(16 + indent, y + 8, 140 - indent, LIGHT)
            continue
        score = table[place]
        ui.text(score.name, Rect(16 + indent, y, 56, LINE))
        ui.text(str(score.value), Rect(72 + indent, y, 17, LINE), "right", "bold")
        ui.text("*" * score.hinted, Rect(90 + indent, y - 1, 5, LINE))
        level = ui.t(f"level-{score.level}").upper() if score.level else ""
        face: FontName = "small" if font("small").has(level) else "regular"
        ui.text(level, Rect(98 + indent, y, 28 - indent, LINE), face=face)
        ui.text(f"{score.date:%y.%m.%d}", Rect(127, y, 29, LINE), "right", "small")
        if score.game == newest:
            ui.invert(Rect(3, y, 154, LINE + 1))


class HighScores(Form):
    name = "high-scores"

    def __init__(
        self, session: CardSession[Any, Any], table: str | None = None, newest: str | None = None
    ) -> None:
        super().__init__(session.system)
        self._session, self._newest = session, newest
        self._scores = session.scores()
        self._tables, self._shown = session.score_tables, table or session.usual_score_table()

    def draw(self, ui: Ui) -> None:
        table = self._scores.get(self._shown, [])
        draw_high_scores(ui, self._tables[self._shown], table, self._newest)
        names = {name: ui.t(kind.title) for name, kind in self._tables.items()}
        popup(ui, "format", Rect(HEAD.x, HEAD.y, 100, HEAD.h), names, self._shown, self._show)
        x = button_row(ui, ("ok", "done", self.close))
        if table and not self.system.kiosk:
            button(ui, "erase", Rect(x, BUTTON_ROW, 38, 14), ui.t("erase"), self._ask_erase)
        if any(score.hinted for score in table):
            ui.text(ui.t("hinted-note"), FOOT, "right")

    def is_notice(self) -> bool:
        return True

    def on_up_down(self, direction: int) -> bool:
        self._show(neighbour(self._tables, self._shown, direction))
        return True

    def _show(self, table: str) -> None:
        self._shown = table

    def _ask_erase(self) -> None:
        confirm(
            self.system,
            "erase",
            "erase-scores",
            self._erase,
            game=self.system.text(self._tables[self._shown].title),
        )

    def _erase(self) -> None:
        del self._scores[self._shown]
        self._session.save_scores(self._scores)
