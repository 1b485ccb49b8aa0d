"""The settings dialog."""

from functools import partial

from msgspec.structs import asdict, replace

from handheld.graphics.font import LINE
from handheld.graphics.rect import Rect
from handheld.ui.controls import button_row, caption, check_box, dialog
from handheld.ui.form import Form
from handheld.ui.popup import popup
from handheld.ui.surface import Ui
from roms.hanafuda.shell.settings import sound_and_speed
from roms.koikoi.engine import RULE_SETS
from roms.koikoi.engine.rules import RuleSetName
from roms.koikoi.session import Session

OPTIONS_X = 72


class SettingsDialog(Form):
    name = "settings"

    def __init__(self, session: Session) -> None:
        super().__init__(session.system)
        self._session = session
        self._rule_set = session.rules_in_force.name  # whose options are on show

    def draw(self, ui: Ui) -> None:
        session, settings = self._session, self._session.settings
        room = dialog(ui, ui.t("settings"))
        y = sound_and_speed(ui, room.y + 3, settings.sound, settings.speed, session.change)
        ui.dots(room.x, y + 1, room.w)
        caption(ui, "options-for", OPTIONS_X, y + 4)
        names = {name: ui.t("rule-set", rules=ui.t(f"rules-{name}")) for name in RULE_SETS}
        popup(
            ui,
            "rules",
            Rect(OPTIONS_X, y + 4, room.right - OPTIONS_X, 13),
            names,
            self._rule_set,
            self._show_rule_set,
        )
        for option, on in asdict(session.chosen_rules(self._rule_set).options).items():
            y += 14
            rect = Rect(room.x + 3, y + 5, room.w - 3, 13)
            check_box(ui, option, rect, ui.t(f"option-{option}"), on, partial(self._set_option, option))
        ui.paragraph(ui.t("from-next-game"), Rect(room.x, room.bottom - 2 * LINE - 2, room.w, 2 * LINE))
        button_row(ui, ("ok", "done", self.close))

    def _show_rule_set(self, name: RuleSetName) -> None:
        self._rule_set = name

    def _set_option(self, option: str, on: bool) -> None:
        session = self._session
        options = replace(session.chosen_rules(self._rule_set).options, **{option: on})
        session.change(options=session.settings.options | {self._rule_set: options})
