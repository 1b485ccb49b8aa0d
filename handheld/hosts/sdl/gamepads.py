"""Gamepads through SDL, as they are plugged in and pulled out."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from handheld.hosts.bindings import NUMBERED_BUTTONS
from handheld.hosts.keypad import Keypad

BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "l",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "r",
}
_FULL_TILT = 32_768


class Gamepads:
    def __init__(self, keypad: Keypad) -> None:
        self._keypad = keypad
        # SDL reports only the pads that are held open.
        self._known: dict[int, controller.Controller] = {}
        self._unknown: dict[int, pygame.joystick.JoystickType] = {}
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def on_event(self, event: pygame.event.Event) -> None:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._known.pop(event.instance_id, None)
            self._unknown.pop(event.instance_id, None)
            self._keypad.release_all()
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._button(event, BUTTONS, event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            self._axis(event, event.value / _FULL_TILT)
        elif getattr(event, "instance_id", None) in self._unknown:
            self._on_numbered(event)

    def _on_numbered(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            self._button(event, dict(enumerate(NUMBERED_BUTTONS)), event.type == pygame.JOYBUTTONDOWN)
        elif event.type == pygame.JOYAXISMOTION:
            self._axis(event, event.value)
        elif event.type == pygame.JOYHATMOTION:
            right, up = event.value
            self._keypad.tilt((event.instance_id, "hat-x"), False, right)
            self._keypad.tilt((event.instance_id, "hat-y"), True, -up)

    def _open(self, index: int) -> None:
        # It may be gone again already.
        with suppress(RuntimeError):
            stick = pygame.joystick.Joystick(index)
            if controller.is_controller(index):
                self._known[stick.get_instance_id()] = controller.Controller(index)
            else:
                self._unknown[stick.get_instance_id()] = stick

    def _button(self, event: pygame.event.Event, names: dict[int, str], down: bool) -> None:
        source = (event.instance_id, "button", event.button)
        if not down:
            self._keypad.release(source)
        elif event.button in names:
            self._keypad.button_down(source, names[event.button])

    def _axis(self, event: pygame.event.Event, amount: float) -> None:
        if event.axis in (0, 1):
            self._keypad.tilt((event.instance_id, "axis", event.axis), event.axis == 1, amount)
