"""What a host tells the device as it switches it on."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from msgspec import Struct

from handheld.hardware.speaker import Volume
from handheld.resources.database import Language
from handheld.system.preferences import Look


class KioskSetup(Struct, frozen=True):
    idle_seconds: int = 90  # until the warning
    warning_seconds: int = 15
    attract: bool = True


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
