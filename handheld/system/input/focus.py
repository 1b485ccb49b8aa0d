"""Working the targets on screen, by pen or by keys: highlight on the way down, act on the way up."""

from handheld.hardware.digitizer import Point
from handheld.hardware.keys import REPEAT_DELAY, REPEAT_PERIOD
from handheld.system.input.sweep import LIFT_TICKS, Sweep
from handheld.system.machine import Machine
from handheld.ui.form import Action, Form
from handheld.ui.surface import Target, Ui

HOLD_TICKS = 60
JUMP_TICKS = 3  # a resistive panel's last reading jumps as the finger leaves it


class Focus:
    def __init__(self, machine: Machine, ui: Ui) -> None:
        self._machine, self._ui = machine, ui
        self._down_on: tuple[Form, str] | None = None
        self._sweep: Sweep | None = None

    def press(self, target: Target, pen: Point | None = None) -> None:
        clock = self._machine.clock
        self._down_on = (self._machine.front, target.name)
        self._ui.pressed = target.name
        if pen and target.lifts:
            self._sweep = Sweep(target, pen, clock.now)
            clock.after(LIFT_TICKS, "lift", self._show_lift)
        if target.repeats:
            self._repeat(REPEAT_DELAY)
        elif target.hold:
            self._machine.clock.after(HOLD_TICKS, "hold", self._hold)

    def slide(self, x: int, y: int) -> None:
        target, sweep, clock = self._held_target(), self._sweep, self._machine.clock
        if not (target and sweep):
            self._ui.pressed = target.name if target and target.rect.contains(x, y) else None
            return
        has_moved = sweep.move((x, y), self._ui.targets, clock.now)
        self._ui.pressed = sweep.pressed()
        self._show_lift()
        # Whoever has begun to choose may take their time.
        if sweep.has_slid or not self._ui.pressed:
            clock.cancel("hold")
        elif has_moved and clock.running("hold"):
            clock.after(HOLD_TICKS, "hold", self._hold)

    def release(self) -> None:
        ui, sweep = self._ui, self._sweep
        is_there = self._held_target() is not None
        target, drop = (ui.target_named(ui.pressed), self._drop()) if is_there else (None, None)
        self.cancel()
        least_ticks = JUMP_TICKS if self._machine.setup.guards_slips else 0
        if drop:
            drop()
        elif (
            target
            and not target.repeats
            and (not sweep or sweep.is_meant(self._machine.clock.now, least_ticks))
        ):
            if target.action:
                self.act(target)
            elif target.hold and self._machine.focus_shown:
                target.hold()
            else:
                self._machine.front.on_miss()

    def cancel(self) -> None:
        self._down_on = self._sweep = self._ui.pressed = self._ui.lift = None
        self._machine.clock.cancel("hold")
        self._machine.clock.cancel("lift")

    def act(self, target: Target) -> None:
        if target.clicks:
            self._ui.system.beep("click")
        if target.action:
            target.action()

    def mark(self, name: str) -> None:
        """Put the focus mark on a target, for the player to confirm."""
        self._machine.front.focus, self._machine.focus_shown = name, True

    def step(self, direction: int) -> None:
        """Move the focus mark. The first key press only shows it."""
        ui = self._ui
        ring = ui.focus_ring()
        if self._machine.focus_shown and (current := ui.focus_target()):
            self._machine.front.focus = ring[(ring.index(current) + direction) % len(ring)].name
        self._machine.focus_shown = True

    def select(self) -> None:
        """With no mark on screen, Select works the form's default button, or else shows the mark."""
        ui = self._ui
        target = ui.focus_target() if self._machine.focus_shown else ui.default_target()
        self._machine.focus_shown = True
        if target:
            self.press(target)

    def _show_lift(self) -> None:
        self._ui.lift = self._sweep.lift(self._machine.clock.now) if self._sweep else None

    def _drop(self) -> Action | None:
        """What letting go of a dragged target would do."""
        lift = self._ui.lift
        if lift and lift.dragged_to and (dragged := self._ui.target_named(lift.name)):
            return dragged.drop_at(*lift.dragged_to)
        return None

    def _held_target(self) -> Target | None:
        """The target that was pressed, if it is still there."""
        if self._down_on is None or self._down_on[0] is not self._machine.front:
            return None
        return self._ui.target_named(self._down_on[1])

    def _repeat(self, delay: int = REPEAT_PERIOD) -> None:
        if target := self._held_target():
            self._machine.clock.after(delay, "hold", self._repeat)
            if self._ui.pressed:
                self.act(target)

    def _hold(self) -> None:
        if self._ui.pressed and (target := self._held_target()) and target.hold:
            self.cancel()
            target.hold()
