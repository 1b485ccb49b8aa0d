"""Working the targets on screen, by pen or by keys: highlight on the way down, act on the way up."""

from handheld.hardware.keys import REPEAT_DELAY, REPEAT_PERIOD
from handheld.system.services import System
from handheld.ui.form import Form
from handheld.ui.surface import Target, Ui

HOLD_TICKS = 60


class Focus:
    def __init__(self, system: System, ui: Ui) -> None:
        self._system, self._ui = system, ui
        self._down_on: tuple[Form, str] | None = None

    def press(self, target: Target) -> None:
        self._down_on = (self._system.forms[-1], target.name)
        self._ui.pressed = target.name
        if target.repeats:
            self._repeat(REPEAT_DELAY)
        elif target.hold:
            self._system.clock.after(HOLD_TICKS, "hold", self._hold)

    def slide(self, x: int, y: int) -> None:
        target = self._held_target()
        self._ui.pressed = target.name if target and target.rect.contains(x, y) else None

    def release(self) -> None:
        target = self._held_target() if self._ui.pressed else None
        self.cancel()
        if target and not target.repeats:
            if target.action:
                self.act(target)
            elif target.hold and self._system.focus_shown:
                target.hold()
            else:
                self._system.forms[-1].on_miss()

    def cancel(self) -> None:
        self._down_on = self._ui.pressed = None
        self._system.clock.cancel("hold")

    def act(self, target: Target) -> None:
        if target.clicks:
            self._system.beep("click")
        if target.action:
            target.action()

    def step(self, direction: int) -> None:
        """Move the focus mark. The first key press only shows it."""
        ui = self._ui
        ring = ui.focus_ring()
        if self._system.focus_shown and (current := ui.focus_target()):
            self._system.forms[-1].focus = ring[(ring.index(current) + direction) % len(ring)].name
        self._system.focus_shown = True

    def select(self) -> None:
        """With no mark on screen, Select works the form's default button, or else shows the mark."""
        ui = self._ui
        target = ui.focus_target() if self._system.focus_shown else ui.default_target()
        self._system.focus_shown = True
        if target:
            self.press(target)

    def _held_target(self) -> Target | None:
        """The target that was pressed, if it is still there."""
        if self._down_on is None or self._down_on[0] is not self._system.forms[-1]:
            return None
        return self._ui.target_named(self._down_on[1])

    def _repeat(self, delay: int = REPEAT_PERIOD) -> None:
        if target := self._held_target():
            self._system.clock.after(delay, "hold", self._repeat)
            if self._ui.pressed:
                self.act(target)

    def _hold(self) -> None:
        if self._ui.pressed and (target := self._held_target()) and target.hold:
            self.cancel()
            target.hold()
