"""The launcher: an icon for each installed ROM."""

from functools import partial

from handheld.graphics.font import LINE
from handheld.graphics.pixels import Pixels
from handheld.graphics.rect import Rect
from handheld.resources.fonts import font
from handheld.system.catalogue import LAUNCHER, PREFERENCES, working_roms
from handheld.system.rom import Rom
from handheld.system.services import System
from handheld.ui.controls import scroll_arrows, title_bar
from handheld.ui.form import Action, Form
from handheld.ui.graffiti_card import GraffitiCard
from handheld.ui.surface import Target, Ui

COLUMNS, ROWS = 2, 3
CELL = Rect(2, 20, 78, 41)


class Launcher(Rom):
    def first_form(self) -> Form:
        return LauncherForm(self.system)


class LauncherForm(Form):
    name = "launcher"

    def __init__(self, system: System) -> None:
        super().__init__(system)
        hidden = (LAUNCHER, PREFERENCES) if system.kiosk else (LAUNCHER,)
        self._roms = {name: rom for name, rom in working_roms().items() if name not in hidden}
        self._last_page = len(self._roms) // (COLUMNS * ROWS)
        self._page = 0

    def draw(self, ui: Ui) -> None:
        system = self.system
        title_bar(ui, ui.t("launcher"))
        ui.text(system.player_name(), Rect(98, 0, 61, 13), "right")
        entries: list[tuple[str, str, Pixels, Action]] = [
            (name, rom.label(system.language), rom.icon(), partial(system.launch, name))
            for name, rom in self._roms.items()
        ]
        entries.append(("graffiti", ui.t("graffiti"), system.bitmap("icon-graffiti"), self._open_graffiti))
        first = self._page * COLUMNS * ROWS
        for place, (name, label, icon, action) in enumerate(entries[first : first + COLUMNS * ROWS]):
            cell = CELL.moved(place % COLUMNS * CELL.w, place // COLUMNS * CELL.h)
            ui.overlay(icon, cell.centre[0] - icon.shape[1] // 2, cell.y + 3)
            ui.text(_shortened(label, cell.w - 4), Rect(cell.x, cell.y + 27, cell.w, LINE), "centre")
            ui.add(Target(f"rom-{name}", cell, action))
        ui.text(ui.t("launcher-tip"), Rect(2, 147, 140, LINE))
        scroll_arrows(ui, 146, 143, (self._page > 0, self._page < self._last_page), self.on_up_down)

    def on_up_down(self, direction: int) -> bool:
        self._page = min(max(self._page + direction, 0), self._last_page)
        return self._last_page > 0

    def _open_graffiti(self) -> None:
        self.system.open(GraffitiCard(self.system))


def _shortened(label: str, width: int) -> str:
    """Another package may give its ROM a name of any length."""
    while font("regular").width(label) > width:
        label = label.removesuffix("...")[:-1] + "..."
    return label
