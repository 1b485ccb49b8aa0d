"""What the window and the framebuffer share: running the device by the wall clock."""

import signal
import sys
import time
from abc import ABC, abstractmethod
from contextlib import closing

from handheld.errors import UserError
from handheld.graphics.pixels import Pixels
from handheld.graphics.rect import Rect
from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.hosts.keypad import QUIT, Keypad
from handheld.hosts.linux.systemd import Watchdog
from handheld.hosts.overlay import Overlay
from handheld.hosts.pointer import Pointer
from handheld.hosts.settings import Settings
from handheld.hosts.skin.layout import Size, Skin
from handheld.hosts.skin.picture import Picture
from handheld.system.device import Device

LONGEST_WAIT = 0.5  # seconds; a signal is acted on when a wait ends
# Python's own 5 ms would let a thinking computer player hold up each of a frame's array operations.
_SWITCH_SECONDS = 0.0002


class LiveHost(ABC):
    picture: Picture
    pointer: Pointer

    def __init__(self, device: Device, settings: Settings) -> None:
        self.device, self.settings = device, settings
        self.keypad = Keypad(device, settings.key_bindings, settings.button_bindings, self._on_key_for_host)
        self.overlay: Overlay | None = None
        self.running = True
        self._dark = False

    @abstractmethod
    def wait(self, seconds: float) -> None:
        """Return as soon as there is input, or after this long."""

    @abstractmethod
    def take_input(self) -> None: ...

    @abstractmethod
    def show(self, changed: list[Rect]) -> None:
        """Put these areas of the picture's canvas on the display."""

    def blank(self, dark: bool) -> None:  # noqa: B027
        """Switch the display off or on, where that can be done. Its picture is black meanwhile."""

    def calibrate(self) -> None:
        raise UserError("--calibrate needs --display fb:PATH or KMSDRM: a desktop has its own calibration")

    def frame(self) -> Pixels:
        return (self.overlay or self.device).frame()

    def show_overlay(self, overlay: Overlay | None) -> None:
        self.let_go()
        self.overlay, self.keypad.diverted = overlay, overlay.on_key if overlay else None

    def lay_out(self, size: Size, usual_skin: Skin) -> None:
        settings = self.settings
        self.picture = Picture(
            size, settings.skin or usual_skin, settings.rotate, settings.fill, settings.mono
        )
        self.pointer, self._dark = Pointer(self.device, self.picture), False

    def on_hosts_own(self, control: str) -> None:  # noqa: B027
        """Full screen or a screenshot, where the host has them."""

    def quit(self) -> None:
        """A kiosk is ended only by a signal."""
        if not self.settings.kiosk:
            self.running = False

    def let_go(self) -> None:
        """Release the pen and every key without acting, since their own releases will never come."""
        self.keypad.release_all()
        self.pointer.cancel()

    def refresh(self) -> None:
        if self.overlay and self.overlay.is_over():
            if self.overlay.ends_host:
                self.running = False
            else:
                self.show_overlay(None)
        self._follow_night()
        if not self._dark:
            changed = self.picture.draw(self.device, self.frame())
            if changed := changed + (self.overlay.paint(self.picture) if self.overlay else []):
                self.show(changed)

    def run(self) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        device, watchdog = self.device, Watchdog()
        self.refresh()
        watchdog.show_life()
        # A framebuffer needs pygame only for sound, so its first frame does not wait for it.
        from handheld.hosts.sdl.sound import Loudspeaker

        start, ticks = time.monotonic(), 0
        with closing(Loudspeaker()) as loudspeaker:
            while self.running and not Stop.asked:
                if not device.stalled:
                    watchdog.show_life()
                if sound := device.speaker.take():
                    loudspeaker.play(sound)
                waits = (device.due_in(), self.keypad.due_in())
                due = min((wait for wait in waits if wait is not None), default=None)
                until_due = (
                    LONGEST_WAIT
                    if due is None
                    else start + (ticks + due) / TICKS_PER_SECOND - time.monotonic()
                )
                self.wait(min(max(until_due, 0), LONGEST_WAIT))
                now = int((time.monotonic() - start) * TICKS_PER_SECOND)
                device.advance(now - ticks)
                ticks = now
                self.take_input()
                self.keypad.repeat()
                self.refresh()

    def _on_key_for_host(self, control: str) -> None:
        if control == QUIT:
            self.quit()
        else:
            self.on_hosts_own(control)

    def _follow_night(self) -> None:
        """A kiosk sleeps only in its night hours."""
        if self._dark == (dark := self.settings.kiosk and self.device.asleep):
            return
        self._dark = dark
        if dark:
            self.picture.canvas[:] = 0
            self.show([Rect(0, 0, *self.picture.size)])
        else:
            self.picture.start_afresh()
        self.blank(dark)


class Stop:
    """Signals that end a host in good order. Catching them first also keeps SDL from making them events."""

    asked = False

    @classmethod
    def listen(cls) -> None:
        cls.asked = False
        for name in "SIGTERM", "SIGHUP", "SIGQUIT":
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), cls._ask)

    @classmethod
    def _ask(cls, *_: object) -> None:
        cls.asked = True
