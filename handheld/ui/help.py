"""Scrolling pages of text and pictures."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from handheld.graphics.font import LINE
from handheld.graphics.rect import Rect
from handheld.resources.fonts import FontName, font
from handheld.ui.controls import BUTTON_ROW, button_row, dialog, scroll_arrows
from handheld.ui.form import Action, Form
from handheld.ui.services import System
from handheld.ui.surface import Ui

PAGE_WIDTH, PAGE_HEIGHT = 150, 127


class Row(NamedTuple):
    """A strip of a page that is shown whole or not at all."""

    height: int
    draw: Callable[[Ui, Rect], object]
    keeps_with_next: bool = False


def gap(height: int = 4) -> Row:
    return Row(height, lambda ui, room: None)


def together(rows: Sequence[Row]) -> Row:
    """Rows that no page break parts."""

    def draw(ui: Ui, room: Rect) -> None:
        y = room.y
        for row in rows:
            row.draw(ui, Rect(room.x, y, room.w, row.height))
            y += row.height

    return Row(sum(row.height for row in rows), draw)


def pair_row(left: str, right: str, face: FontName = "regular") -> Row:
    """One text at each end of a line."""

    def draw(ui: Ui, room: Rect) -> None:
        ui.text(left, room, face=face)
        ui.text(right, room, "right")

    return Row(LINE, draw)


def text_rows(text: str) -> list[Row]:
    """Wrapped text. A line that starts with "# " is a heading, and "left | right" is a pair."""
    rows = []
    for paragraph in text.strip("\n").split("\n"):
        if not paragraph:
            rows.append(gap())
        elif " | " in paragraph:
            left, right = paragraph.split(" | ")
            rows.append(pair_row(left, right))
        else:
            heading = paragraph.startswith("# ")
            face: FontName = "bold" if heading else "regular"
            lines = font(face).wrap(paragraph.removeprefix("# "), PAGE_WIDTH)
            for place, line in enumerate(lines):
                # No page begins with the last scrap of a paragraph.
                keeps = heading or place == len(lines) - 2
                # A Japanese page ends only where a sentence does.
                keeps |= paragraph.endswith("。") and not line.endswith("。")
                rows.append(Row(LINE + heading, partial(_draw_line, line, face), keeps_with_next=keeps))
    return rows


def _draw_line(line: str, face: FontName, ui: Ui, room: Rect) -> None:
    ink = ui.text(line, room, face=face)
    if face == "bold":
        ui.dots(ink.right + 3, room.y + 6, room.right - ink.right - 3)


class Pages(Form):
    name = "help"

    def __init__(
        self, system: System, title: str, rows: Sequence[Row], *more_buttons: tuple[str, str, Action]
    ) -> None:
        super().__init__(system)
        self._title, self._more_buttons = title, more_buttons
        self._pages = _paginate(rows)
        self._page = 0

    def draw(self, ui: Ui) -> None:
        room = dialog(ui, self._title)
        button_row(ui, ("ok", "done", self.close), *self._more_buttons)
        if (count := len(self._pages)) > 1:
            ui.text(f"{self._page + 1}/{count}", Rect(112, BUTTON_ROW + 1, 26, 12), "right")
        scroll_arrows(ui, 143, BUTTON_ROW - 1, (self._page > 0, self._page < count - 1), self.on_up_down)
        together(self._pages[self._page]).draw(ui, room)

    def is_notice(self) -> bool:
        return True

    def on_up_down(self, direction: int) -> bool:
        self._page = min(max(self._page + direction, 0), len(self._pages) - 1)
        return True


def show_help(system: System, title: str, text: str, **fields: object) -> None:
    """Open pages of text. `title` and `text` name messages."""
    system.open(Pages(system, system.text(title), text_rows(system.text(text, **fields))))


def _paginate(rows: Sequence[Row]) -> list[list[Row]]:
    pages: list[list[Row]] = [[]]
    for row in rows:
        page = pages[-1]
        if sum(kept.height for kept in page) + row.height > PAGE_HEIGHT:
            cut = len(page)
            while cut and page[cut - 1].keeps_with_next:
                cut -= 1
            cut = cut or len(page)
            pages[-1:] = page[:cut], page[cut:]
        # A gap has no place at the top of a page.
        if pages[-1] or row.height >= LINE:
            pages[-1].append(row)
    return [page for page in pages if page] or [[]]
