"""The contacts on a touch screen, from its evdev events. Linux has three protocols for them."""

import fcntl
import math
from abc import ABC, abstractmethod
from array import array
from itertools import count

from evdev import AbsInfo, InputDevice, ecodes

from handheld.hosts.touch.contacts import Spot

_SINGLE = (ecodes.ABS_X, ecodes.ABS_Y)
_MULTI = (ecodes.ABS_MT_POSITION_X, ecodes.ABS_MT_POSITION_Y)
# Some USB panels present themselves as a mouse with an absolute position.
_CONTACT_KEYS = {ecodes.BTN_TOUCH, ecodes.BTN_LEFT}

Place = tuple[int, int]  # in the screen's own units


def slots_request(size: int) -> int:
    """EVIOCGMTSLOTS, from linux/input.h."""
    return 0x8000450A | size << 16


def slot_values(device: "InputDevice[str]", code: int, slots: int) -> list[int]:
    values = array("i", [code, *[0] * slots])
    fcntl.ioctl(device.fd, slots_request(len(values) * values.itemsize), values)
    return values[1:].tolist()


def fingers_of(device: "InputDevice[str]", keys: set[int], axes: dict[int, AbsInfo]) -> "Fingers | None":
    """None for anything but a touch screen."""
    properties = device.input_props()
    if ecodes.INPUT_PROP_POINTER in properties and ecodes.INPUT_PROP_DIRECT not in properties:
        return None  # a touchpad
    has_multi = axes.keys() >= set(_MULTI)
    if has_multi and ecodes.ABS_MT_SLOT in axes:
        return _Slotted(device, axes)
    if axes.keys() >= set(_SINGLE) and keys & _CONTACT_KEYS:
        return _Single(device, axes)
    return _Listed(device, axes) if has_multi else None


class Fingers(ABC):
    _codes = _MULTI

    def __init__(self, device: "InputDevice[str]", axes: dict[int, AbsInfo]) -> None:
        self._device, self._axes = device, axes
        self.ask_state()

    @abstractmethod
    def ask_state(self) -> None:
        """The kernel sends only what has changed, even since a touch that came before we were listening."""

    @abstractmethod
    def on_event(self, kind: int, code: int, value: int) -> None: ...

    @abstractmethod
    def _places(self) -> dict[int, Place]: ...

    def contacts(self) -> dict[int, Spot]:
        """Where each contact is, by a number that it keeps until it lifts."""
        across, down = (self._axes[code] for code in self._codes)
        return {number: (_share(x, across), _share(y, down)) for number, (x, y) in self._places().items()}


def _share(value: int, axis: AbsInfo) -> float:
    return float((value - axis.min + 0.5) / (abs(axis.max - axis.min) + 1))


class _Single(Fingers):
    _codes = _SINGLE

    def ask_state(self) -> None:
        self._values = {code: self._device.absinfo(code).value for code in _SINGLE}
        self._touching = bool(_CONTACT_KEYS & set(self._device.active_keys()))

    def on_event(self, kind: int, code: int, value: int) -> None:
        if kind == ecodes.EV_ABS and code in _SINGLE:
            self._values[code] = value
        elif kind == ecodes.EV_KEY and code in _CONTACT_KEYS:
            self._touching = bool(value)

    def _places(self) -> dict[int, Place]:
        return {0: (self._values[ecodes.ABS_X], self._values[ecodes.ABS_Y])} if self._touching else {}


class _Slotted(Fingers):
    """Type B: each slot holds a contact's number, or -1, and its place."""

    def ask_state(self) -> None:
        slot = self._device.absinfo(ecodes.ABS_MT_SLOT)
        self._slot = slot.value
        self._values = {
            code: slot_values(self._device, code, slot.max + 1)
            for code in (ecodes.ABS_MT_TRACKING_ID, *_MULTI)
        }

    def on_event(self, kind: int, code: int, value: int) -> None:
        if (kind, code) == (ecodes.EV_ABS, ecodes.ABS_MT_SLOT):
            self._slot = value
        elif kind == ecodes.EV_ABS and code in self._values:
            self._values[code][self._slot] = value

    def _places(self) -> dict[int, Place]:
        return {number: (x, y) for number, x, y in zip(*self._values.values(), strict=True) if number >= 0}


class _Listed(Fingers):
    """Type A: each report lists every contact, in any order, so a contact is known by where it last was."""

    def ask_state(self) -> None:
        self._numbers = count()
        self._known: dict[int, Place] = {}
        self._listed: list[Place] = []
        self._values: dict[int, int] = {}

    def on_event(self, kind: int, code: int, value: int) -> None:
        if kind == ecodes.EV_ABS and code in _MULTI:
            self._values[code] = value
        elif (kind, code) == (ecodes.EV_SYN, ecodes.SYN_MT_REPORT) and len(self._values) == len(_MULTI):
            self._listed.append((self._values.pop(_MULTI[0]), self._values.pop(_MULTI[1])))
        elif (kind, code) == (ecodes.EV_SYN, ecodes.SYN_REPORT):
            pairs = [(math.dist(old, new), n, new) for n, old in self._known.items() for new in self._listed]
            self._known = {}
            for _, number, place in sorted(pairs):
                if number not in self._known and place in self._listed:
                    self._known[number] = place
                    self._listed.remove(place)
            self._known |= {next(self._numbers): place for place in self._listed}
            self._listed = []

    def _places(self) -> dict[int, Place]:
        return self._known
