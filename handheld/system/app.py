"""The device's own applications are ROMs that may also change preferences and open other ROMs."""

from collections.abc import Callable
from datetime import time

from handheld.hardware.battery import Battery
from handheld.system.catalogue import Listing
from handheld.system.machine import Machine
from handheld.system.rom import Rom
from handheld.system.services import RomServices
from handheld.system.storage.preferences import Preferences
from handheld.ui.form import Form


class AppServices(RomServices):
    def __init__(
        self, machine: Machine, rom: str, open_menu: Callable[[], object], launch: Callable[[str], object]
    ) -> None:
        super().__init__(machine, rom, (), open_menu)
        self.launch, self.players = launch, machine.players

    @property
    def preferences(self) -> Preferences:
        return self._machine.preferences.now

    def prefer(self, **changes: object) -> None:
        self._machine.preferences.change(**changes)

    def name_of(self, player: int) -> str:
        return self._name_of(player)

    def time_of_day(self) -> time:
        return self._machine.setup.time_of_day()

    def battery(self) -> Battery | None:
        return self._machine.setup.battery()

    def listings(self) -> list[Listing]:
        return self._machine.catalogue.listings()

    def try_again(self, rom: str) -> None:
        """Open a ROM that is listed as broken."""
        self._machine.catalogue.pardon(rom)
        self.launch(rom)

    def look_for_other_copy(self) -> None:
        self._machine.storage.files.tend()


class App(Rom):
    system: AppServices


class AppForm(Form):
    system: AppServices
