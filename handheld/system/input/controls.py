"""The pen and the keys. Only a whole gesture acts: begun and ended on one screen, with no other between."""

from collections.abc import Callable
from functools import partial

from handheld.hardware.keys import REPEAT_DELAY, REPEAT_PERIOD, STEPS, Key
from handheld.hardware.lcd import SCREEN
from handheld.system.catalogue import button_roms
from handheld.system.input.commands import Commands
from handheld.system.input.focus import Focus
from handheld.system.input.power import Power
from handheld.system.input.silkscreen import TAP, Silkscreen, Stroke
from handheld.system.input.slips import SlipGuard
from handheld.system.machine import Machine
from handheld.system.running import RunningRom
from handheld.ui.form import Form
from handheld.ui.surface import Ui

APP_KEYS = (Key.APP1, Key.APP2, Key.APP3, Key.APP4)


class Controls:
    def __init__(
        self, machine: Machine, running: RunningRom, ui: Ui, power: Power, redraw: Callable[[], object]
    ) -> None:
        self._machine, self._running, self._ui, self._power, self._redraw = (
            machine,
            running,
            ui,
            power,
            redraw,
        )
        self.held: set[Key] = set()
        self.pen_is_down = False
        self.silkscreen = Silkscreen()
        self.slips = SlipGuard(machine)
        self._focus = Focus(machine, ui)
        self.commands = Commands(machine, running, ui, self._focus, self.slips)
        self._missed = False  # the pen came down on the screen, but on no target
        self._scene_at_pen_down = 0

    def watch_screen(self) -> bool:
        """Let go of whatever was pressed on a screen that has gone, and say whether there was any."""
        if not self.slips.watch():
            return False
        was_pressed = self._ui.pressed is not None
        self._focus.cancel()
        return was_pressed

    def let_go(self) -> None:
        self.pen_cancel()
        self._focus.cancel()
        for key in STEPS:
            self._machine.clock.cancel(f"repeat-{key}")

    def pen_down(self, x: int, y: int) -> None:
        if self.slips.pen_slips(x, y):
            return
        self.pen_is_down, self._missed, self._scene_at_pen_down = True, False, self.slips.scenes
        self._machine.focus_shown = False
        self._focus.cancel()
        if not SCREEN.contains(x, y):
            self.silkscreen.pen_down(x, y)
        elif target := self._ui.target_at(x, y):
            self._focus.press(target, (x, y))
        else:
            self._missed = True

    def pen_move(self, x: int, y: int) -> bool:
        """Whether the screen has changed."""
        if not self.pen_is_down:
            return False
        shown = self._ui.pressed, self._ui.lift
        self._focus.slide(x, y)
        self.silkscreen.pen_move(x, y)
        if self.silkscreen.ink:
            self.commands.writer.prepare()
        return shown != (self._ui.pressed, self._ui.lift)

    def pen_up(self) -> None:
        self.pen_is_down = False
        event, is_same_screen = self.silkscreen.pen_up(), self.slips.scenes == self._scene_at_pen_down
        if isinstance(event, Stroke):
            (self.commands.on_stroke(event) if is_same_screen else self.commands.refuse_stroke())
        elif event and event != TAP:
            self.commands.on_printed_button(event)
        elif not is_same_screen:
            self._focus.cancel()
        elif event:
            self.commands.move_on()
        elif self._missed:
            self._machine.front.on_miss()
        else:
            self._focus.release()

    def pen_cancel(self) -> None:
        if self.pen_is_down:
            self.pen_is_down = False
            self.silkscreen.pen_up()
            self._focus.cancel()

    def key_down(self, key: Key) -> None:
        front = self._machine.front
        self._interrupt()
        slipped = self.slips.key_slips(key)
        if key in STEPS:
            self._arrow(key, front, REPEAT_DELAY)
        elif key in APP_KEYS:
            self._running.launch(button_roms()[APP_KEYS.index(key)])
        elif key == Key.POWER:
            self._power.press()
        elif key == Key.SELECT and front.runner and not self._ui.focus_target():
            self.commands.move_on()
        elif key == Key.SELECT:
            if not slipped:
                self._focus.select()
        elif key == Key.MENU:
            self._machine.focus_shown = True
            self.commands.toggle_menu()
        else:
            front.on_back()

    def key_up(self, key: Key) -> None:
        self._machine.clock.cancel(f"repeat-{key}")
        if key == Key.SELECT and not self.pen_is_down:
            self._focus.release()
        elif key == Key.POWER:
            self._power.release()

    def key_cancel(self, key: Key) -> None:
        if key == Key.SELECT and not self.pen_is_down:
            self._focus.cancel()
        elif key == Key.POWER:
            self._power.cancel()

    def type_char(self, char: str) -> None:
        self._interrupt()
        # In a name, a doubled letter is meant.
        if not self.slips.key_slips(char) or self._machine.front.field:
            self.commands.on_char(char)

    def _interrupt(self) -> None:
        """Other input has come in the middle of a press, which then can't be what is meant."""
        self.pen_cancel()
        self._focus.cancel()

    def _arrow(self, key: Key, form: Form, delay: int = REPEAT_PERIOD) -> None:
        """It repeats only on the form on which it was pressed, and not under a press."""
        if form is not self._machine.front or self._ui.pressed:
            return
        self._redraw()
        self._machine.clock.after(delay, f"repeat-{key}", partial(self._arrow, key, form))
        if not form.on_key(key):
            self._focus.step(STEPS[key])
