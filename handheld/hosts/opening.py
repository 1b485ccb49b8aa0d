"""Opening the host that the settings ask for."""

import logging
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from msgspec.structs import replace

from handheld.errors import UserError
from handheld.hosts.live import LiveHost
from handheld.hosts.settings import Settings
from handheld.system.catalogue import LAUNCHER
from handheld.system.setup import Setup


def opened_host(settings: Settings, setup: Setup) -> AbstractContextManager[LiveHost]:
    if not settings.framebuffer:
        from handheld.hosts.sdl.opening import opened_window

        return opened_window(settings, setup)
    if sys.platform != "linux":
        raise UserError("--display fb: needs Linux")
    from handheld.hosts.linux.panel import opened_panel

    return opened_panel(settings, setup)


@contextmanager
def host_for_overlay(settings: Settings) -> Iterator[LiveHost]:
    """It keeps nothing, and logs nothing: its remarks on the inputs would only repeat or confuse."""
    logging.disable()
    try:
        setup = Setup(rom=LAUNCHER, language=settings.lang, look="grey")
        with opened_host(replace(settings, skin="screen"), setup) as host:
            yield host
    finally:
        logging.disable(logging.NOTSET)
