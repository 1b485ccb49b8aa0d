"""The buttons at the foot of a card game's title."""

from handheld.graphics.rect import Rect
from handheld.ui.controls import BUTTON_HEIGHT, button, button_row, language_button
from handheld.ui.form import Action
from handheld.ui.surface import Ui

BUTTONS_Y = 145


def title_buttons(ui: Ui, start: Action, resume: Action | None, explain: Action) -> None:
    """`resume` is None unless a game is unfinished."""
    buttons = [("start", "start", start), *([("resume", "resume", resume)] if resume else [])]
    x = button_row(ui, *buttons, x=1, y=BUTTONS_Y, default=buttons[-1][0])
    button(ui, "rules", Rect(x, BUTTONS_Y, 15, BUTTON_HEIGHT), "?", explain)
    language_button(ui, BUTTONS_Y)
