"""The device as a host sees it: events and ticks go in, frames and sounds come out."""

import logging
from collections.abc import Callable
from functools import partial, wraps
from typing import Concatenate, ParamSpec

from handheld.errors import UserError
from handheld.graphics.pixels import Pixels
from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.hardware.keys import REPEAT_DELAY, REPEAT_PERIOD, STEPS, Key
from handheld.hardware.lcd import COARSE_STEP, SCREEN
from handheld.system.attendant import Attendant
from handheld.system.bounce import Bounce
from handheld.system.catalogue import BUTTON_ROMS, LAUNCHER, PREFERENCES, rom_class
from handheld.system.focus import Focus
from handheld.system.power import Power
from handheld.system.saving import SaveWatch
from handheld.system.services import System
from handheld.system.setup import Setup
from handheld.system.shell import Shell
from handheld.system.silkscreen import Silkscreen
from handheld.ui.form import Form
from handheld.ui.overlays import draw_overlays
from handheld.ui.surface import Ui

P = ParamSpec("P")
APP_KEYS = dict(zip((Key.APP1, Key.APP2, Key.APP3, Key.APP4), BUTTON_ROMS, strict=True))
STALL_TICKS = 10 * TICKS_PER_SECOND
log = logging.getLogger("handheld")


def _guarded(method: Callable[Concatenate["Device", P], None]) -> Callable[Concatenate["Device", P], None]:
    """With a person at the device, an error in a ROM restarts that ROM."""

    @wraps(method)
    def guarded(device: "Device", /, *args: P.args, **kwargs: P.kwargs) -> None:
        try:
            method(device, *args, **kwargs)
        except Exception as error:
            if not (device.system.setup.live or device.system.kiosk):
                raise
            device._recover(error)

    return guarded


class Device:
    """A host calls the event methods and `advance`, then shows `frame()` and plays `speaker.take()`."""

    def __init__(self, setup: Setup) -> None:
        if setup.rom:
            rom_class(setup.rom)
        if setup.kiosk and setup.rom == PREFERENCES:
            raise UserError("a kiosk can't start in Preferences, which its visitors may not change")
        self.system = system = System(setup)
        self.speaker = system.speaker
        self.silkscreen = Silkscreen()
        self.held: set[Key] = set()
        self.frames_drawn = 0
        self.ui = Ui(system)
        self.focus = Focus(system, self.ui)
        self.shell = Shell(system, self.ui, self.focus)
        self.ui.open_menu = self.shell.toggle_menu
        self._bounce = Bounce(system)
        self._pen_is_down = self._missed = False
        self._stale = True
        self._failures = 0  # in a row, with no frame drawn between them
        first = setup.rom or self._rom_left_open()
        self._power = Power(system, self._let_go)
        self.attendant = Attendant(system, setup.kiosk, self._power, first) if setup.kiosk else None
        self._save_watch = SaveWatch(system, self._start_afresh)
        self._launch(first)
        self.advance(0)

    # Events

    @_guarded
    def pen_down(self, x: int, y: int) -> None:
        self.pen_up()
        if self._wakes() or (self._bounce.pen_slips(x, y) and SCREEN.contains(x, y)):
            return
        self._pen_is_down, self._missed = True, False
        self.system.focus_shown = False
        self.focus.cancel()
        if not SCREEN.contains(x, y):
            self.silkscreen.pen_down(x, y)
        elif target := self.ui.target_at(x, y):
            self.focus.press(target, (x, y))
        else:
            self._missed = True

    def pen_move(self, x: int, y: int) -> None:
        if self._pen_is_down:
            self.frame()
            shown = self.ui.pressed, self.ui.lift
            self.focus.slide(x, y)
            self.silkscreen.pen_move(x, y)
            if self.silkscreen.ink:
                self.shell.writer.prepare()
            self._stale |= shown != (self.ui.pressed, self.ui.lift)

    @_guarded
    def pen_up(self) -> None:
        if not self._pen_is_down:
            return
        self._pen_is_down = False
        self._begin_event()
        if event := self.silkscreen.pen_up():
            self.shell.on_silkscreen(event)
        elif self._missed:
            self.system.forms[-1].on_miss()
        else:
            self.focus.release()
        self._run_due()

    def pen_cancel(self) -> None:
        """The host has lost the pen: lift it without acting."""
        self._pen_is_down, self._stale = False, True
        self.silkscreen.pen_up()
        self.focus.cancel()

    def key_cancel(self, key: Key) -> None:
        """The host has lost a held key: release it without acting."""
        self.focus.cancel()
        self._power.cancel()
        self.key_up(key)

    @_guarded
    def key_down(self, key: Key) -> None:
        if key in self.held:
            return
        self.held.add(key)
        system = self.system
        if self._wakes() and key not in APP_KEYS:
            return
        slipped = self._bounce.key_slips(key)
        if key in STEPS:
            self._arrow(key, system.forms[-1], REPEAT_DELAY)
        elif key in APP_KEYS:
            system.launch(APP_KEYS[key])
        elif key == Key.POWER:
            self._power.press()
        elif key == Key.SELECT and system.forms[-1].runner and not self.ui.focus_target():
            self.shell.move_on()
        elif key == Key.SELECT:
            if not slipped:
                self.focus.select()
        elif key == Key.MENU:
            self.system.focus_shown = True
            self.shell.toggle_menu()
        else:
            system.forms[-1].on_back()
        self._run_due()

    @_guarded
    def key_up(self, key: Key) -> None:
        if key not in self.held:
            return
        self.held.remove(key)
        self._begin_event()
        self.system.clock.cancel(f"repeat-{key}")
        if key == Key.SELECT:
            self.focus.release()
        elif key == Key.POWER:
            self._power.release()
        self._run_due()

    @_guarded
    def type_char(self, char: str) -> None:
        """A character from a keyboard, which acts as its Graffiti stroke would."""
        if not self._wakes():
            self.shell.on_char(char)
            self._run_due()

    @_guarded
    def turn_dial(self, notches: int) -> None:
        if not self._wakes():
            self.system.adjust_contrast(notches * COARSE_STEP)

    @_guarded
    def wake(self) -> None:
        """Someone is there, but has asked for nothing: the case was touched, or a dark panel."""
        self._wakes(only=True)

    # Time

    def due_in(self) -> int | None:
        """Ticks until the device has something to do; None while it only waits for the user."""
        runner = None if self.asleep else self.system.forms[-1].runner
        waits = (runner.wait if runner else None, self.system.clock.due_in(), self._save_watch.due_in())
        return min((wait for wait in waits if wait is not None), default=None)

    @property
    def asleep(self) -> bool:
        return self._power.asleep

    @property
    def busy(self) -> bool:
        """Whether something is under way that will end by itself."""
        return not self.asleep and self.system.forms[-1].runner is not None

    @property
    def stalled(self) -> bool:
        """Whether it has waited for a thinking ROM for so long that the ROM must be frozen."""
        return (runner := self.system.forms[-1].runner) is not None and runner.waited > STALL_TICKS

    def advance(self, ticks: int) -> None:
        while True:
            due = self.due_in()
            step = ticks if due is None else min(due, ticks)
            self.system.clock.now += step
            if not self.asleep and (runner := self.system.forms[-1].runner):
                runner.wait -= step
            self._run_due()
            ticks -= step
            if ticks == 0:
                return

    # Output

    def frame(self) -> Pixels:
        """The LCD's 160x160 values. The array is reused; `frames_drawn` grows when it is redrawn."""
        while self._stale:
            self._draw()
        return self.ui.pixels

    def close(self) -> None:
        self.system.storage.close()

    @_guarded
    def _draw(self) -> None:
        if self.asleep:
            self.ui.draw_forms([])
        else:
            self.ui.draw_forms(self.system.forms)
            draw_overlays(self.ui, shifted=self.shell.writer.shifted, unsaved=self._save_watch.shows_mark)
        self._stale, self._failures = False, 0
        self.frames_drawn += 1

    @_guarded
    def _run_due(self) -> None:
        system = self.system
        if system.clock.running("hold"):
            self.frame()  # A held target acts only while it is on screen.
        self._stale |= system.clock.fire_due()
        attracting = bool(self.attendant and self.attendant.attracting)
        while not self.asleep and (runner := (form := system.forms[-1]).runner) and runner.wait <= 0:
            system.muted = runner.skipping or attracting
            self._stale |= runner.step()
            system.muted = False
            if runner.finished and form.runner is runner:
                form.runner = None
        self._stale |= self._save_watch.run()
        self._bounce.watch()

    def _begin_event(self) -> None:
        # An event is meant for what is on screen, so the targets must be up to date.
        self.frame()
        self._stale = True

    def _wakes(self, only: bool = False) -> bool:
        """Begin an event, and say whether it is used up in ending sleep, a demo or a kiosk's idling."""
        self._begin_event()
        used_up = self._power.on_input() or only
        if self.attendant.on_input(used_up) if self.attendant else used_up:
            return True
        if any(form.is_demo for form in self.system.forms):
            self.system.close_dialogs()
            return True
        return False

    def _arrow(self, key: Key, form: Form, delay: int = REPEAT_PERIOD) -> None:
        """It repeats only on the form on which it was pressed."""
        if form is not self.system.forms[-1]:
            return
        self._begin_event()
        self.system.clock.after(delay, f"repeat-{key}", partial(self._arrow, key, form))
        if not form.on_key(key):
            self.focus.step(STEPS[key])

    def _let_go(self) -> None:
        self.focus.cancel()
        for key in STEPS:
            self.system.clock.cancel(f"repeat-{key}")

    def _start_afresh(self) -> None:
        self.system.read_preferences()
        self._launch(self.system.setup.rom or self._rom_left_open())

    def _rom_left_open(self) -> str:
        left = None if self.system.kiosk else self.system.preferences.rom
        try:
            rom_class(left or BUTTON_ROMS[0])
        except UserError:
            return LAUNCHER
        return left or BUTTON_ROMS[0]

    @_guarded
    def _launch(self, name: str) -> None:
        self.system.launch(name)

    def _recover(self, error: Exception) -> None:
        """Restart the ROM. If it fails again at once, forget a kiosk's visitor; then go to the launcher."""
        system = self.system
        log.error("%s failed and restarts: %r", system.rom_name, error, exc_info=system.kiosk)
        self._failures += 1
        if self._failures > 3:
            raise UserError(f"the launcher failed: {error!r}") from error
        if self._failures == 2 and system.kiosk:
            system.forget_visitor()
        self.focus.cancel()
        system.muted, self._stale = False, True
        self._launch(system.rom_name if self._failures < 3 else LAUNCHER)
