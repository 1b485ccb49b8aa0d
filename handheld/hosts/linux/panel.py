"""The device on a Linux framebuffer, with evdev for input. It needs no desktop."""

from __future__ import annotations

import logging
import sys
import time
from contextlib import ExitStack, closing, suppress
from importlib.util import find_spec
from math import floor
from typing import TYPE_CHECKING

from msgspec.structs import replace

from handheld.errors import UserError
from handheld.graphics.pixels import Pixels
from handheld.graphics.rect import Rect
from handheld.hosts.live import LiveHost
from handheld.hosts.settings import Settings
from handheld.hosts.touch.calibration import DOCUMENT, UNCHANGED, Calibration, Matrices, Spot, corrected
from handheld.system.device import Device

if TYPE_CHECKING:
    from handheld.hosts.linux.framebuffer import Framebuffer
    from handheld.hosts.linux.inputs import Inputs

NO_EVDEV = (
    "touch and buttons need the evdev package: install handheld with its extra, as in pip install '.[kiosk]'"
)
CALIBRATION_SECONDS = 60  # with no touch for this long, it is given up
log = logging.getLogger("handheld")


def run_panel(settings: Settings, calibrate: bool = False) -> None:
    if sys.platform == "win32":
        raise UserError("--display fb: needs Linux")
    from handheld.hosts.linux.console import console_hidden
    from handheld.hosts.linux.framebuffer import Framebuffer, find_framebuffer

    with ExitStack() as stack:
        path = find_framebuffer(settings.framebuffer)
        framebuffer = stack.enter_context(closing(Framebuffer(path, settings.fb_geometry)))
        device = stack.enter_context(closing(Device(settings.setup())))
        panel = stack.enter_context(closing(Panel(device, settings, framebuffer)))
        if calibrate:
            panel.calibrate()
        if framebuffer.is_device:
            stack.enter_context(console_hidden())
            # Not every driver can blank.
            with suppress(OSError):
                framebuffer.unblank()
        panel.run()


class Panel(LiveHost):
    def __init__(self, device: Device, settings: Settings, framebuffer: Framebuffer) -> None:
        geometry = framebuffer.geometry
        super().__init__(device, replace(settings, mono=settings.mono or geometry.depth == 1))
        self._framebuffer = framebuffer
        self._matrices = device.system.storage.get(DOCUMENT, Matrices) or {}
        self._calibration: Calibration | None = None
        self._calibration_ends = 0.0
        self.lay_out((geometry.width, geometry.height), "panel")
        self._inputs: Inputs | None = None
        if find_spec("evdev"):
            from handheld.hosts.linux.inputs import Inputs

            self._inputs = Inputs(settings.input, self)
        else:
            log.warning(NO_EVDEV)

    def calibrate(self) -> None:
        if not (self._inputs and any(reader.finger for reader in self._inputs.readers.values())):
            raise UserError("there is no touch screen to calibrate: handheld doctor lists the inputs")
        self._calibration = Calibration(self.device.system, self.picture)
        self._calibration_ends = time.monotonic() + CALIBRATION_SECONDS

    def frame(self) -> Pixels:
        return (self._calibration or self.device).frame()

    def show(self, changed: list[Rect]) -> None:
        self._framebuffer.show(self.picture.canvas, changed)

    def wait(self, seconds: float) -> None:
        (self._inputs.wait if self._inputs else time.sleep)(seconds)

    def take_input(self) -> None:
        if self._inputs:
            self._inputs.read()
        if self._calibration and time.monotonic() > self._calibration_ends:
            self._calibration = None
            log.warning("calibration was given up, and the touch screen is as it was")

    def on_touch(self, screen: str, spot: Spot | None) -> None:
        if self._calibration:
            self._calibration_ends = time.monotonic() + CALIBRATION_SECONDS
            if matrix := self._calibration.on_touch(spot):
                self._calibration, self._matrices[screen] = None, matrix
                self.device.system.storage.save(DOCUMENT, self._matrices)
        elif spot:
            across, down = corrected(spot, self._matrices.get(screen, UNCHANGED))
            width, height = self.picture.size
            # Calibration can put a touch on the very edge a little beyond it.
            x, y = (
                floor(min(max(across * width, 0), width - 1)),
                floor(min(max(down * height, 0), height - 1)),
            )
            (self.pointer.move if self.pointer.is_down else self.pointer.down)(x, y)
        else:
            self.pointer.up()

    def close(self) -> None:
        if self._inputs:
            self._inputs.close()
