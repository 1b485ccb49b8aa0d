"""A kiosk's idle cycle: warn, forget the visitor, then play demos until someone touches it."""

import gc

from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.system.catalogue import working_roms
from handheld.system.services import VISITOR, System
from handheld.system.setup import KioskSetup
from handheld.ui.alert import Alert
from handheld.ui.form import Action, Form

TITLE_TICKS = 8 * TICKS_PER_SECOND  # between demos


class Attendant:
    def __init__(self, system: System, setup: KioskSetup, home: str) -> None:
        self._system, self._setup, self._home = system, setup, home
        self.attracting = False
        self._warning: Form | None = None
        self._demos: list[str] = []  # the ROMs still to be shown in this turn of the loop
        # Only a visitor who has touched something has anything to lose.
        self._wait_for_idle(visited=bool(system.storage.names(VISITOR)))

    def on_input(self) -> bool:
        """Whether the input was used up in waking the kiosk."""
        system = self._system
        at_home = system.rom_name == self._home and len(system.forms) == 1
        used_up = self._warning is not None or (self.attracting and not at_home)
        if self._warning:
            self._warning.close()
        elif used_up:
            system.launch(self._home)
        self.attracting, self._warning = False, None
        self._wait_for_idle(visited=True)
        return used_up

    def _wait_for_idle(self, visited: bool) -> None:
        self._after(self._setup.idle_seconds * TICKS_PER_SECOND, self._warn if visited else self._reset)

    def _warn(self) -> None:
        system, seconds = self._system, self._setup.warning_seconds
        message = system.text("idle-warning", seconds=seconds)
        self._warning = Alert(system, system.text("still-there"), message, icon="confirm")
        system.open(self._warning)
        self._after(seconds * TICKS_PER_SECOND, self._reset)

    def _reset(self) -> None:
        self._warning = None
        self._system.forget_visitor()
        self._demos.clear()
        if self._setup.attract:
            self.attracting = True
            self._after(TITLE_TICKS, self._next_demo)
        self._system.launch(self._home)
        # Old games are cycles that would lie about for hours, and nobody is waiting now.
        gc.collect()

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
