"""The device on a Linux framebuffer, with evdev for input. It needs no desktop."""

import logging
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from msgspec.structs import replace

from handheld.errors import UserError
from handheld.graphics.rect import Rect
from handheld.hosts.linux.bare import NO_EVDEV, BareInput
from handheld.hosts.linux.console import console_taken
from handheld.hosts.linux.framebuffer import Framebuffer, find_framebuffer
from handheld.hosts.live import LiveHost
from handheld.hosts.settings import Settings
from handheld.system.device import Device
from handheld.system.setup import Setup

REPLACEMENT_SECONDS = 5  # for a new driver to take the place of one that has gone
log = logging.getLogger("handheld")


@contextmanager
def opened_panel(settings: Settings, setup: Setup) -> Iterator["Panel"]:
    with ExitStack() as stack:
        framebuffer = stack.enter_context(closing(_claimed_framebuffer(settings)))
        if framebuffer.is_device:
            stack.enter_context(console_taken(deaf=settings.kiosk))
        device = stack.enter_context(closing(Device(setup)))
        yield stack.enter_context(closing(Panel(device, settings, framebuffer)))


def _claimed_framebuffer(settings: Settings) -> Framebuffer:
    with ExitStack() as on_failure:
        framebuffer = Framebuffer(find_framebuffer(settings.framebuffer), settings.fb_geometry)
        on_failure.callback(framebuffer.close)
        framebuffer.claim()
        on_failure.pop_all()
    return framebuffer


class Panel(LiveHost):
    def __init__(self, device: Device, settings: Settings, framebuffer: Framebuffer) -> None:
        super().__init__(device, settings)
        self._given_settings = settings
        self._use(framebuffer)
        self.input = BareInput(self)
        if not self.input.devices:
            log.warning(NO_EVDEV)

    def calibrate(self) -> None:
        self.input.screens.calibrate()

    def refresh(self) -> None:
        if not self._framebuffer.is_current():
            self._replace_framebuffer()
        super().refresh()

    def show(self, changed: list[Rect]) -> None:
        self._framebuffer.show(self.picture.canvas, changed)

    def blank(self, dark: bool) -> None:
        self._framebuffer.blank(dark)

    def wait(self, seconds: float) -> None:
        self.input.wait(seconds)

    def take_input(self) -> None:
        self.input.read()

    def close(self) -> None:
        self.input.close()
        if self._dark:
            self.blank(False)
        self._framebuffer.close()

    def _use(self, framebuffer: Framebuffer) -> None:
        geometry, given = framebuffer.geometry, self._given_settings
        self._framebuffer, self.settings = framebuffer, replace(given, mono=given.mono or geometry.depth == 1)
        framebuffer.switch_on()
        self.lay_out((geometry.width, geometry.height), "panel")

    def _replace_framebuffer(self) -> None:
        """As when a graphics driver loads late, and takes over from the firmware's picture."""
        self.let_go()
        self._framebuffer.close()
        give_up_at = time.monotonic() + REPLACEMENT_SECONDS
        while True:
            try:
                self._use(_claimed_framebuffer(self.settings))
                break
            except (UserError, OSError):
                if time.monotonic() > give_up_at:
                    raise
                time.sleep(0.1)
        log.info("the framebuffer has changed, and is now %s", self._framebuffer.geometry)
        # Nobody could see what they touched meanwhile.
        self.input.read(discard=True)
