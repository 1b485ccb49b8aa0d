"""Stand-ins for input devices: FIFOs that carry the kernel's event records. Without evdev, importers skip."""

import errno
import os
from typing import ClassVar

import pytest

from tests.hosts.helpers import centre_of
from tests.hosts.rig import INPUT_EVENT, Rig

evdev = pytest.importorskip("evdev")
AbsInfo, InputDevice, e = evdev.AbsInfo, evdev.InputDevice, evdev.ecodes

REPORT = (e.EV_SYN, e.SYN_REPORT, 0)


def axis(least, most, value=0):
    return AbsInfo(value, least, most, 0, 0, 0)


RESISTIVE = {e.EV_KEY: [e.BTN_TOUCH], e.EV_ABS: [(e.ABS_X, axis(0, 4095)), (e.ABS_Y, axis(0, 4095))]}
MULTI_TOUCH = {
    e.EV_KEY: [e.BTN_TOUCH],
    e.EV_ABS: [
        *RESISTIVE[e.EV_ABS],
        (e.ABS_MT_SLOT, axis(0, 9)),
        (e.ABS_MT_TRACKING_ID, axis(0, 65535)),
        (e.ABS_MT_POSITION_X, axis(0, 4095)),
        (e.ABS_MT_POSITION_Y, axis(0, 4095)),
    ],
}
KEYBOARD = {e.EV_KEY: list(range(1, 128))}
GPIO_KEYS = {e.EV_KEY: [e.KEY_LEFT, e.KEY_RIGHT, e.KEY_ENTER, e.KEY_ESC, e.KEY_MENU]}
GAMEPAD = {
    e.EV_KEY: list(range(e.BTN_A, e.BTN_THUMBR + 1)),
    e.EV_ABS: [(e.ABS_X, axis(0, 255, 128)), (e.ABS_Y, axis(0, 255, 128)), (e.ABS_HAT0X, axis(-1, 1))],
}


class FakeInput(InputDevice):
    """Only the ioctls are made up: evdev itself reads the records."""

    plugged: ClassVar = {}

    def __init__(self, path):
        self.plug = self.plugged[path]
        if self.plug.forbidden:
            raise PermissionError(errno.EACCES, "Permission denied")
        self.path, self.name, self.fd = path, self.plug.name, os.open(path, os.O_RDONLY | os.O_NONBLOCK)
        self.info = evdev.DeviceInfo(self.plug.bus, 0, 0, 0)

    def absinfo(self, code):
        return dict(self.plug.capabilities[e.EV_ABS])[code]._replace(
            value=self.plug.state.get((e.EV_ABS, code), 0)
        )

    def active_keys(self):
        return [code for (kind, code), value in self.plug.state.items() if kind == e.EV_KEY and value]

    def slot_values(self, code, slots):
        return [self.plug.slots.get((slot, code), -(code == e.ABS_MT_TRACKING_ID)) for slot in range(slots)]

    def leds(self):
        return []

    def set_led(self, code, value):
        self.plug.state[e.EV_LED, code] = value

    def capabilities(self):
        return self.plug.capabilities

    def input_props(self):
        return self.plug.properties

    def grab(self):
        self.plug.grabbed = True

    def read(self):
        if self.plug.file.closed:
            raise OSError(errno.ENODEV, "No such device")
        return super().read()


class Plug:
    def __init__(self, folder, name, capabilities, properties=(), forbidden=False, bus=e.BUS_HOST):
        self.name, self.capabilities, self.properties = name, capabilities, properties
        self.forbidden, self.grabbed, self.bus = forbidden, False, bus
        self.state, self.slots = {}, {}  # as the kernel keeps them
        self.path = folder.resolve() / "input" / f"event{len(list((folder / 'input').iterdir()))}"
        os.mkfifo(self.path)
        self.file = self.path.open("r+b", buffering=0)
        FakeInput.plugged[str(self.path)] = self

    def emit(self, *events):
        """One report. Like the kernel, it leaves out each axis that has not changed."""
        sent = []
        for kind, code, value in events:
            in_slot = kind == e.EV_ABS and code > e.ABS_MT_SLOT and (e.EV_ABS, e.ABS_MT_SLOT) in self.state
            kept, key = (
                (self.slots, (self.state[e.EV_ABS, e.ABS_MT_SLOT], code))
                if in_slot
                else (self.state, (kind, code))
            )
            if kind != e.EV_ABS or kept.get(key) != value or (code > e.ABS_MT_SLOT and not in_slot):
                sent.append((kind, code, value))
            kept[key] = value
        self.file.write(b"".join(INPUT_EVENT.pack(1, 2, *event) for event in (*sent, REPORT)))

    def pull_out(self):
        self.file.close()
        self.path.unlink()


class InputRig(Rig):
    def send(self, plug, *events):
        plug.emit(*events)
        self.panel.wait(1)
        self.panel.take_input()
        self.panel.refresh()

    def key(self, plug, code):
        self.send(plug, (e.EV_MSC, e.MSC_SCAN, 7), (e.EV_KEY, code, 1))
        self.send(plug, (e.EV_KEY, code, 0))

    def raw(self, point):
        """What a touch screen whose axes match the display's would report."""
        return [
            int((at + 0.5) * 4096 / side) for at, side in zip(point, self.panel.picture.size, strict=True)
        ]

    def touch(self, plug, x, y):
        self.send(plug, (e.EV_KEY, e.BTN_TOUCH, 1), (e.EV_ABS, e.ABS_X, x), (e.EV_ABS, e.ABS_Y, y))

    def lift(self, plug):
        self.send(plug, (e.EV_KEY, e.BTN_TOUCH, 0))

    def tap(self, plug, name):
        self.touch(plug, *self.raw(centre_of(self.panel, name)))
        self.lift(plug)
