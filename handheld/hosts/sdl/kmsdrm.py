"""The window where there is no desktop, and so nothing but us to calibrate touch or to guard the keys."""

import pygame
from msgspec.structs import replace
from pygame._sdl2 import touch

from handheld.hosts.bindings import FULL_SCREEN
from handheld.hosts.linux.bare import BareInput
from handheld.hosts.sdl.window import Window
from handheld.hosts.settings import Settings
from handheld.hosts.touch.contacts import Spot
from handheld.system.device import Device

SDL_SCREEN = "SDL touch screen"  # SDL does not name one


class KmsdrmWindow(Window):
    """With evdev installed, input is read as on a framebuffer, and SDL is left with only the mouse."""

    def __init__(self, device: Device, settings: Settings) -> None:
        super().__init__(device, replace(settings, fullscreen=True))
        self.input = BareInput(self)
        self._fingers: dict[int, dict[int, Spot]] = {}
        if not self.input.devices and touch.get_num_devices():
            self.input.screens.on_plugged(SDL_SCREEN)

    def calibrate(self) -> None:
        self.input.screens.calibrate()

    def take_input(self) -> None:
        super().take_input()
        self.input.read()

    def close(self) -> None:
        self.input.close()
        super().close()

    def _doze(self, seconds: float) -> bool:
        return self.input.wait(seconds)

    def _on_event(self, event: pygame.event.Event) -> None:
        if event.type not in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            if not getattr(event, "touch", False):
                super()._on_event(event)
        elif not self.input.devices:
            fingers = self._fingers.setdefault(event.touch_id, {})
            fingers[event.finger_id] = event.x, event.y
            if event.type == pygame.FINGERUP:
                del fingers[event.finger_id]
            self.input.screens.contacts.report(event.touch_id, SDL_SCREEN, fingers)

    def on_hosts_own(self, control: str) -> None:
        if control != FULL_SCREEN:
            super().on_hosts_own(control)
