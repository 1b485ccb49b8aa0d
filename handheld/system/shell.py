"""What the device does for every ROM: soft buttons, its own menu and characters."""

from functools import partial

from handheld.graffiti.recogniser import Writer
from handheld.graffiti.strokes import BACKSPACE, COMMAND, RETURN
from handheld.system.catalogue import LAUNCHER, PREFERENCES
from handheld.system.focus import Focus
from handheld.system.services import System
from handheld.system.silkscreen import Stroke
from handheld.ui.graffiti_card import GraffitiCard
from handheld.ui.help import show_help
from handheld.ui.keyboard import Keyboard
from handheld.ui.menu import Item, Menu, MenuBar, item_with_shortcut
from handheld.ui.surface import Ui

COMMAND_TICKS = 240


class Shell:
    def __init__(self, system: System, ui: Ui, focus: Focus) -> None:
        self._system, self._ui, self._focus = system, ui, focus
        self.writer = Writer()
        self.last_char: str | None = None

    def on_silkscreen(self, event: str | Stroke) -> None:
        system = self._system
        if isinstance(event, Stroke):
            if (reading := self.writer.write(event.points, event.digits)) and (char := reading.char):
                self.on_char(char)
            return
        if event == "tap":
            self.move_on()
            return
        system.beep("click")
        if event == "applications":
            system.launch(LAUNCHER)
        elif event == "menu":
            self.toggle_menu()
        elif event in ("calculator", "find"):
            system.close_dialogs()
            (system.rom.hint if event == "find" else system.rom.score_sheet)()
        elif isinstance(keyboard := system.forms[-1], Keyboard):
            keyboard.digits = event == "123"
        else:
            system.open(Keyboard(system, system.forms[-1], digits=event == "123"))

    def on_char(self, char: str) -> None:
        system, form = self._system, self._system.forms[-1]
        self.last_char = char
        if char == COMMAND:
            system.clock.after(COMMAND_TICKS, "command")
        elif system.clock.running("command"):
            system.clock.cancel("command")
            self._run_shortcut(char)
        elif char == RETURN and (default := self._ui.default_target()):
            self._focus.act(default)
        elif form.field:
            form.field.type(char)
        elif char == " ":
            self.move_on()
        else:
            form.on_char(char.lower())

    def move_on(self) -> None:
        """Skip an animation or close a notice. This never decides a move."""
        form = self._system.forms[-1]
        if form.runner:
            form.runner.skip()
        elif form.is_notice() and (ok := self._ui.target_named("ok")):
            self._focus.act(ok)

    def toggle_menu(self) -> None:
        system = self._system
        if isinstance(system.forms[-1], MenuBar):
            system.forms[-1].close()
        else:
            system.open(MenuBar(system, self._menus()))

    def _run_shortcut(self, char: str) -> None:
        if item := item_with_shortcut(self._menus(), char.lower()):
            item.run(self._system)
        elif char != BACKSPACE:
            self._system.beep()

    def _menus(self) -> list[Menu]:
        system = self._system
        lit = system.preferences.backlight
        items = [
            Item("launcher", partial(system.launch, LAUNCHER), "a"),
            *([] if system.kiosk else [Item("preferences", partial(system.launch, PREFERENCES), "r")]),
            Item("backlight", partial(system.prefer, backlight=not lit), "b", checked=lit),
            Item("graffiti", lambda: system.open(GraffitiCard(system)), "g"),
            Item("buttons", partial(show_help, system, "buttons", "buttons-help")),
            *([] if system.kiosk else [Item("keys", partial(show_help, system, "keys", "keys-help"))]),
        ]
        return [*system.rom.menus(), Menu("device-menu", items)]
