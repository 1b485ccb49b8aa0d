"""The on-screen keyboard."""

from functools import partial

from handheld.graffiti.strokes import BACKSPACE
from handheld.graphics.font import LINE
from handheld.graphics.pixels import BLACK, WHITE
from handheld.graphics.rect import Rect
from handheld.ui.controls import BUTTON_HEIGHT, BUTTON_ROW, button_row, dialog, push_buttons
from handheld.ui.form import Action, Form
from handheld.ui.services import System
from handheld.ui.surface import Target, Ui

LETTER_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
DIGIT_ROWS = ("1234567890", "-+.,'&!?@", "()/:*_=")
KEY_WIDTH, KEY_HEIGHT = 15, 15


class Keyboard(Form):
    """It edits its owner's field. An owner with no field gets one character, as if it were written."""

    name = "keyboard"
    opaque = False

    def __init__(self, system: System, owner: Form, digits: bool = False) -> None:
        super().__init__(system)
        self.digits = digits
        self.field = owner.field
        self._owner = owner
        self._shifted = bool(
            self.field and (self.field.selected or self.field.initials or not self.field.text)
        )
        self.focus = f"key-{self._rows[0][0]}"

    @property
    def _rows(self) -> tuple[str, ...]:
        return DIGIT_ROWS if self.digits else LETTER_ROWS

    def draw(self, ui: Ui) -> None:
        room = dialog(ui, ui.t("keyboard"), 113)
        line = Rect(room.x, room.y + 2, room.w, LINE + 1)
        if self.field:
            self.field.draw(ui, line)
        else:
            ui.text(ui.t("one-key"), line)
        for place, row in enumerate(self._rows):
            x, y = 4 + (0, 7, 22)[place], room.y + 17 + place * KEY_HEIGHT
            if place == 2:
                shift = self._key(ui, "shift", Rect(4, y, 23, KEY_HEIGHT + 1), self._toggle_shift)
                ui.fill(shift, BLACK if self._shifted else WHITE)
                ui.icon("shift", shift.x + 7, shift.y + 2, WHITE if self._shifted else BLACK)
            for char in row:
                face = self._key(
                    ui, char, Rect(x, y, KEY_WIDTH + 1, KEY_HEIGHT + 1), partial(self._type, char)
                )
                ui.text(char.upper() if self._shifted else char, face, "centre")
                x += KEY_WIDTH
        rubout = self._key(ui, "backspace", Rect(x, y, 24, KEY_HEIGHT + 1), partial(self._type, BACKSPACE))
        ui.icon("backspace", rubout.x + 6, rubout.y + 4)
        space = self._key(ui, "space", Rect(41, y + KEY_HEIGHT, 76, KEY_HEIGHT + 1), partial(self._type, " "))
        ui.text(ui.t("space"), space, "centre")
        button_row(ui, ("ok", "done", self.close))
        layout = Rect(103, BUTTON_ROW, 52, BUTTON_HEIGHT - 1)
        labels = {"abc": "abc", "123": "123"}
        push_buttons(ui, "layout", layout, labels, "123" if self.digits else "abc", self._set_layout)

    def on_up_down(self, direction: int) -> bool:
        rows = [*([f"key-{char}" for char in row] for row in self._rows), ["key-space"], ["ok"]]
        place = next((place for place, row in enumerate(rows) if self.focus in row), 2)
        column = rows[place].index(self.focus) if self.focus in rows[place] else 0
        row = rows[(place + direction) % len(rows)]
        self.focus = row[min(column, len(row) - 1)]
        self.system.show_focus()
        return True

    def on_char(self, char: str) -> None:
        self._type(char)

    def target_for(self, char: str) -> str | None:
        self.digits = char in "".join(DIGIT_ROWS)
        return f"key-{char}"

    def _key(self, ui: Ui, name: str, rect: Rect, action: Action) -> Rect:
        ui.box(rect)
        ui.add(Target(f"key-{name}", rect, action, mark="invert", look=rect.grown(-1)))
        return rect.grown(-1)

    def _type(self, char: str) -> None:
        if self.field:
            self.field.type(char.upper() if self._shifted else char)
            self._shifted = self.field.initials
        else:
            self.close()
            self._owner.on_char(char)

    def _toggle_shift(self) -> None:
        self._shifted = not self._shifted

    def _set_layout(self, layout: str) -> None:
        self.digits = layout == "123"
