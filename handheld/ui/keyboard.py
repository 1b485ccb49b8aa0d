"""The on-screen keyboard."""

from functools import partial

from handheld.graffiti.strokes import BACKSPACE
from handheld.graphics.font import LINE
from handheld.graphics.pixels import BLACK, LIGHT, WHITE
from handheld.graphics.rect import Rect
from handheld.hardware.lcd import SCREEN
from handheld.resources.fonts import font
from handheld.ui.controls import BUTTON_HEIGHT, BUTTON_ROW, button_row, dialog, push_buttons
from handheld.ui.form import Form
from handheld.ui.key_pages import DAKUTEN, GAP, HANDAKUTEN, PAGES, SHIFT, SPACE, KeyCap, Page, Use, key_caps
from handheld.ui.names import capital
from handheld.ui.services import System
from handheld.ui.surface import Target, Ui

LEFT, BOTTOM = 4, BUTTON_ROW - 4  # of the keys
HEADING = 30  # the height of the title and the field
TAB_WIDTH = 22
KEY_NAMES = {
    SHIFT: "shift",
    BACKSPACE: "backspace",
    SPACE: "space",
    DAKUTEN: "dakuten",
    HANDAKUTEN: "handakuten",
}
TAB_LABELS: dict[Page, str] = {"abc": "abc", "123": "123", "hiragana": "かな", "katakana": "カナ"}


class Keyboard(Form):
    """It edits its owner's field. An owner with no field gets one character, as if it were written."""

    name = "keyboard"
    opaque = False

    def __init__(self, system: System, owner: Form, page: Page = "abc") -> None:
        super().__init__(system)
        self.field = field = owner.field
        self._owner = owner
        self._use: Use = "stroke" if not field else "initials" if field.initials else "name"
        self._shift: bool | None = None  # as the Shift key has set it, for one character
        self._page: Page = "abc"
        self.turn_to(page)
        self.focus = _name_of(self._caps[0])

    @property
    def _shifted(self) -> bool:
        """Left to itself, a name begins with a capital."""
        field = self.field
        is_due = bool(field and (field.selected or field.initials or not field.text))
        return is_due if self._shift is None else self._shift

    @property
    def _caps(self) -> list[KeyCap]:
        return key_caps(self._page, self._use, LEFT, BOTTOM)

    @property
    def _tabs(self) -> Rect:
        width = max(len(PAGES[self._use]) * TAB_WIDTH, 52)
        return Rect(SCREEN.w - 4 - width, BUTTON_ROW, width, BUTTON_HEIGHT - 1)

    def turn_to(self, page: Page) -> None:
        """A page that is of no use here is not shown."""
        if page in PAGES[self._use]:
            self._page = page

    def draw(self, ui: Ui) -> None:
        caps = self._caps
        # A form behind that shows only a sliver of itself looks broken.
        top = caps[0].rect.y - HEADING
        room = dialog(ui, ui.t("keyboard"), SCREEN.h - top if top > LINE else SCREEN.h)
        line = Rect(room.x, caps[0].rect.y - LINE - 3, room.w, LINE + 1)
        if self.field:
            self.field.draw(ui, line)
        else:
            ui.text(ui.t("one-key"), line)
        for cap in caps:
            self._draw_key(ui, cap)
        button_row(ui, ("ok", "done", self.close))
        labels = {page: TAB_LABELS.get(page) or ui.t("keys-intl") for page in PAGES[self._use]}
        push_buttons(ui, "layout", self._tabs, labels, self._page, self.turn_to)

    def on_up_down(self, direction: int) -> bool:
        """To the nearest key of the next row. Done and the tabs are a row too."""
        pages, tabs = PAGES[self._use], self._tabs
        places = {_name_of(cap): cap.rect.centre for cap in self._caps if cap.char != GAP}
        places["ok"] = (24, tabs.y)
        for place, page in enumerate(pages):
            places[f"layout-{page}"] = (tabs.x + tabs.w * (2 * place + 1) // (2 * len(pages)), tabs.y)
        x, y = places.get(self.focus or "ok", places["ok"])
        rows = sorted({row for _, row in places.values()})
        row = rows[(rows.index(y) + direction) % len(rows)]
        self.focus = min((abs(at[0] - x), name) for name, at in places.items() if at[1] == row)[1]
        self.system.show_focus()
        return True

    def on_char(self, char: str) -> None:
        self._press(char)

    def target_for(self, char: str) -> str | None:
        self.turn_to("123" if char.isdigit() else "abc")
        return f"key-{char}"

    def _draw_key(self, ui: Ui, cap: KeyCap) -> None:
        char, face = cap.char, cap.rect.grown(-1)
        is_down = char == SHIFT and self._shifted
        ui.box(cap.rect, LIGHT if char == GAP else BLACK if is_down else WHITE)
        if char == GAP:
            return
        ui.add(Target(_name_of(cap), cap.rect, partial(self._press, char), mark="invert", look=face))
        if char == SPACE and font("regular").width(ui.t("space")) < face.w:
            ui.text(ui.t("space"), face, "centre")
        elif char in KEY_NAMES:
            height, width = ui.system.bitmap(icon := KEY_NAMES[char]).shape
            x, y = face.x + (face.w - width + 1) // 2, face.y + (face.h - height) // 2
            ui.icon(icon, x, y, WHITE if is_down else BLACK)
        else:
            label = self._typed_by(char)
            # An accent on the top row of a glyph would run into the frame of a low key.
            is_tall = bool(font("regular").render(label)[0].any())
            ui.text(label, face.moved(0, is_tall), "centre")

    def _typed_by(self, char: str) -> str:
        if not self._shifted:
            return char
        # The capital of a dotless i is on the page of plain letters already, and the dotted one is not.
        return "İ" if char == "ı" else capital(char)

    def _press(self, char: str) -> None:
        if not self.field:
            self.close()
            self._owner.on_char(char)
        elif char == SHIFT:
            self._shift = not self._shifted
        else:
            self.field.type(self._typed_by(char))
            self._shift = None


def _name_of(cap: KeyCap) -> str:
    return f"key-{KEY_NAMES.get(cap.char, cap.char)}"
