"""Opening the kind of window that SDL's driver calls for."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

import pygame
from msgspec.structs import replace

from handheld.errors import UserError
from handheld.hosts.sdl.desktop import language
from handheld.hosts.sdl.video import KMSDRM, KMSDRM_PACKAGES, start_video
from handheld.hosts.sdl.window import Window
from handheld.hosts.settings import Settings
from handheld.system.device import Device
from handheld.system.setup import Setup


@contextmanager
def opened_window(settings: Settings, setup: Setup) -> Iterator[Window]:
    with ExitStack() as stack:
        stack.callback(pygame.quit)
        driver = start_video()
        setup = replace(setup, desktop_language=language(), locks_late=not settings.kiosk)
        try:
            device = stack.enter_context(closing(Device(setup)))
            if driver == KMSDRM:
                from handheld.hosts.linux.console import console_taken
                from handheld.hosts.sdl.kmsdrm import KmsdrmWindow

                stack.enter_context(console_taken(deaf=settings.kiosk))
                yield stack.enter_context(closing(KmsdrmWindow(device, settings)))
            else:
                yield stack.enter_context(closing(Window(device, settings)))
        except pygame.error as error:
            advice = f"; KMSDRM needs the packages {KMSDRM_PACKAGES}" if driver == KMSDRM else ""
            raise UserError(f"the display failed: {error}{advice}") from error
