"""Turning one evdev device's events into touches, keys and characters."""

from contextlib import suppress
from string import ascii_lowercase, digits
from typing import Any, Protocol

from evdev import AbsInfo, InputDevice, ecodes

from handheld.hardware.keys import Key
from handheld.hosts.keypad import DARKER, HINT, KEYBOARD, LIGHTER, NUMBERED_BUTTONS, SCORE_SHEET, Keypad
from handheld.hosts.linux.fingers import Finger, is_touch_screen
from handheld.hosts.touch.calibration import Spot

_GAMEPAD: dict[int, str] = {
    ecodes.BTN_DPAD_UP: Key.UP,
    ecodes.BTN_DPAD_DOWN: Key.DOWN,
    ecodes.BTN_DPAD_LEFT: Key.LEFT,
    ecodes.BTN_DPAD_RIGHT: Key.RIGHT,
    ecodes.BTN_A: Key.SELECT,
    ecodes.BTN_B: Key.BACK,
    ecodes.BTN_X: HINT,
    ecodes.BTN_Y: SCORE_SHEET,
    ecodes.BTN_START: Key.MENU,
    ecodes.BTN_SELECT: Key.APP4,
    ecodes.BTN_TL: LIGHTER,
    ecodes.BTN_TR: DARKER,
    **dict(enumerate(NUMBERED_BUTTONS, ecodes.BTN_JOYSTICK)),
}
_KEYS: dict[int, str] = {
    **{ecodes.ecodes[f"KEY_{name}"]: control for name, control in KEYBOARD.items()},
    # A PC keyboard's menu key, and those that gpio-keys and remote controls use.
    ecodes.KEY_COMPOSE: Key.MENU,
    ecodes.KEY_OK: Key.SELECT,
    ecodes.KEY_SELECT: Key.SELECT,
    ecodes.KEY_BACK: Key.BACK,
    **dict(enumerate(NUMBERED_BUTTONS, ecodes.BTN_0)),
}
_CONTROLS = _GAMEPAD | _KEYS
_CHARS = {
    **{ecodes.ecodes[f"KEY_{char.upper()}"]: char for char in ascii_lowercase + digits},
    **{ecodes.ecodes[f"KEY_KP{digit}"]: digit for digit in digits},
    ecodes.KEY_SPACE: " ",
    ecodes.KEY_MINUS: "-",
    ecodes.KEY_DOT: ".",
}
_SHIFTS, _CTRLS = {ecodes.KEY_LEFTSHIFT, ecodes.KEY_RIGHTSHIFT}, {ecodes.KEY_LEFTCTRL, ecodes.KEY_RIGHTCTRL}
_IS_VERTICAL = {ecodes.ABS_X: False, ecodes.ABS_Y: True, ecodes.ABS_HAT0X: False, ecodes.ABS_HAT0Y: True}
_RELEASED, _PRESSED = 0, 1  # 2 is the kernel's repeat; the device has its own


class Listener(Protocol):
    keypad: Keypad

    def on_touch(self, screen: str, spot: Spot | None) -> None: ...
    def type(self, char: str, ctrl: bool) -> None: ...
    def let_go(self) -> None: ...


class Reader:
    def __init__(self, device: "InputDevice[str]") -> None:
        self.device = device
        capabilities: dict[int, Any] = device.capabilities()
        keys: set[int] = set(capabilities.get(ecodes.EV_KEY, ()))
        self._axes: dict[int, AbsInfo] = dict(capabilities.get(ecodes.EV_ABS, ()))
        self._is_gamepad = bool(keys & _GAMEPAD.keys())
        touch = not self._is_gamepad and is_touch_screen(keys, self._axes, device.input_props())
        self.finger = Finger(self._axes) if touch else None
        kinds = {
            "touch screen": touch,
            "gamepad": self._is_gamepad,
            "keys": keys & (_KEYS.keys() | _CHARS.keys()),
        }
        self.roles = [role for role, present in kinds.items() if present]
        self._down: set[int] = set()
        self._touching = self._dropping = False

    def on_event(self, kind: int, code: int, value: int, listener: Listener) -> None:
        if (kind, code) == (ecodes.EV_SYN, ecodes.SYN_DROPPED):
            # The kernel's queue overflowed. Releases may be lost, and the rest of this report is void.
            self._down, self._touching, self._dropping = set(), False, True
            if self.finger:
                self.finger.forget()
            listener.let_go()
        elif (kind, code) == (ecodes.EV_SYN, ecodes.SYN_REPORT):
            self._dropping = False
            if self.finger and ((spot := self.finger.report()) or self._touching):
                self._touching = spot is not None
                listener.on_touch(self.device.name, spot)
        elif not self._dropping:
            if self.finger:
                self.finger.on_event(kind, code, value)
            if kind == ecodes.EV_KEY:
                self._on_key(code, value, listener)
            elif kind == ecodes.EV_ABS and self._is_gamepad and code in _IS_VERTICAL:
                axis = self._axes[code]
                amount = (2 * value - axis.min - axis.max) / max(axis.max - axis.min, 1)
                listener.keypad.tilt((self, kind, code), _IS_VERTICAL[code], amount)

    def close(self) -> None:
        with suppress(OSError):
            self.device.close()

    def _on_key(self, code: int, value: int, listener: Listener) -> None:
        if value == _RELEASED:
            self._down.discard(code)
            listener.keypad.release((self, code))
        elif value == _PRESSED:
            self._down.add(code)
            if code in _CONTROLS:
                listener.keypad.press((self, code), _CONTROLS[code])
            elif char := _CHARS.get(code):
                listener.type(char.upper() if self._down & _SHIFTS else char, bool(self._down & _CTRLS))
