"""Telling a slip from a decision: a person can't answer a screen that has only just appeared."""

from handheld.system.services import System

REACTION_TICKS = 25
SAME_SPOT = 6  # pixels


class Bounce:
    """Spots the second half of a double tap or press that lands on a new screen. Scripts have none."""

    def __init__(self, system: System) -> None:
        self._system = system
        self._scene: object = None
        self._changed_at = 0
        self._last: tuple[int, int] | str | None = None  # where the pen came down, or a key

    def watch(self) -> None:
        form = self._system.forms[-1]
        if (scene := (form, form.name, form.runner is None)) != self._scene:
            self._scene, self._changed_at = scene, self._system.clock.now

    def pen_slips(self, x: int, y: int) -> bool:
        last, self._last = self._last, (x, y)
        return (
            isinstance(last, tuple)
            and max(abs(x - last[0]), abs(y - last[1])) <= SAME_SPOT
            and self._too_soon
        )

    def key_slips(self, key: str) -> bool:
        last, self._last = self._last, key
        return last == key and self._too_soon

    @property
    def _too_soon(self) -> bool:
        return self._system.setup.live and self._system.clock.now - self._changed_at < REACTION_TICKS
