"""A kiosk's idle cycle: warn, forget the visitor, then play demos or lie dark until someone touches it."""

import gc

from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.system.input.power import Power
from handheld.system.machine import Machine
from handheld.system.running import RunningRom
from handheld.system.storage.players import VISITOR
from handheld.system.storage.visits import count_visit
from handheld.ui.alert import Alert
from handheld.ui.form import Action, Form

TITLE_TICKS = 8 * TICKS_PER_SECOND  # between demos
NIGHT_TICKS = 5 * TICKS_PER_SECOND  # between looks at the time of day


class IdleCycle:
    def __init__(self, machine: Machine, running: RunningRom, power: Power, home: str) -> None:
        assert machine.setup.kiosk
        self._machine, self._setup, self._power = machine, machine.setup.kiosk, power
        self._running, self._home = running, home
        self.attracting = False
        self._warning: Form | None = None
        self._demos: list[str] = []  # the ROMs still to be shown in this turn of the loop
        # Only a visitor who has touched something has anything to lose.
        self._has_visitor = bool(machine.storage.files.names(VISITOR))
        self._wait_for_idle()

    def on_input(self, used_up: bool) -> bool:
        """Whether the input is used up in waking the kiosk, if it was not already."""
        machine = self._machine
        if self._warning:
            self._warning.close()
            used_up = True
        elif self.attracting and not (self._running.name == self._home and len(machine.forms) == 1):
            self._running.launch(self._home)
            used_up = True
        if not (used_up or self._has_visitor):
            self._has_visitor = True
            count_visit(machine.storage, machine.setup.today(), visitors=1)
        self.attracting, self._warning = False, None
        machine.clock.cancel("night")
        self._wait_for_idle()
        return used_up

    def _wait_for_idle(self) -> None:
        self._after(
            self._setup.idle_seconds * TICKS_PER_SECOND, self._warn if self._has_visitor else self._reset
        )

    def _warn(self) -> None:
        system, seconds = self._running.system, self._setup.warning_seconds
        message = system.text("idle-warning", seconds=seconds)
        self._warning = Alert(system, system.text("still-there"), message, icon="confirm")
        system.open(self._warning)
        self._after(seconds * TICKS_PER_SECOND, self._reset)

    def _reset(self) -> None:
        self._warning, self._has_visitor = None, False
        self._machine.forget_visitor()
        self._demos.clear()
        if self._setup.attract:
            self.attracting = True
            self._after(TITLE_TICKS, self._next_demo)
        if self._setup.night:
            self._machine.clock.after(0, "night", self._watch_night)
        self._running.launch(self._home)
        # Old games are cycles that would lie about for hours, and nobody is waiting now.
        gc.collect()

    def _watch_night(self) -> None:
        machine, night = self._machine, self._setup.night
        machine.clock.after(NIGHT_TICKS, "night", self._watch_night)
        is_night = night is not None and night.include(machine.setup.time_of_day())
        if is_night and not self._power.asleep:
            machine.clock.cancel("idle")
            self._power.sleep()
            self._running.launch(self._home)
        elif self._power.asleep and not is_night:
            self._power.on_input()
            self._reset()

    def _next_demo(self) -> None:
        machine = self._machine
        self._after(TICKS_PER_SECOND, self._watch_demo)
        self._demos = self._demos or [rom.name for rom in machine.catalogue.listings() if rom.has_demo]
        if self._demos:
            self._running.launch(self._demos.pop(0))
            if demo := self._running.rom.demo():
                self._running.system.open(demo)

    def _watch_demo(self) -> None:
        if len(self._machine.forms) > 1 and self._machine.forms[1].is_demo:
            self._after(TICKS_PER_SECOND, self._watch_demo)
        else:
            self._after(TITLE_TICKS, self._next_demo)
            self._running.launch(self._home)

    def _after(self, ticks: int, action: Action) -> None:
        self._machine.clock.after(ticks, "idle", action)
