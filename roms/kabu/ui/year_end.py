"""A year's result: the three seats on a podium, and their careers so far."""

from handheld.graphics.font import LINE
from handheld.graphics.pixels import BLACK, LIGHT, WHITE
from handheld.graphics.rect import Rect
from handheld.ui.controls import large_text
from handheld.ui.form import Action
from handheld.ui.surface import Ui
from roms.hanafuda.shell.game_over import GameOver
from roms.kabu.engine.hands import Points
from roms.kabu.engine.table_view import NEAR
from roms.kabu.playing import KabuGame
from roms.kabu.session import Session
from roms.kabu.ui import layout
from roms.kabu.ui.painter import draw_portrait
from roms.kabu.ui.sheets import Records
from roms.kabu.ui.words import SEAT_NAMES, about_seat, signed

PORTRAIT = 26


class YearEnd(GameOver[Session, KabuGame]):
    title = "year-end"

    def draw_result(self, ui: Ui) -> None:
        view = self.game.table_view()
        points = view.points_after
        winners = [seat for seat, held in enumerate(points) if held == max(points)]
        ui.text(ui.t(f"rules-{view.rules.name}"), layout.TITLE_RULES, "right")
        headline = about_seat(self.system, winners[0], "win-year") if len(winners) == 1 else ui.t("shared")
        large_text(ui, headline, 80, 18)
        for seat, career in enumerate(self.session.careers().seats):
            self._draw_seat(ui, seat, points)
            line = Rect(layout.PODIUM[seat].x, layout.PODIUM[seat].bottom + 3, layout.PODIUM[seat].w, LINE)
            ui.text(ui.t("career-wins", count=career.years_won), line, "centre")
            ui.text(ui.t("career-net", net=signed(career.net_points)), line.moved(0, LINE + 1), "centre")

    def more_buttons(self) -> list[tuple[str, str, Action]]:
        return [("records", "records", lambda: self.system.open(Records(self.session)))]

    def _draw_seat(self, ui: Ui, seat: int, points: Points) -> None:
        room = layout.PODIUM[seat]
        ahead = sum(other > points[seat] for other in points)
        top = room.y + ahead * layout.PODIUM_STEP
        mood = "glad" if not ahead else "glum" if points[seat] or seat == NEAR else "shocked"
        draw_portrait(ui, seat, mood, (room.centre[0] - PORTRAIT // 2, top))
        block = Rect(room.x, top + PORTRAIT, room.w, room.bottom - top - PORTRAIT)
        ui.box(block, LIGHT if ahead else BLACK)
        ink, line = BLACK if ahead else WHITE, Rect(block.x, block.centre[1] - LINE, block.w, LINE)
        ui.text(ui.t(SEAT_NAMES[seat]), line, "centre", shade=ink)
        ui.text(str(points[seat]), line.moved(0, LINE + 1), "centre", "bold", ink)
