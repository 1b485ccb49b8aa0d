"""A one-line field for a name, and the dialog that asks for one."""

from collections.abc import Callable

from handheld.graffiti.strokes import BACKSPACE
from handheld.graphics.font import LINE
from handheld.graphics.pixels import BLACK, LIGHT
from handheld.graphics.rect import Rect
from handheld.resources.fonts import font
from handheld.ui.controls import button_row, dialog
from handheld.ui.form import Form
from handheld.ui.keyboard import Keyboard
from handheld.ui.names import INITIALS, LONGEST_NAME
from handheld.ui.services import System
from handheld.ui.surface import Target, Ui

NAME_WIDTH = 56  # so that any name fits a column of the high scores


class TextField:
    """It opens with its text selected, so that writing replaces it."""

    def __init__(self, system: System, text: str, on_change: Callable[[str], object] | None = None) -> None:
        self.text = text
        self.selected = bool(text)
        self.initials = system.names == "initials"
        self._system, self._on_change = system, on_change

    def type(self, char: str) -> None:
        kept = "" if self.selected else self.text
        text = kept[:-1] if char == BACKSPACE else kept + (char.upper() if self.initials else char)
        if (
            (self.initials and not INITIALS.fullmatch(text))
            or len(text) > LONGEST_NAME
            or not font("regular").has(text)
            or font("regular").width(text) > NAME_WIDTH
        ):
            self._system.beep()
            return
        self.text, self.selected = text, False
        if self._on_change:
            self._on_change(text)

    def draw(self, ui: Ui, room: Rect) -> None:
        ui.dots(room.x, room.bottom - 1, room.w)
        ink = ui.text(self.text, Rect(room.x + 1, room.y, room.w - 1, LINE))
        if self.selected:
            ui.tint(Rect(room.x, room.y, ink.w + 2, LINE), LIGHT)
        else:
            ui.fill(Rect(ink.right + 1, room.y, 1, LINE - 1), BLACK)


class NameDialog(Form):
    """`on_change` hears each edit, for a name that must survive a power cut; `on_done` hears the last."""

    name = "name"
    opaque = False

    def __init__(
        self,
        system: System,
        title: str,
        text: str,
        on_done: Callable[[str], object],
        on_change: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(system)
        self._title, self._on_done, self._can_cancel = title, on_done, on_change is None
        self._name = self.field = TextField(system, text, on_change)

    def draw(self, ui: Ui) -> None:
        room = dialog(ui, self._title, 86)
        ui.paragraph(ui.t("initials-prompt" if self._name.initials else "name-prompt"), room.moved(0, 2))
        label = ui.text(ui.t("name-label"), Rect(room.x, room.y + 32, 40, LINE), face="bold")
        line = Rect(label.right + 5, label.y, 90, LINE + 1)
        self._name.draw(ui, line)
        ui.add(Target("name-field", line.grown(2), self._open_keyboard))
        x = button_row(ui, ("ok", "ok", self._finish), ("keyboard", "keyboard", self._open_keyboard))
        if self._can_cancel:
            button_row(ui, ("cancel", "cancel", self.close), x=x)

    def on_back(self) -> None:
        (self.close if self._can_cancel else self._finish)()

    def _open_keyboard(self) -> None:
        self.system.open(Keyboard(self.system, self))

    def _finish(self) -> None:
        self.close()
        self._on_done(self._name.text.strip())
