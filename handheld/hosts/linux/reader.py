"""Turning one evdev device's events into touches, keys and characters."""

from contextlib import suppress
from string import digits
from typing import Any

from evdev import AbsInfo, EvdevError, InputDevice, InputEvent, ecodes

from handheld.hosts.bindings import KEY_NAMES, NUMBERED_BUTTONS, PAD_ARROWS
from handheld.hosts.linux.fingers import fingers_of
from handheld.hosts.live import LiveHost
from handheld.hosts.touch.contacts import Contacts

_GAMEPAD = {
    ecodes.BTN_DPAD_UP: "up",
    ecodes.BTN_DPAD_DOWN: "down",
    ecodes.BTN_DPAD_LEFT: "left",
    ecodes.BTN_DPAD_RIGHT: "right",
    ecodes.BTN_A: "a",
    ecodes.BTN_B: "b",
    ecodes.BTN_X: "x",
    ecodes.BTN_Y: "y",
    ecodes.BTN_START: "start",
    ecodes.BTN_SELECT: "select",
    ecodes.BTN_TL: "l",
    ecodes.BTN_TR: "r",
    **dict(enumerate(NUMBERED_BUTTONS, ecodes.BTN_JOYSTICK)),
}
_LOOSE_BUTTONS = dict(enumerate(NUMBERED_BUTTONS[:10], ecodes.BTN_0))
_KEYS = {
    **{
        ecodes.ecodes[f"KEY_{name.replace('pad-', 'kp').replace('-', '').upper()}"]: name
        for name in KEY_NAMES
    },
    ecodes.KEY_MINUS: "-",
    ecodes.KEY_DOT: ".",
    # A PC keyboard's menu key, and those that gpio-keys and remote controls use.
    ecodes.KEY_COMPOSE: "menu",
    ecodes.KEY_OK: "enter",
    ecodes.KEY_SELECT: "enter",
    ecodes.KEY_BACK: "esc",
}
_SHIFTS, _CTRLS = {ecodes.KEY_LEFTSHIFT, ecodes.KEY_RIGHTSHIFT}, {ecodes.KEY_LEFTCTRL, ecodes.KEY_RIGHTCTRL}
_ALTS = {ecodes.KEY_LEFTALT, ecodes.KEY_RIGHTALT}
_PAD_DIGITS = {ecodes.ecodes[f"KEY_KP{digit}"]: digit for digit in digits}
_RESTART_KEYS = {ecodes.KEY_SYSRQ, ecodes.KEY_DELETE, *_ALTS, *_CTRLS}
_POWER_KEYS = {ecodes.KEY_POWER, ecodes.KEY_POWER2, ecodes.KEY_SLEEP, ecodes.KEY_SUSPEND, ecodes.KEY_RESTART}
_IS_VERTICAL = {ecodes.ABS_X: False, ecodes.ABS_Y: True, ecodes.ABS_HAT0X: False, ecodes.ABS_HAT0Y: True}
_RELEASED, _PRESSED = 0, 1  # 2 is the kernel's repeat; the device has its own


class Reader:
    def __init__(self, device: "InputDevice[str]") -> None:
        self.device = device
        capabilities: dict[int, Any] = device.capabilities()
        keys: set[int] = set(capabilities.get(ecodes.EV_KEY, ()))
        self._axes: dict[int, AbsInfo] = dict(capabilities.get(ecodes.EV_ABS, ()))
        self._is_gamepad = bool(keys & _GAMEPAD.keys())
        self.fingers = None if self._is_gamepad else fingers_of(device, keys, self._axes)
        kinds = {
            "touch screen": self.fingers,
            "gamepad": self._is_gamepad,
            "keys": keys & (_KEYS.keys() | _LOOSE_BUTTONS.keys() | _PAD_DIGITS.keys()),
        }
        self.roles = [role for role, present in kinds.items() if present]
        # A power button that is built in or wired to a pin is the operator's.
        plugs_in = device.info.bustype in (ecodes.BUS_USB, ecodes.BUS_BLUETOOTH)
        self.can_stop_machine = bool(keys & _RESTART_KEYS or (plugs_in and keys & _POWER_KEYS))
        self._down: set[int] = set()
        self._num_lock = ecodes.LED_NUML in device.leds()

    def waiting_events(self) -> list[InputEvent]:
        """Raises OSError once the device is gone."""
        events: list[InputEvent] = []
        with suppress(BlockingIOError):
            while True:
                events += self.device.read()
        return events

    def read(self, host: LiveHost, contacts: Contacts) -> None:
        events = self.waiting_events()
        if any((event.type, event.code) == (ecodes.EV_SYN, ecodes.SYN_DROPPED) for event in events):
            # The kernel's queue overflowed, so presses and releases are lost.
            host.keypad.release_all()
            self.start_afresh(contacts)
            return
        for event in events:
            self._on_event(event.type, event.code, event.value, host, contacts)

    def start_afresh(self, contacts: Contacts) -> None:
        """Drop the events that wait, and ask the kernel how things stand."""
        self.waiting_events()
        self._down = set(self.device.active_keys())
        if self.fingers:
            self.fingers.ask_state()
            contacts.start_afresh(self, self.fingers.contacts())

    def close(self) -> None:
        with suppress(OSError):
            self.device.close()

    def _on_event(self, kind: int, code: int, value: int, host: LiveHost, contacts: Contacts) -> None:
        if self.fingers:
            self.fingers.on_event(kind, code, value)
            if (kind, code) == (ecodes.EV_SYN, ecodes.SYN_REPORT):
                contacts.report(self, self.device.name, self.fingers.contacts())
        if (kind, value) == (ecodes.EV_KEY, _RELEASED):
            self._down.discard(code)
            host.keypad.release((self, code))
        elif (kind, value) == (ecodes.EV_KEY, _PRESSED):
            self._down.add(code)
            self._on_press(code, host)
        elif kind == ecodes.EV_ABS and self._is_gamepad and code in _IS_VERTICAL:
            axis = self._axes[code]
            amount = (2 * value - axis.min - axis.max) / max(axis.max - axis.min, 1)
            host.keypad.tilt((self, kind, code), _IS_VERTICAL[code], amount)

    def _on_press(self, code: int, host: LiveHost) -> None:
        shifted = bool(self._down & _SHIFTS)
        name = _KEYS.get(code)
        if digit := _PAD_DIGITS.get(code):
            name = digit if self._num_lock and not shifted else PAD_ARROWS.get(digit)
        if code == ecodes.KEY_NUMLOCK:
            # The console, which would keep this state and its lamp, does not hear a grabbed keyboard.
            self._num_lock = not self._num_lock
            with suppress(OSError, EvdevError):
                self.device.set_led(ecodes.LED_NUML, self._num_lock)
        elif self._down & _ALTS:
            return  # Alt+F2 and the like are meant for the console
        elif name:
            host.keypad.key_down((self, code), name, bool(self._down & _CTRLS), shifted)
        elif button := _GAMEPAD.get(code) or _LOOSE_BUTTONS.get(code):
            host.keypad.button_down((self, code), button)
