"""The launcher: the time, the battery, the player, and an icon for each installed ROM."""

from functools import partial

from handheld.apps.gauges import draw_battery, draw_clock
from handheld.graphics.font import LINE
from handheld.graphics.pixels import Pixels
from handheld.graphics.rect import Rect
from handheld.resources.database import SYSTEM, Language
from handheld.resources.fonts import font
from handheld.system.app import App, AppForm, AppServices
from handheld.system.catalogue import LAUNCHER, PREFERENCES, Listing
from handheld.ui.alert import Alert
from handheld.ui.controls import scroll_arrows
from handheld.ui.form import Action, Form
from handheld.ui.graffiti_card import GraffitiCard
from handheld.ui.surface import Target, Ui

COLUMNS, ROWS = 2, 3
CELL = Rect(2, 20, 78, 41)


class Launcher(App):
    @classmethod
    def label(cls, language: Language) -> str:
        return SYSTEM.text("launcher", language)

    def first_form(self) -> Form:
        return LauncherForm(self.system)


class LauncherForm(AppForm):
    name = "launcher"

    def __init__(self, system: AppServices) -> None:
        super().__init__(system)
        hidden = (LAUNCHER, PREFERENCES) if system.kiosk else (LAUNCHER,)
        self._roms = [rom for rom in system.listings() if rom.name not in hidden]
        self._last_page = len(self._roms) // (COLUMNS * ROWS)
        self._page = 0

    def draw(self, ui: Ui) -> None:
        system = self.system
        draw_clock(ui, system.time_of_day())
        draw_battery(ui, system.battery())
        ui.text(system.player_name(), Rect(98, 0, 61, 13), "right")
        entries = [self._entry(rom) for rom in self._roms]
        entries.append(
            ("rom-graffiti", ui.t("graffiti"), system.bitmap("icon-graffiti"), self._open_graffiti)
        )
        first = self._page * COLUMNS * ROWS
        for place, (name, label, icon, action) in enumerate(entries[first : first + COLUMNS * ROWS]):
            cell = CELL.moved(place % COLUMNS * CELL.w, place // COLUMNS * CELL.h)
            ui.overlay(icon, cell.centre[0] - icon.shape[1] // 2, cell.y + 3)
            ui.text(_shortened(label, cell.w - 4), Rect(cell.x, cell.y + 27, cell.w, LINE), "centre")
            ui.add(Target(name, cell, action))
        ui.text(ui.t("launcher-tip"), Rect(2, 147, 140, LINE))
        scroll_arrows(ui, 146, 143, (self._page > 0, self._page < self._last_page), self.on_up_down)

    def on_up_down(self, direction: int) -> bool:
        self._page = min(max(self._page + direction, 0), self._last_page)
        return self._last_page > 0

    def _entry(self, rom: Listing) -> tuple[str, str, Pixels, Action]:
        """Its target's name, its label, its icon and what a tap does."""
        system, label = self.system, rom.labels[self.system.language]
        if rom.fault:
            return (
                f"broken-{rom.name}",
                system.text("broken", name=label),
                rom.icon,
                partial(self._explain, rom),
            )
        return f"rom-{rom.name}", label, rom.icon, partial(system.launch, rom.name)

    def _explain(self, rom: Listing) -> None:
        system, again = self.system, ("try-again", partial(self.system.try_again, rom.name))
        message = system.text("rom-broken", name=rom.name, cause=rom.fault)
        system.open(Alert(system, system.text("launcher"), message, icon="warning", agree=again))

    def _open_graffiti(self) -> None:
        self.system.open(GraffitiCard(self.system))


def _shortened(label: str, width: int) -> str:
    """Another package may give its ROM a name of any length."""
    while font("regular").width(label) > width:
        label = label.removesuffix("...")[:-1] + "..."
    return label
