"""Opening a ROM on a machine of its own, to see whether it works."""

from collections.abc import Collection

from handheld.system.app import App
from handheld.system.catalogue import SUSPECTS, blamed, rom_class
from handheld.system.machine import Machine
from handheld.system.services import RomServices
from handheld.system.setup import Setup
from handheld.ui.surface import Ui


def try_out(name: str, suspects: Collection[str]) -> None:
    """Raises a UserError that says why it can't be listed, opened or drawn. A suspect is not run."""
    machine = Machine(Setup())
    machine.storage.save(SUSPECTS, list(suspects))
    machine.catalogue.read_again()
    machine.catalogue.examine(name)
    if not issubclass(kind := rom_class(name), App):
        with blamed(name):
            system = RomServices(machine, name, kind.resources, lambda: None)
            rom = kind(system)
            system.show(rom.first_form())
            Ui().draw_forms(system, machine.forms, 0)
            rom.menus()
