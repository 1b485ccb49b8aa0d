"""The score sheet of a year, and the careers."""

from collections.abc import Iterable, Sequence

from handheld.graphics.font import LINE
from handheld.graphics.rect import Rect
from handheld.resources.fonts import FontName
from handheld.system.rom import System
from handheld.ui.alert import confirm
from handheld.ui.controls import button_row, dialog
from handheld.ui.form import Form
from handheld.ui.help import PAGE_WIDTH, Pages, Row, together
from handheld.ui.surface import Ui
from roms.kabu.engine.table_view import TableView
from roms.kabu.session import Session
from roms.kabu.ui.words import SEAT_NAMES, signed

CELL_WIDTH = 31


def cells_row(
    label: str, cells: Iterable[object], face: FontName = "regular", width: int = CELL_WIDTH
) -> Row:
    """A label, and cells that end at the right edge. A bold row is ruled off."""
    texts = [str(cell) for cell in cells]
    first = PAGE_WIDTH - width * len(texts)

    def draw(ui: Ui, room: Rect) -> None:
        ui.text(label, Rect(room.x, room.y, first, LINE), face=face)
        for place, text in enumerate(texts):
            ui.text(text, Rect(room.x + first + place * width, room.y, width, LINE), "right", face)
        if face == "bold":
            ui.dots(room.x, room.y + LINE, room.w)

    return Row(LINE + 2 * (face == "bold"), draw)


def _seats_row(system: System, label: str) -> Row:
    return cells_row(label, map(system.text, SEAT_NAMES), "bold")


class ScoreSheet(Pages):
    name = "score-sheet"

    def __init__(self, system: System, view: TableView, is_paid: bool) -> None:
        """`is_paid` is whether the table has shown how the last deal ended."""
        t, deals, points = system.text, list(view.earlier), view.points
        if is_paid and view.result:
            deals, points = [*deals, (view.dealer, view.result.gains)], view.points_after
        rows = [_seats_row(system, ""), cells_row(t("points"), points, "bold")]
        for number, (dealer, gains) in reversed(list(enumerate(deals, 1))):
            rows.append(
                cells_row(t("deal-by", number=number, name=t(SEAT_NAMES[dealer])), map(signed, gains))
            )
        super().__init__(system, t("score-sheet"), rows)


class Records(Form):
    name = "records"

    def __init__(self, session: Session) -> None:
        super().__init__(session.system)
        self._session = session

    def draw(self, ui: Ui) -> None:
        careers, room = self._session.careers(), dialog(ui, ui.t("records"))
        heading = Rect(room.x, room.y + 2, room.w, LINE)
        ui.text(self.system.player_name(), heading, face="bold")
        ui.text(ui.t("years-played", count=careers.years), heading, "right")
        seats = careers.seats
        lines: dict[str, Sequence[object]] = {
            "years-won": [seat.years_won for seat in seats],
            "net-points": [signed(seat.net_points) for seat in seats],
            "best-year": [seat.best_year for seat in seats],
            "best-deal": [signed(seat.best_deal) for seat in seats],
            "arashi": [seat.arashi for seat in seats],
            "openings": [seat.openings for seat in seats],
        }
        rows = [cells_row(ui.t(name), cells)._replace(height=LINE + 3) for name, cells in lines.items()]
        together([_seats_row(self.system, "")._replace(height=LINE + 5), *rows]).draw(ui, room.moved(0, 21))
        erase = [("erase", "erase", self._ask_to_erase)] if careers.years and not self.system.kiosk else []
        button_row(ui, ("ok", "done", self.close), *erase)

    def is_notice(self) -> bool:
        return True

    def _ask_to_erase(self) -> None:
        name = self.system.player_name()
        confirm(self.system, "erase", "erase-careers", self._session.erase_careers, name=name)
