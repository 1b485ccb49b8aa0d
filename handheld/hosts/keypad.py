"""What the keys of a keyboard or a gamepad do, whichever host reports them."""

from collections.abc import Callable, Hashable

from handheld.graffiti.strokes import BACKSPACE, COMMAND, RETURN
from handheld.hardware.digitizer import SOFT_BUTTONS
from handheld.hardware.keys import STEPS, Key
from handheld.system.device import Device

# A control is one of the device's keys, a soft button's name, or one of these.
ENTER, RUB_OUT, DARKER, LIGHTER = "enter", "rub-out", "darker", "lighter"
HINT, SCORE_SHEET = "find", "calculator"
# By Linux's names for the keys.
KEYBOARD: dict[str, str] = {
    "UP": Key.UP,
    "DOWN": Key.DOWN,
    "LEFT": Key.LEFT,
    "RIGHT": Key.RIGHT,
    "ENTER": ENTER,
    "KPENTER": ENTER,
    "ESC": Key.BACK,
    "TAB": Key.MENU,
    "MENU": Key.MENU,
    "BACKSPACE": RUB_OUT,
    "PAGEUP": DARKER,
    "PAGEDOWN": LIGHTER,
    "F1": Key.APP1,
    "F2": Key.APP2,
    "F3": Key.APP3,
    "F4": Key.APP4,
    "F5": Key.POWER,
    "F6": HINT,
    "F7": SCORE_SHEET,
}
# The number pad's digits while Num Lock is off.
PAD_ARROWS: dict[str, str] = {
    "4": Key.LEFT,
    "6": Key.RIGHT,
    "8": Key.UP,
    "2": Key.DOWN,
    "9": DARKER,
    "3": LIGHTER,
}
# For a stick whose buttons have only numbers, such as an arcade encoder.
NUMBERED_BUTTONS = (Key.SELECT, Key.BACK, Key.MENU, Key.APP4)
QUIT_LETTER = "q"  # with Ctrl
_STICK_ON, _STICK_OFF = 0.6, 0.4


class Keypad:
    """A `source` names one physical key or axis, so that its release finds what its press did."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._held: dict[Hashable, Key] = {}
        self.diverted: Callable[[str], None] | None = None  # what gets the keys in the device's place
        self._steered: int | None = None  # the screen on which an arrow was the last key

    def press(self, source: Hashable, control: str) -> None:
        device = self._device
        if source in self._held:
            return
        if self.diverted:
            self.diverted(control)
        elif control == ENTER and device.wants_text and self._steered != device.screens_shown:
            device.type_char(RETURN)
        elif control == RUB_OUT:
            self.type(BACKSPACE)
        elif control in (DARKER, LIGHTER):
            device.turn_dial(1 if control == DARKER else -1)
        elif control in (HINT, SCORE_SHEET):
            device.pen_down(*SOFT_BUTTONS[control].centre)
            device.pen_up()
        else:
            key = self._held[source] = Key.SELECT if control == ENTER else Key(control)
            if key in STEPS:
                self._steered = device.screens_shown
            device.key_down(key)

    def release(self, source: Hashable) -> None:
        if (key := self._held.pop(source, None)) and key not in self._held.values():
            self._device.key_up(key)

    def release_all(self) -> None:
        for key in self._held.values():
            self._device.key_cancel(key)
        self._held.clear()

    def tilt(self, source: Hashable, vertical: bool, amount: float) -> None:
        """A stick or a hat, from -1 (left or up) to 1."""
        back, forward = (Key.UP, Key.DOWN) if vertical else (Key.LEFT, Key.RIGHT)
        key = forward if amount > 0 else back
        if abs(amount) < _STICK_OFF or self._held.get(source, key) != key:
            self.release(source)
        if abs(amount) > _STICK_ON:
            self.press(source, key)

    def type(self, char: str, command: bool = False) -> None:
        self._steered = None
        if self.diverted:
            self.diverted(char)
            return
        if command:
            self._device.type_char(COMMAND)
        self._device.type_char(char)
