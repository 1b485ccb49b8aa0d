"""Keeping the promise that the last move is on disk, or else that the screen says it is not."""

from collections.abc import Callable

from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.system.services import System
from handheld.system.storage.mirror import Trouble
from handheld.ui.alert import Alert

TEND_TICKS, BUSY_TICKS = TICKS_PER_SECOND, 10


class StorageWarning(Alert):
    """Only its OK closes it for good."""

    def __init__(self, system: System, trouble: Trouble) -> None:
        message = system.text(f"storage-{trouble.kind}", file=f"{trouble.document.rpartition('/')[2]}.json")
        super().__init__(system, system.text("storage"), message, icon="warning")
        self._trouble = trouble

    def is_notice(self) -> bool:
        return False

    def on_back(self) -> None:
        pass

    def close(self) -> None:
        troubles = self.system.storage.troubles
        troubles[:] = [trouble for trouble in troubles if trouble != self._trouble]
        super().close()


class SaveWatch:
    def __init__(self, system: System, start_afresh: Callable[[], object]) -> None:
        self._system, self._files, self._start_afresh = system, system.storage.files, start_afresh
        self.shows_mark = False
        self._tended_at = 0

    def due_in(self) -> int | None:
        """While all is well it wakes nobody, and looks whenever time passes anyway."""
        return max(self._ticks_left(), 0) if self.shows_mark or self._files.is_elsewhere else None

    def run(self) -> bool:
        """Whether the screen has changed."""
        system, files = self._system, self._files
        if self._ticks_left() <= 0:
            self._tended_at = system.clock.now
            files.tend()
        if news := files.has_news:
            files.has_news = False
            self._start_afresh()
        marked, self.shows_mark = self.shows_mark, files.is_behind
        return self._warn() or news or marked != self.shows_mark

    def _ticks_left(self) -> int:
        return self._tended_at + (BUSY_TICKS if self._files.is_busy else TEND_TICKS) - self._system.clock.now

    def _warn(self) -> bool:
        system, troubles = self._system, self._files.troubles
        if system.kiosk:
            troubles.clear()  # A visitor can mend nothing, and the operator has the log.
        if not troubles or any(isinstance(form, StorageWarning) for form in system.forms):
            return False
        system.open(StorageWarning(system, troubles[0]))
        return True
