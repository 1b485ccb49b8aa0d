"""All the input of a host that has no desktop."""

from __future__ import annotations

import time
from importlib.util import find_spec
from typing import TYPE_CHECKING

from handheld.hosts.live import LiveHost
from handheld.hosts.touch.screens import TouchScreens

if TYPE_CHECKING:
    from handheld.hosts.linux.inputs import Inputs

NO_EVDEV = (
    "touch and buttons need the evdev package: install handheld with its extra, as in pip install '.[kiosk]'"
)


class BareInput:
    def __init__(self, host: LiveHost) -> None:
        self.screens = TouchScreens(host)
        self.devices: Inputs | None = None  # None without the evdev package, which is an extra
        if find_spec("evdev"):
            from handheld.hosts.linux import inputs

            self.devices = inputs.Inputs(host, self.screens)

    def wait(self, seconds: float) -> bool:
        """Whether there is something to read."""
        if self.devices:
            return self.devices.wait(seconds)
        time.sleep(seconds)
        return False

    def read(self, discard: bool = False) -> None:
        if self.devices:
            self.devices.read(discard)
        self.screens.contacts.watch()

    def close(self) -> None:
        if self.devices:
            self.devices.close()
