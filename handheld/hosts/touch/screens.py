"""Taking the pen's raw spots to the picture, or to calibration where a screen still needs it."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING

from handheld.errors import UserError
from handheld.hosts.overlay import Overlay
from handheld.hosts.touch.calibration import (
    CALIBRATION,
    UNCHANGED,
    Calibration,
    Matrices,
    Matrix,
    display_point,
)
from handheld.hosts.touch.contacts import Contacts, Spot

if TYPE_CHECKING:
    from handheld.hosts.live import LiveHost

log = logging.getLogger("handheld")


class TouchScreens:
    """A kiosk asks to calibrate a new screen as it appears, and at any touch until that is done."""

    def __init__(self, host: LiveHost) -> None:
        self._host = host
        self.contacts = Contacts(host.device, self)
        self._any_seen = False
        self._touched: Overlay | None = None  # the overlay on which the pen came down

    def on_plugged(self, screen: str) -> None:
        self._any_seen = True
        if screen not in self._matrices():
            kiosk = self._host.settings.kiosk
            advice = "tap the targets on the panel" if kiosk else "if taps miss, run once with --calibrate"
            log.warning("%s is not calibrated: %s", screen, advice)
            self._ask_to_calibrate(screen)

    def calibrate(self) -> None:
        if not self._any_seen:
            raise UserError("there is no touch screen to calibrate: handheld doctor lists the inputs")
        self._host.show_overlay(Calibration(self._host, None, self._keep))

    def down(self, screen: str, spot: Spot) -> None:
        host = self._host
        if overlay := host.overlay:
            host.device.wake()
            self._touched = overlay
            overlay.on_touch(screen, spot)
        elif screen in self._matrices() or not self._ask_to_calibrate(screen):
            host.pointer.down(*self._point(screen, spot))

    def move(self, screen: str, spot: Spot) -> None:
        if self._touched:
            self._touched.on_touch(screen, spot)
        else:
            self._host.pointer.move(*self._point(screen, spot))

    def up(self, screen: str) -> None:
        touched, self._touched = self._touched, None
        if touched:
            touched.on_touch(screen, None)
        else:
            self._host.pointer.up()

    def cancel(self) -> None:
        touched, self._touched = self._touched, None
        if isinstance(touched, Calibration):
            touched.forget_touch()
        self._host.pointer.cancel()

    def _ask_to_calibrate(self, screen: str) -> bool:
        host = self._host
        if asks := host.settings.kiosk and not host.overlay:
            host.device.wake()
            host.show_overlay(Calibration(host, screen, self._keep))
        return asks

    def _point(self, screen: str, spot: Spot) -> tuple[int, int]:
        return display_point(spot, self._matrices().get(screen, UNCHANGED), self._host.picture.size)

    def _matrices(self) -> Matrices:
        return self._host.device.load(CALIBRATION) or {}

    def _keep(self, screen: str, matrix: Matrix) -> None:
        self._host.device.save(CALIBRATION, self._matrices() | {screen: matrix})
