"""The Power button, sleep and auto-off."""

from collections.abc import Callable
from functools import partial

from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.hardware.keys import BACKLIGHT_HOLD
from handheld.system.catalogue import PREFERENCES
from handheld.system.machine import Machine

MINUTE = 60 * TICKS_PER_SECOND


class Power:
    def __init__(self, machine: Machine, on_sleep: Callable[[], object]) -> None:
        self._machine, self._on_sleep = machine, on_sleep
        self.asleep = False
        self._count_idle_minutes(0)

    def on_input(self) -> bool:
        """Whether the input was used up in waking the device."""
        was_asleep, self.asleep = self.asleep, False
        self._count_idle_minutes(0)
        return was_asleep

    def press(self) -> None:
        self._machine.clock.after(BACKLIGHT_HOLD, "power", self._toggle_backlight)

    def release(self) -> None:
        if self._machine.clock.running("power"):
            self.cancel()
            # A visitor must not leave a kiosk dark.
            (self._toggle_backlight if self._machine.kiosk else self.sleep)()

    def cancel(self) -> None:
        self._machine.clock.cancel("power")

    def _toggle_backlight(self) -> None:
        preferences = self._machine.preferences
        preferences.change(backlight=not preferences.now.backlight)

    def sleep(self) -> None:
        self.asleep = True
        self._machine.clock.cancel("auto-off")
        self._on_sleep()

    def _count_idle_minutes(self, minutes: int) -> None:
        machine = self._machine
        limit = 0 if machine.kiosk else machine.preferences.now.auto_off_minutes
        if 0 < limit <= minutes:
            machine.clock.after(0, "auto-off", self.sleep)
        # In Preferences, the very input that starts the count may be the one that sets a limit.
        elif limit or machine.preferences.now.rom == PREFERENCES:
            count = partial(self._count_idle_minutes, minutes + 1)
            machine.clock.after(MINUTE, "auto-off", count, shows=False)
