"""The settings dialog."""

from handheld.graphics.font import LINE
from handheld.graphics.rect import Rect
from handheld.ui.controls import button_row, check_box, dialog
from handheld.ui.form import Form
from handheld.ui.surface import Ui
from roms.hanafuda.shell.settings import sound_and_speed
from roms.kabu.session import Session

HEIGHT = 132


class SettingsDialog(Form):
    name = "settings"
    opaque = False

    def __init__(self, session: Session) -> None:
        super().__init__(session.system)
        self._session = session

    def draw(self, ui: Ui) -> None:
        now, change = self._session.settings, self._session.change
        room = dialog(ui, ui.t("settings"), HEIGHT)
        y = sound_and_speed(ui, room.y + 8, now.sound, now.speed, change)
        ui.dots(room.x, y + 3, room.w)
        row, label = Rect(room.x + 1, y + 9, room.w - 1, 13), ui.t("option-ties")
        check_box(ui, "ties_to_dealer", row, label, now.ties_to_dealer, lambda on: change(ties_to_dealer=on))
        ui.paragraph(ui.t("from-next-game"), Rect(room.x, row.bottom + 4, room.w, 2 * LINE))
        button_row(ui, ("ok", "done", self.close))
