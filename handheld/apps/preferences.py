"""The Preferences application."""

from collections.abc import Mapping
from functools import partial
from typing import Any, get_args

from handheld.apps.players import PlayersDialog
from handheld.graphics.pixels import Pixels
from handheld.graphics.rect import Rect
from handheld.hardware.lcd import FINE_STEP
from handheld.hardware.speaker import AMPLITUDES
from handheld.resources.database import LANGUAGES, SYSTEM, Language
from handheld.system.app import App, AppForm
from handheld.system.storage.preferences import Look
from handheld.ui.controls import button, button_row, caption, title_bar
from handheld.ui.form import Form
from handheld.ui.popup import popup
from handheld.ui.surface import Ui

FIRST_ROW = Rect(80, 20, 78, 13)
ROW_PITCH = 17


class PreferencesApp(App):
    @classmethod
    def label(cls, language: Language) -> str:
        return SYSTEM.text("preferences", language)

    @classmethod
    def icon(cls) -> Pixels:
        return SYSTEM.bitmap("icon-prefs")

    def first_form(self) -> Form:
        return PreferencesForm(self.system)


class PreferencesForm(AppForm):
    name = "preferences"

    def draw(self, ui: Ui) -> None:
        system = self.system
        title_bar(ui, ui.t("preferences"))
        volumes = {volume: ui.t(f"volume-{volume}") for volume in AMPLITUDES}
        numbers = system.players.numbers(system.preferences.player)
        choices: dict[str, Mapping[Any, str]] = {
            "system_sound": volumes,
            "game_sound": volumes,
            "language": {language: SYSTEM.text("language-name", language) for language in LANGUAGES},
            "look": {look: ui.t(f"look-{look}") for look in get_args(Look)},
            "auto_off_minutes": {n: ui.t("minutes", count=n) if n else ui.t("never") for n in (1, 2, 3, 0)},
            "player": {number: system.name_of(number) for number in numbers},
        }
        row = FIRST_ROW
        for setting, labels in choices.items():
            name = setting.removesuffix("_minutes").replace("_", "-")
            chosen = system.language if setting == "language" else getattr(system.preferences, setting)
            caption(ui, f"{name}-label", row.x, row.y)
            popup(ui, name, row, labels, chosen, partial(self._change, setting))
            row = row.moved(0, ROW_PITCH)
        caption(ui, "contrast-label", row.x, row.y)
        for place, (name, label, change) in enumerate((("lighter", "-", -1), ("darker", "+", 1))):
            rect = Rect(row.x + 26 * place, row.y, 22, 13)
            button(ui, name, rect, label, partial(system.adjust_contrast, change * 2 * FINE_STEP))
        button_row(ui, ("players", "players-button", lambda: system.open(PlayersDialog(system))), x=1, y=145)

    def _change(self, setting: str, value: object) -> None:
        self.system.prefer(**{setting: value})
        if setting == "system_sound":
            self.system.beep()
        elif setting == "game_sound":
            self.system.play("beep", "sys")
