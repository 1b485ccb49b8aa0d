"""The device in a window, or on a whole screen, through SDL."""

import logging
import time
from typing import TYPE_CHECKING

import pygame

from handheld.graphics.pixels import Pixels
from handheld.graphics.rect import Rect
from handheld.hosts.bindings import FULL_SCREEN, SCREENSHOT
from handheld.hosts.live import LiveHost
from handheld.hosts.overlay import MOUSE
from handheld.hosts.sdl.frame import Frame
from handheld.hosts.sdl.keys import is_command, is_the_desktops, name_of
from handheld.hosts.sdl.library import show_areas
from handheld.hosts.settings import Settings
from handheld.hosts.skin.layout import PLANS, Size, window_skin
from handheld.system.device import Device

if TYPE_CHECKING:
    from handheld.hosts.sdl.gamepads import Gamepads

# SDL's own wait wakes a thousand times a second, so the window polls: briskly while it is in use.
IDLE_POLL, BRISK_POLL, BRISK_SECONDS = 0.016, 0.004, 1.0
NOTE_SECONDS = 2.5
WHEEL_TICKS = 4  # between steps of the contrast
HELD_OVER_SECONDS = 0.1  # a key that goes down this soon after the focus came was pressed in another window
LONGEST_PASTE = 40  # characters; no name is as long
_INPUT_EVENTS = {
    *(pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERAXISMOTION),
    *(pygame.JOYBUTTONDOWN, pygame.JOYAXISMOTION, pygame.JOYHATMOTION),
}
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
        extent = PLANS.get(settings.skin or "case", PLANS["case"]).extent
        full_screen = settings.fullscreen or (settings.kiosk and not settings.scale)
        pygame.display.set_allow_screensaver(not settings.kiosk)
        self.window = Frame(device, self._turned((extent.w, extent.h)), settings.scale, full_screen)
        pygame.mouse.set_visible(not settings.kiosk)
        # An input method would swallow keys, so it is let in only while a name is being typed.
        pygame.key.stop_text_input()
        self._fit()

    def frame(self) -> Pixels:
        if time.monotonic() < self._note_until:
            from handheld.hosts.sdl.screenshots import with_note

            return with_note(super().frame(), self._note)
        return super().frame()

    def show(self, changed: list[Rect]) -> None:
        surface = self.window.window.get_surface()
        painted = [surface.blit(self._canvas, rect[:2], rect) for rect in changed]
        if painted := [area for area in painted if area]:
            show_areas(self.window.window, painted)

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
            self._lose_focus()
        for event in self._events:
            self._brisk_until = time.monotonic() + BRISK_SECONDS
            self._on_event(event)
        self._events = []
        if self._shape != (self.window.pixels, self.window.is_full_screen):
            self.pointer.cancel()
            self._fit()
        self.window.watch()

    def on_hosts_own(self, control: str) -> None:
        if self.settings.kiosk:
            return
        if control == FULL_SCREEN:
            self.let_go()
            self.window.toggle_full_screen()
        elif control == SCREENSHOT:
            self._screenshot()

    def close(self) -> None:
        self.window.close()

    def _doze(self, seconds: float) -> bool:
        """Whether input has come that SDL does not know of."""
        time.sleep(seconds)
        return False

    def _on_event(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.WINDOWFOCUSLOST:
                self._lose_focus()
            case pygame.WINDOWFOCUSGAINED if not self._has_focus:
                self._has_focus, self._keys_count_from = True, time.monotonic() + HELD_OVER_SECONDS
            case kind if kind in _INPUT_EVENTS and not self._has_focus:
                pass
            case pygame.MOUSEBUTTONDOWN if self.overlay:
                (x, y), (width, height) = self._point(event), self.picture.size
                self.overlay.on_touch(MOUSE, ((x + 0.5) / width, (y + 0.5) / height))
                self.overlay.on_touch(MOUSE, None)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.pointer.down(*self._point(event))
            case pygame.MOUSEMOTION:
                self.pointer.move(*self._point(event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self.pointer.up()
            case pygame.MOUSEWHEEL:
                self._turn_wheel(getattr(event, "precise_y", event.y))
            case pygame.KEYDOWN if time.monotonic() >= self._keys_count_from:
                self._on_key(event)
            case pygame.KEYUP:
                self.keypad.release(event.scancode)
            case pygame.TEXTINPUT if self._typing:
                self._type_text(event.text)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.show([Rect(0, 0, *self.picture.size)])
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case _ if self._gamepads:
                self._gamepads.on_event(event)

    def _on_key(self, event: pygame.event.Event) -> None:
        name, command = name_of(event), is_command(event)
        if event.mod & pygame.KMOD_ALT and name == "enter":
            self.on_hosts_own(FULL_SCREEN)
        elif is_the_desktops(event):
            # The desktop may also take the release of a key that is held.
            self.let_go()
        elif self._typing and (
            (command and name == "v") or (event.mod & pygame.KMOD_SHIFT and name == "insert")
        ):
            self._type_text(" ".join(pygame.scrap.get_text().split())[:LONGEST_PASTE])
        # While a name is being typed, its characters come as text, in whatever layout or input method.
        elif name and (command or not self._typing or (len(name) > 1 and name != "space")):
            self.keypad.key_down(event.scancode, name, command=command)

    def _type_text(self, text: str) -> None:
        for char in text:
            self.keypad.type(char)

    def _lose_focus(self) -> None:
        self.let_go()
        self._has_focus = False

    def _point(self, event: pygame.event.Event) -> tuple[int, int]:
        (x, y), density = event.pos, self.window.density
        return int((x + 0.5) * density // 1), int((y + 0.5) * density // 1)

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

    def _turned(self, size: Size) -> Size:
        return size[::-1] if self.settings.rotate % 180 else size

    def _fit(self) -> None:
        size, is_full_screen = self._shape = self.window.pixels, self.window.is_full_screen
        self.lay_out(size, "panel" if is_full_screen else window_skin(self._turned(size)))
        self._canvas = pygame.image.frombuffer(self.picture.canvas.data, self.picture.size, "BGRA")
        self._canvas.set_alpha(None)

    def _screenshot(self) -> None:
        from handheld.hosts.sdl.screenshots import save_screenshot

        self._note_until = 0
        self.refresh()
        text = self.device.text
        try:
            path = save_screenshot(self.window.window.get_surface())
            self._note = text("screenshot-saved", folder=path.parent.name, file=path.name)
            log.info("saved %s", path)
        except (OSError, pygame.error) as error:
            self._note = text("screenshot-failed")
            log.error("the screenshot can't be saved: %s", error)
        self._note_until = time.monotonic() + NOTE_SECONDS
