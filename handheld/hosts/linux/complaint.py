"""Saying on the panel why the game can't start, since a kiosk has no terminal to say it on."""

import os
import time
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from handheld.errors import UserError
from handheld.graphics.canvas import Canvas
from handheld.graphics.font import LINE
from handheld.graphics.pixels import WHITE, Pixels
from handheld.graphics.rect import Rect
from handheld.hardware.lcd import SCREEN
from handheld.hosts.linux.framebuffer import framebuffers
from handheld.hosts.linux.systemd import is_service
from handheld.hosts.opening import host_for_overlay
from handheld.hosts.overlay import Overlay
from handheld.hosts.settings import FRAMEBUFFER, Settings
from handheld.resources.database import SYSTEM, Language
from handheld.resources.fonts import font

SERVICE_SECONDS = 300  # before a service ends, so that systemd tries it again
_TEXT = Rect(3, 17, SCREEN.w - 6, 13 * LINE)


def complain_on_panel(message: str, settings: Settings, config: Path | None) -> None:
    """A service keeps it up until the cause may have gone. A command only draws it and returns."""
    displays = [settings.display] if settings.framebuffer else []
    stays = is_service() and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if stays:
        displays += [f"{FRAMEBUFFER}{path}" for path in framebuffers()]
    shown = replace(settings, kiosk=stays, input=())
    attempts = [replace(shown, display=display) for display in displays]
    for attempt in (*attempts, *(replace(each, fb_geometry=None) for each in attempts if each.fb_geometry)):
        with suppress(UserError, OSError), host_for_overlay(attempt) as host:
            host.show_overlay(Complaint(message, settings.lang or "en", config, SERVICE_SECONDS * stays))
            host.run()
            return


class Complaint(Overlay):
    ends_host = True

    def __init__(self, message: str, language: Language, config: Path | None, seconds: float) -> None:
        self._config, self._ends = config, time.monotonic() + seconds
        self._causes = self._possible_causes()
        self._canvas = canvas = Canvas(SCREEN.w, SCREEN.h)
        canvas.fill(Rect(0, 0, SCREEN.w, LINE + 3))
        canvas.stamp(font("bold").render(SYSTEM.text("cannot-start", language)), _TEXT.x, 1, WHITE)
        lines = font("regular").wrap(message, _TEXT.w)
        for place, line in enumerate(lines[: _TEXT.h // LINE]):
            canvas.stamp(font("regular").render(line), _TEXT.x, _TEXT.y + place * LINE)

    def frame(self) -> Pixels:
        return self._canvas.pixels

    def is_over(self) -> bool:
        return time.monotonic() >= self._ends or self._possible_causes() != self._causes

    def _possible_causes(self) -> object:
        with suppress(OSError):
            return framebuffers(), self._config and self._config.stat().st_ctime_ns
        return None
