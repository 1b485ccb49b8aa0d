"""The device in a window, or on a whole screen, through SDL."""

import logging
import time
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from handheld.graphics.pixels import Pixels
from handheld.graphics.rect import Rect
from handheld.hosts.live import LiveHost
from handheld.hosts.overlay import MOUSE
from handheld.hosts.sdl.keys import FULL_SCREEN, SCREENSHOT, char_of, control_of
from handheld.hosts.sdl.video import start_video
from handheld.hosts.settings import Settings
from handheld.hosts.skin.layout import PLANS, Size, window_skin
from handheld.system.device import Device

if TYPE_CHECKING:
    from handheld.hosts.sdl.gamepads import Gamepads

ICON = Path(__file__).parents[1] / "handheld.png"
# SDL's own wait wakes a thousand times a second, so the window polls: briskly while it is in use.
IDLE_POLL, BRISK_POLL, BRISK_SECONDS = 0.016, 0.004, 1.0
NOTE_SECONDS = 2.5
WHEEL_TICKS = 4  # between steps of the contrast
HELD_OVER_SECONDS = 0.1  # a key that goes down this soon after the focus came was pressed in another window
_INPUT_EVENTS = {
    *(pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERAXISMOTION),
    *(pygame.JOYBUTTONDOWN, pygame.JOYAXISMOTION, pygame.JOYHATMOTION),
}
_DESKTOP_FURNITURE = (16, 96)  # room for the window's frame and a task bar
log = logging.getLogger("handheld")


class Window(LiveHost):
    def __init__(self, device: Device, settings: Settings) -> None:
        super().__init__(device, settings)
        self._events: list[pygame.event.Event] = []
        self._brisk_until = self._note_until = 0.0
        self._gamepads: Gamepads | None = None
        self._note = ""
        self._typing = False
        self._has_focus = True  # until told otherwise, since a bare X server never gives it
        self._keys_count_from = self._wheel = 0.0
        self._wheel_tick = -WHEEL_TICKS
        self._full_screen_key: int | None = None  # while it is down
        self._full_screen = settings.fullscreen or (settings.kiosk and not settings.scale)
        self._window_size = self._first_size()
        self._open()

    def frame(self) -> Pixels:
        if time.monotonic() < self._note_until:
            from handheld.hosts.sdl.screenshots import with_note

            return with_note(super().frame(), self._note)
        return super().frame()

    def show(self, changed: list[Rect]) -> None:
        screen = pygame.display.get_surface()
        assert screen
        pygame.display.update([screen.blit(self._canvas, rect[:2], rect) for rect in changed])

    def wait(self, seconds: float) -> None:
        self._follow_text_field()
        if not self._gamepads:
            # Looking for gamepads takes time, so it waits until the first frame is up.
            from handheld.hosts.sdl.gamepads import Gamepads

            self._gamepads = Gamepads(self.keypad)
        now = time.monotonic()
        end = now + seconds
        while not (events := pygame.event.get()) and now < end:
            if self._doze(min(end - now, BRISK_POLL if now < self._brisk_until else IDLE_POLL)):
                break
            now = time.monotonic()
        self._events = events

    def take_input(self) -> None:
        # SDL lets go of every key and button just before it says that the focus is lost.
        if any(event.type == pygame.WINDOWFOCUSLOST for event in self._events):
            self.let_go()
            self._has_focus = False
        for event in self._events:
            self._brisk_until = time.monotonic() + BRISK_SECONDS
            self._on_event(event)
        self._events = []
        if pygame.display.get_window_size() != self._size:
            self.pointer.cancel()
            self._fit()

    def _doze(self, seconds: float) -> bool:
        """Whether input has come that SDL does not know of."""
        time.sleep(seconds)
        return False

    def _on_event(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.WINDOWFOCUSLOST:
                self.let_go()
                self._has_focus = False
            case pygame.WINDOWFOCUSGAINED if not self._has_focus:
                self._has_focus, self._keys_count_from = True, time.monotonic() + HELD_OVER_SECONDS
            case kind if kind in _INPUT_EVENTS and not self._has_focus:
                pass
            case pygame.MOUSEBUTTONDOWN if self.overlay:
                (x, y), (width, height) = event.pos, self.picture.size
                self.overlay.on_touch(MOUSE, ((x + 0.5) / width, (y + 0.5) / height))
                self.overlay.on_touch(MOUSE, None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.pointer.down(*event.pos)
            case pygame.MOUSEMOTION:
                self.pointer.move(*event.pos)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.pointer.up()
            case pygame.MOUSEWHEEL:
                self._turn_wheel(getattr(event, "precise_y", event.y))
            case pygame.KEYDOWN if time.monotonic() >= self._keys_count_from:
                self._on_key(event)
            case pygame.KEYUP:
                self.keypad.release(event.scancode)
                if event.scancode == self._full_screen_key:
                    self._toggle_full_screen()
            case pygame.TEXTINPUT if self._typing:
                for char in event.text:
                    self.keypad.type(char)
            case pygame.WINDOWEXPOSED:
                self.show([Rect(0, 0, *self.picture.size)])
            case pygame.QUIT:
                self.quit()
            case _ if self._gamepads:
                self._gamepads.on_event(event)

    def _on_key(self, event: pygame.event.Event) -> None:
        control, char = control_of(event), char_of(event)
        if event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI):
            # Alt+Tab and Alt+F4 are the desktop's, which may also take the release of a key that is held.
            self.let_go()
            control, char = FULL_SCREEN if event.key == pygame.K_RETURN else None, None
        if control == FULL_SCREEN:
            # Not until the key is up, or the new window would take it for another press.
            self._full_screen_key = None if self.settings.kiosk else event.scancode
        elif control == SCREENSHOT:
            if not self.settings.kiosk:
                self._screenshot()
        elif control:
            self.keypad.press(event.scancode, control)
        elif char and ((ctrl := bool(event.mod & pygame.KMOD_CTRL)) or not self._typing):
            self.type(char, ctrl)

    def _turn_wheel(self, amount: float) -> None:
        """By fine steps, and not too often: one swipe on a trackpad sends many events."""
        self._wheel = min(max(self._wheel + amount, -1), 1)
        if abs(self._wheel) == 1 and self.device.now >= self._wheel_tick + WHEEL_TICKS:
            self.device.turn_dial(int(self._wheel), fine=True)
            self._wheel, self._wheel_tick = 0, self.device.now

    def _follow_text_field(self) -> None:
        if self._typing != (typing := self.device.wants_text):
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def _first_size(self) -> Size:
        extent = PLANS.get(self.settings.skin or "case", PLANS["case"]).extent
        width, height = self._turned((extent.w, extent.h))
        desktop = pygame.display.get_desktop_sizes()[0]
        room = [side - furniture for side, furniture in zip(desktop, _DESKTOP_FURNITURE, strict=True)]
        scale = self.settings.scale or max(min(room[0] // width, room[1] // height, 6), 1)
        return width * scale, height * scale

    def _turned(self, size: Size) -> Size:
        return size[::-1] if self.settings.rotate % 180 else size

    def _open(self) -> None:
        pygame.display.set_caption("Handheld")
        pygame.display.set_icon(pygame.image.load(ICON))
        pygame.display.set_allow_screensaver(not self.settings.kiosk)
        # A tiling desktop picks its own size, which pygame warns of.
        with warnings.catch_warnings(action="ignore"):
            if self._full_screen:
                # At the desktop's own size, pygame leaves the display's mode alone.
                pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
            else:
                pygame.display.set_mode(self._window_size, pygame.RESIZABLE)
        pygame.mouse.set_visible(not self.settings.kiosk)
        # An input method would swallow keys, so it is let in only while a name is being typed.
        pygame.key.stop_text_input()
        self._typing = False
        self._fit()

    def _fit(self) -> None:
        self._size = pygame.display.get_window_size()
        self.lay_out(self._size, "panel" if self._full_screen else window_skin(self._turned(self._size)))
        self._canvas = pygame.image.frombuffer(self.picture.canvas.data, self.picture.size, "BGRA")
        self._canvas.set_alpha(None)

    def _toggle_full_screen(self) -> None:
        if not self._full_screen:
            self._window_size = self._size
        self._full_screen, self._full_screen_key = not self._full_screen, None
        # A window that has been full screen does not get its size back under X11, so a new one is made.
        self.let_go()
        self._has_focus = True
        pygame.display.quit()
        start_video()
        self._open()

    def _screenshot(self) -> None:
        from handheld.hosts.sdl.screenshots import save_screenshot

        self._note_until = 0
        self.refresh()
        text = self.device.text
        try:
            path = save_screenshot(self._canvas.convert(24))
            self._note = text("screenshot-saved", folder=path.parent.name, file=path.name)
            log.info("saved %s", path)
        except (OSError, pygame.error) as error:
            self._note = text("screenshot-failed")
            log.error("the screenshot can't be saved: %s", error)
        self._note_until = time.monotonic() + NOTE_SECONDS
