"""Keeping the promise that the last move is on disk, or else that the screen says it is not."""

from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.system.machine import Machine
from handheld.system.running import RunningRom
from handheld.system.storage.mirror import Trouble
from handheld.ui.alert import Alert
from handheld.ui.services import System

TEND_TICKS, BUSY_TICKS = TICKS_PER_SECOND, 10


class StorageWarning(Alert):
    """Only its OK closes it for good."""

    def __init__(self, system: System, troubles: list[Trouble]) -> None:
        self._troubles, self._trouble = troubles, (trouble := troubles[0])
        message = system.text(f"storage-{trouble.kind}", file=f"{trouble.document.rpartition('/')[2]}.json")
        super().__init__(system, system.text("storage"), message, icon="warning")

    def is_notice(self) -> bool:
        return False

    def on_back(self) -> None:
        pass

    def close(self) -> None:
        self._troubles[:] = [trouble for trouble in self._troubles if trouble != self._trouble]
        super().close()


class SaveWatch:
    def __init__(self, machine: Machine, running: RunningRom) -> None:
        self._machine, self._running, self._files = machine, running, machine.storage.files
        self.shows_mark = False
        self._tended_at = 0

    def due_in(self) -> int | None:
        """While all is well it wakes nobody, and looks whenever time passes anyway."""
        has_work = self.shows_mark or self._files.is_elsewhere or not self._files.has_tried_lock
        return max(self._ticks_left(), 0) if has_work else None

    def run(self) -> bool:
        """Whether the screen has changed."""
        machine, files = self._machine, self._files
        if self._ticks_left() <= 0:
            self._tended_at = machine.clock.now
            files.tend()
        if news := files.has_news:
            files.has_news = False
            machine.preferences.read()
            machine.catalogue.read_again()
            self._running.launch(self._running.first_name())
        marked, self.shows_mark = self.shows_mark, files.is_behind
        return self._warn() or news or marked != self.shows_mark

    def _ticks_left(self) -> int:
        pause = 1 if not self._files.has_tried_lock else BUSY_TICKS if self._files.is_busy else TEND_TICKS
        return self._tended_at + pause - self._machine.clock.now

    def _warn(self) -> bool:
        machine, troubles = self._machine, self._files.troubles
        if machine.kiosk:
            troubles.clear()  # A visitor can mend nothing, and the operator has the log.
        if not troubles or any(isinstance(form, StorageWarning) for form in machine.forms):
            return False
        self._running.system.open(StorageWarning(self._running.system, troubles))
        return True
