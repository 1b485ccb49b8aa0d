"""What a second copy shows. It lets nobody play, since only one copy can save."""

from handheld.graphics.font import LINE
from handheld.graphics.rect import Rect
from handheld.system.app import App, AppForm
from handheld.ui.controls import button_row, title_bar
from handheld.ui.form import Form
from handheld.ui.surface import Ui


class Waiting(App):
    def first_form(self) -> Form:
        return WaitingForm(self.system)


class WaitingForm(AppForm):
    name = "waiting"

    def draw(self, ui: Ui) -> None:
        title_bar(ui, ui.t("already-open"))
        ui.icon("alert-info", 5, 32)
        ui.paragraph(ui.t("storage-second-copy"), Rect(31, 31, 124, 9 * LINE))
        button_row(ui, ("ok", "try-again", self.system.look_for_other_copy), x=1, y=145)
