"""What a host tells the device as it switches it on."""

from collections.abc import Callable
from datetime import date, datetime, time
from pathlib import Path
from typing import Literal

from msgspec import Struct

from handheld.hardware.speaker import Volume
from handheld.resources.database import Language
from handheld.system.storage.preferences import Look

Names = Literal["initials", "full", "off"]  # what may be put beside a high score


class Hours(Struct, frozen=True):
    start: time
    end: time  # it may be on the next day

    def include(self, moment: time) -> bool:
        return (
            (self.start <= moment < self.end)
            if self.start < self.end
            else not self.end <= moment < self.start
        )


class KioskSetup(Struct, frozen=True):
    idle_seconds: int = 90  # until the warning
    warning_seconds: int = 15
    attract: bool = True
    night: Hours | None = None  # in which it is dark unless someone is there
    names: Names = "initials"


class Setup(Struct, frozen=True):
    """`rom`, `language`, `look`, `volume` and `contrast` stand in for the saved choices, for this run."""

    data_dir: Path | None = None  # None keeps nothing
    rom: str | None = None
    language: Language | None = None
    look: Look | None = None
    volume: Volume | None = None
    contrast: int | None = None
    seed: int | None = None  # of the first game; each later one takes the next number
    kiosk: KioskSetup | None = None
    # A person is waiting: ROMs think on a thread, and one that fails is restarted.
    live: bool = False
    today: Callable[[], date] = date.today
    time_of_day: Callable[[], time] = lambda: datetime.now().time()
