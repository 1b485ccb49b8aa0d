"""Telling a slip from a decision: a person can't answer a screen that has only just appeared."""

from handheld.hardware.digitizer import apart
from handheld.system.machine import Machine

REACTION_TICKS = 25
SAME_SPOT = 6  # pixels


class SlipGuard:
    """Spots the second half of a double tap or press that lands on a new screen. Scripts have none."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.scenes = 0  # a scene is a screen, either at rest or while its task runs
        self._scene: object = None
        self._changed_at = 0
        self._last: tuple[int, int] | str | None = None  # where the pen came down, or a key or character

    def watch(self) -> bool:
        """Whether the scene has changed."""
        form = self._machine.front
        if (scene := (form, form.name, form.runner is None)) == self._scene:
            return False
        self.scenes, self._scene, self._changed_at = self.scenes + 1, scene, self._machine.clock.now
        return True

    def pen_slips(self, x: int, y: int) -> bool:
        last, self._last = self._last, (x, y)
        return isinstance(last, tuple) and apart((x, y), last) <= SAME_SPOT and self.is_too_soon

    def key_slips(self, key: str) -> bool:
        last, self._last = self._last, key
        return last == key and self.is_too_soon

    @property
    def is_too_soon(self) -> bool:
        machine = self._machine
        return machine.setup.guards_slips and machine.clock.now - self._changed_at < REACTION_TICKS
