"""The Power button, sleep and auto-off."""

from collections.abc import Callable
from functools import partial

from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.hardware.keys import BACKLIGHT_HOLD
from handheld.system.catalogue import PREFERENCES
from handheld.system.services import System

MINUTE = 60 * TICKS_PER_SECOND


class Power:
    def __init__(self, system: System, on_sleep: Callable[[], object]) -> None:
        self._system, self._on_sleep = system, on_sleep
        self.asleep = False
        self._count_idle_minutes(0)

    def on_input(self) -> bool:
        """Whether the input was used up in waking the device."""
        was_asleep, self.asleep = self.asleep, False
        self._count_idle_minutes(0)
        return was_asleep

    def press(self) -> None:
        self._system.clock.after(BACKLIGHT_HOLD, "power", self._toggle_backlight)

    def release(self) -> None:
        if self._system.clock.running("power"):
            self.cancel()
            # A visitor must not leave a kiosk dark.
            (self._toggle_backlight if self._system.kiosk else self.sleep)()

    def cancel(self) -> None:
        self._system.clock.cancel("power")

    def _toggle_backlight(self) -> None:
        self._system.prefer(backlight=not self._system.preferences.backlight)

    def sleep(self) -> None:
        self.asleep = True
        self._system.clock.cancel("auto-off")
        self._on_sleep()

    def _count_idle_minutes(self, minutes: int) -> None:
        system = self._system
        limit = 0 if system.kiosk else system.preferences.auto_off_minutes
        if 0 < limit <= minutes:
            self.sleep()
        # In Preferences, the very input that starts the count may be the one that sets a limit.
        elif limit or system.rom_name == PREFERENCES:
            system.clock.after(MINUTE, "auto-off", partial(self._count_idle_minutes, minutes + 1))
