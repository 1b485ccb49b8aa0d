"""Ways past the device's seam, for checks that must compare the screen with the truth behind it."""

from typing import TypeVar

from handheld.system.device import Device
from handheld.system.machine import Machine
from handheld.system.rom import Rom
from handheld.ui.surface import Ui

R = TypeVar("R", bound=Rom)


def machine_of(device: Device) -> Machine:
    return device._machine


def surface_of(device: Device) -> Ui:
    device.frame()
    return device._ui


def open_rom(device: Device) -> Rom:
    return device._running.rom


def rom_of(device: Device, kind: type[R]) -> R:
    rom = open_rom(device)
    assert isinstance(rom, kind)
    return rom
