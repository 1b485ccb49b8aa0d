"""The dialog in which players are picked, added, renamed and erased."""

from functools import partial

from handheld.graphics.rect import Rect
from handheld.system.app import AppForm
from handheld.system.storage.preferences import MAX_PLAYERS
from handheld.ui.alert import confirm, notify
from handheld.ui.controls import button_row, dialog
from handheld.ui.field import NameDialog
from handheld.ui.surface import Target, Ui

ROW = 13


class PlayersDialog(AppForm):
    name = "players"

    def draw(self, ui: Ui) -> None:
        system = self.system
        room = dialog(ui, ui.t("players"))
        top = ui.paragraph(ui.t("players-note"), room) + 3
        ui.box(Rect(room.x, top, room.w, MAX_PLAYERS * ROW + 2))
        for place, number in enumerate(self._numbers):
            row = Rect(room.x + 1, top + 1 + place * ROW, room.w - 2, ROW)
            ui.text(system.name_of(number), Rect(row.x + 3, row.y, row.w - 3, ROW))
            if number == system.preferences.player:
                ui.invert(row)
            ui.add(Target(f"player-{number}", row, partial(system.prefer, player=number)))
        edits = (
            ("new", "new", self._add),
            ("rename", "rename", self._rename),
            ("erase", "erase", self._ask_erase),
        )
        button_row(ui, *edits, y=top + MAX_PLAYERS * ROW + 7)
        button_row(ui, ("ok", "done", self.close))

    @property
    def _numbers(self) -> list[int]:
        return self.system.players.numbers(self.system.preferences.player)

    def _add(self) -> None:
        system, taken = self.system, self._numbers
        free = [number for number in range(1, MAX_PLAYERS + 1) if number not in taken]
        if not free:
            notify(system, "players", "players-full")
            return

        def add(name: str) -> None:
            # The current player may have stored nothing yet, and would drop out of the list.
            current = system.preferences.player
            system.players.rename(current, system.players.name(current))
            system.players.rename(free[0], name)
            system.prefer(player=free[0])

        system.open(NameDialog(system, system.text("new-player"), "", add))

    def _rename(self) -> None:
        system, number = self.system, self.system.preferences.player
        rename = partial(system.players.rename, number)
        system.open(NameDialog(system, system.text("rename"), system.players.name(number), rename))

    def _ask_erase(self) -> None:
        confirm(self.system, "erase", "erase-player", self._erase, name=self.system.player_name())

    def _erase(self) -> None:
        number = self.system.preferences.player
        others = [other for other in self._numbers if other != number]
        self.system.players.erase(number)
        self.system.prefer(player=others[0] if others else 1)
