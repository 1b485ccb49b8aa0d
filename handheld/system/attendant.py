"""A kiosk's idle cycle: warn, forget the visitor, then play demos or lie dark until someone touches it."""

import gc

from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.system.catalogue import working_roms
from handheld.system.power import Power
from handheld.system.services import VISITOR, System
from handheld.system.setup import KioskSetup
from handheld.system.storage.visits import count_visit
from handheld.ui.alert import Alert
from handheld.ui.form import Action, Form

TITLE_TICKS = 8 * TICKS_PER_SECOND  # between demos
NIGHT_TICKS = 5 * TICKS_PER_SECOND  # between looks at the time of day


class Attendant:
    def __init__(self, system: System, setup: KioskSetup, power: Power, home: str) -> None:
        self._system, self._setup, self._power, self._home = system, setup, power, home
        self.attracting = False
        self._warning: Form | None = None
        self._demos: list[str] = []  # the ROMs still to be shown in this turn of the loop
        # Only a visitor who has touched something has anything to lose.
        self._has_visitor = bool(system.storage.files.names(VISITOR))
        self._wait_for_idle()

    def on_input(self, used_up: bool) -> bool:
        """Whether the input is used up in waking the kiosk, if it was not already."""
        system = self._system
        if self._warning:
            self._warning.close()
            used_up = True
        elif self.attracting and not (system.rom_name == self._home and len(system.forms) == 1):
            system.launch(self._home)
            used_up = True
        if not (used_up or self._has_visitor):
            self._has_visitor = True
            count_visit(system.storage, system.today(), visitors=1)
        self.attracting, self._warning = False, None
        system.clock.cancel("night")
        self._wait_for_idle()
        return used_up

    def _wait_for_idle(self) -> None:
        self._after(
            self._setup.idle_seconds * TICKS_PER_SECOND, self._warn if self._has_visitor else self._reset
        )

    def _warn(self) -> None:
        system, seconds = self._system, self._setup.warning_seconds
        message = system.text("idle-warning", seconds=seconds)
        self._warning = Alert(system, system.text("still-there"), message, icon="confirm")
        system.open(self._warning)
        self._after(seconds * TICKS_PER_SECOND, self._reset)

    def _reset(self) -> None:
        self._warning, self._has_visitor = None, False
        self._system.forget_visitor()
        self._demos.clear()
        if self._setup.attract:
            self.attracting = True
            self._after(TITLE_TICKS, self._next_demo)
        if self._setup.night:
            self._system.clock.after(0, "night", self._watch_night)
        self._system.launch(self._home)
        # Old games are cycles that would lie about for hours, and nobody is waiting now.
        gc.collect()

    def _watch_night(self) -> None:
        system, night = self._system, self._setup.night
        system.clock.after(NIGHT_TICKS, "night", self._watch_night)
        is_night = night is not None and night.include(system.setup.time_of_day())
        if is_night and not self._power.asleep:
            system.clock.cancel("attendant")
            self._power.sleep()
            system.launch(self._home)
        elif self._power.asleep and not is_night:
            self._power.on_input()
            self._reset()

    def _next_demo(self) -> None:
        system = self._system
        self._after(TICKS_PER_SECOND, self._watch_demo)
        self._demos = self._demos or [name for name, rom in working_roms().items() if rom.has_demo()]
        if self._demos:
            system.launch(self._demos.pop(0))
            if demo := system.rom.demo():
                system.open(demo)

    def _watch_demo(self) -> None:
        if len(self._system.forms) > 1 and self._system.forms[1].is_demo:
            self._after(TICKS_PER_SECOND, self._watch_demo)
        else:
            self._after(TITLE_TICKS, self._next_demo)
            self._system.launch(self._home)

    def _after(self, ticks: int, action: Action) -> None:
        self._system.clock.after(ticks, "attendant", action)
