"""A year's result: the three seats on a podium, and their careers so far."""

from handheld.graphics.font import LINE
from handheld.graphics.pixels import BLACK, LIGHT, WHITE
from handheld.graphics.rect import Rect
from handheld.ui.controls import button_row, large_text, title_bar
from handheld.ui.form import Action, Form
from handheld.ui.surface import Ui
from roms.kabu.engine import Year
from roms.kabu.session import PLAYER, SEAT_NAMES, Session
from roms.kabu.ui import layout
from roms.kabu.ui.painter import draw_portrait
from roms.kabu.ui.sheets import Records
from roms.kabu.ui.words import about_seat, signed

PORTRAIT = 26


class YearEnd(Form):
    name = "game-over"

    def __init__(self, session: Session, year: Year, leave: Action) -> None:
        super().__init__(session.system)
        self._session, self._year, self._leave = session, year, leave

    def draw(self, ui: Ui) -> None:
        year, winners = self._year, self._year.winners
        title_bar(ui, ui.t("year-end"))
        ui.text(ui.t(f"rules-{year.rules.name}"), layout.TITLE_RULES, "right")
        headline = about_seat(self.system, winners[0], "win-year") if len(winners) == 1 else ui.t("shared")
        large_text(ui, headline, 80, 18)
        for seat, career in enumerate(self._session.careers().seats):
            self._draw_seat(ui, seat)
            line = Rect(layout.PODIUM[seat].x, layout.PODIUM[seat].bottom + 3, layout.PODIUM[seat].w, LINE)
            ui.text(ui.t("career-wins", count=career.years_won), line, "centre")
            ui.text(ui.t("career-net", net=signed(career.net_points)), line.moved(0, LINE + 1), "centre")
        records = ("records", "records", lambda: self.system.open(Records(self._session)))
        button_row(ui, ("ok", "ok", self._leave), records, x=layout.BUTTONS.x, y=layout.BUTTONS.y)

    def is_notice(self) -> bool:
        return True

    def _draw_seat(self, ui: Ui, seat: int) -> None:
        points, room = self._year.points, layout.PODIUM[seat]
        ahead = sum(other > points[seat] for other in points)
        top = room.y + ahead * layout.PODIUM_STEP
        mood = "glad" if not ahead else "glum" if points[seat] or seat == PLAYER else "shocked"
        draw_portrait(ui, seat, mood, (room.centre[0] - PORTRAIT // 2, top))
        block = Rect(room.x, top + PORTRAIT, room.w, room.bottom - top - PORTRAIT)
        ui.box(block, LIGHT if ahead else BLACK)
        ink, line = BLACK if ahead else WHITE, Rect(block.x, block.centre[1] - LINE, block.w, LINE)
        ui.text(ui.t(SEAT_NAMES[seat]), line, "centre", shade=ink)
        ui.text(str(points[seat]), line.moved(0, LINE + 1), "centre", "bold", ink)
