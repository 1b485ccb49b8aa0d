"""Time is a count of ticks that the host advances."""

from collections.abc import Callable

TICKS_PER_SECOND = 100


class Clock:
    def __init__(self) -> None:
        self.now = 0
        self._timers: dict[str, tuple[int, Callable[[], object] | None, bool]] = {}

    def after(
        self, ticks: int, name: str, action: Callable[[], object] | None = None, *, shows: bool = True
    ) -> None:
        """Set a timer, in place of any of the same name. With no action it only wakes the device.

        `shows` is whether it may change the screen.
        """
        self._timers[name] = (self.now + ticks, action, shows)

    def cancel(self, name: str) -> None:
        self._timers.pop(name, None)

    def running(self, name: str) -> bool:
        return name in self._timers

    def due_in(self) -> int | None:
        return min(due for due, *_ in self._timers.values()) - self.now if self._timers else None

    def fire_due(self) -> bool:
        """Run the timers whose time has come, and say whether any of them shows."""
        fired = False
        while name := next((name for name, (due, *_) in self._timers.items() if due <= self.now), None):
            _, action, shows = self._timers.pop(name)
            fired |= shows
            if action:
                action()
        return fired
