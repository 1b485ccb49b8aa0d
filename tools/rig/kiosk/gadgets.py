"""Touch screens and buttons for a guest. The numbers are those of linux/input-event-codes.h."""

import time
from abc import ABC, abstractmethod

from tools.rig.kiosk.guest import Guest

Spot = tuple[float, float]  # on the display, each from 0 to 1
Event = tuple[int, int, int]

KEY, ABS, BTN_TOUCH, PROP_DIRECT = 1, 3, 0x14A, 1
X, Y, PRESSURE, SLOT, MT_X, MT_Y, TRACKING_ID = 0, 1, 0x18, 0x2F, 0x35, 0x36, 0x39
BUS_USB, BUS_I2C, BUS_HOST, BUS_SPI = 3, 0x18, 0x19, 0x1C
MOST = 4095
PAUSE = 0.05  # seconds after each report
# As the manual's overlay makes them: a device a pin.
BUTTONS = {"left": (17, 105), "right": (27, 106), "select": (22, 28), "back": (23, 1), "menu": (24, 139)}


class TouchScreen(ABC):
    name: str

    def __init__(self, guest: Guest) -> None:
        self.guest = guest

    @abstractmethod
    def plug_in(self) -> None: ...

    @abstractmethod
    def report(self, spot: Spot | None, landing: bool = False, finger: int = 0) -> list[Event]: ...

    def pull_out(self) -> None:
        self.guest.ask("unplug", self.name)

    def send(self, *reports: list[Event], pause: float = PAUSE) -> None:
        self.guest.ask("send", self.name, reports, pause)

    def stroke(self, first: Spot, *rest: Spot) -> None:
        self.send(self.report(first, landing=True), *map(self.report, rest), self.report(None))


class Resistive(TouchScreen):
    """Wired as many are: its axes are swapped, one runs backwards, and neither reaches its ends."""

    name = "ADS7846 Touchscreen"

    def plug_in(self) -> None:
        self.guest.ask("plug", self.name, [BTN_TOUCH], [(X, MOST), (Y, MOST), (PRESSURE, 255)], [], BUS_SPI)

    def report(self, spot: Spot | None, landing: bool = False, finger: int = 0) -> list[Event]:
        if spot is None:
            return [(KEY, BTN_TOUCH, 0), (ABS, PRESSURE, 0)]
        x, y = round(3900 - 3650 * spot[1]), round(200 + 3700 * spot[0])
        return [(KEY, BTN_TOUCH, 1), (ABS, X, x), (ABS, Y, y), (ABS, PRESSURE, 120)]


class MultiTouch(TouchScreen):
    name = "Goodix Capacitive TouchScreen"
    _contacts = 0

    def plug_in(self) -> None:
        axes = [(X, MOST), (Y, MOST), (SLOT, 4), (MT_X, MOST), (MT_Y, MOST), (TRACKING_ID, 65535)]
        self.guest.ask("plug", self.name, [BTN_TOUCH], axes, [PROP_DIRECT], BUS_I2C)

    def report(self, spot: Spot | None, landing: bool = False, finger: int = 0) -> list[Event]:
        if spot is None:
            return [(ABS, SLOT, finger), (ABS, TRACKING_ID, -1), (KEY, BTN_TOUCH, 0)]
        self._contacts += landing
        landed = [(ABS, TRACKING_ID, self._contacts), (KEY, BTN_TOUCH, 1)] if landing else []
        return [
            (ABS, SLOT, finger),
            *landed,
            (ABS, MT_X, int(spot[0] * MOST)),
            (ABS, MT_Y, int(spot[1] * MOST)),
        ]


class UsbTablet(TouchScreen):
    """QEMU's own, on its USB bus. It presents itself as a mouse, as some touch monitors do."""

    name = "QEMU QEMU USB Tablet"

    def plug_in(self) -> None:
        self.guest.monitor("device_add", driver="usb-tablet", id="tablet")

    def pull_out(self) -> None:
        self.guest.monitor("device_del", id="tablet")

    def report(self, spot: Spot | None, landing: bool = False, finger: int = 0) -> list[Event]:
        if spot is None:
            return [(KEY, BTN_TOUCH, 0)]
        return [(ABS, X, int(spot[0] * 32767)), (ABS, Y, int(spot[1] * 32767)), (KEY, BTN_TOUCH, 1)]

    def send(self, *reports: list[Event], pause: float = PAUSE) -> None:
        for report in reports:
            events = [
                {"type": "abs", "data": {"axis": "xy"[code], "value": value}}
                if kind == ABS
                else {"type": "btn", "data": {"button": "left", "down": bool(value)}}
                for kind, code, value in report
            ]
            self.guest.monitor("input-send-event", events=events)
            time.sleep(pause)


def wire_buttons(guest: Guest) -> None:
    for pin, code in BUTTONS.values():
        guest.ask("plug", f"button@{pin:x}", [code], [], [], BUS_HOST)


def push_button(guest: Guest, name: str) -> None:
    pin, code = BUTTONS[name]
    guest.ask("send", f"button@{pin:x}", [[(KEY, code, 1)], [(KEY, code, 0)]], PAUSE)
