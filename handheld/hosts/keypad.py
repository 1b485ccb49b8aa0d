"""Working the device from the keys of a keyboard or a gamepad, whichever host reports them."""

from collections.abc import Callable, Hashable, Mapping

from handheld.graffiti.strokes import BACKSPACE, COMMAND, RETURN
from handheld.hardware.digitizer import SOFT_BUTTONS
from handheld.hardware.keys import REPEAT_DELAY, REPEAT_PERIOD, STEPS, Key
from handheld.hosts import bindings
from handheld.hosts.bindings import DARKER, ENTER, HINT, LIGHTER, RUB_OUT, SCORE_SHEET, SKIP
from handheld.system.device import Device

QUIT = "quit"  # Ctrl+Q
_PRINTED = {HINT: "find", SCORE_SHEET: "calculator"}
_STICK_ON, _STICK_OFF = 0.6, 0.4


class Keypad:
    """A `source` names one physical key or axis, so that its release finds what its press did."""

    def __init__(
        self,
        device: Device,
        keys: Mapping[str, str],
        buttons: Mapping[str, str],
        on_hosts_own: Callable[[str], object],
    ) -> None:
        self._device, self._on_hosts_own = device, on_hosts_own
        self._keys, self._buttons = bindings.KEYBOARD | dict(keys), bindings.GAMEPAD | dict(buttons)
        self._held: dict[Hashable, Key] = {}
        self._rubbing: tuple[Hashable, int] | None = None  # a held Backspace, and when it next repeats
        self.diverted: Callable[[str], None] | None = None  # what gets the keys in the device's place
        self._steered: int | None = None  # the screen on which an arrow was the last key

    def key_down(self, source: Hashable, name: str, command: bool = False, shift: bool = False) -> None:
        """`command` is whether Ctrl or Cmd is held."""
        is_char = len(name) == 1
        if command and name == "q":
            self._on_hosts_own(QUIT)
        elif command and name in bindings.F_KEY_STAND_INS:
            self.press(source, bindings.KEYBOARD[bindings.F_KEY_STAND_INS[name]])
        elif name == "space" and self._device.wants_text:
            self.type(" ")
        # A letter that is bound is still a letter in a name or a shortcut.
        elif is_char and (command or self._device.wants_text or name not in self._keys):
            self.type(name.upper() if shift else name, command)
        elif name in self._keys:
            self.press(source, self._keys[name])

    def button_down(self, source: Hashable, name: str) -> None:
        if name in self._buttons:
            self.press(source, self._buttons[name])

    def press(self, source: Hashable, control: str) -> None:
        device = self._device
        if source in self._held or control == bindings.NOTHING:
            return
        if self.diverted:
            self.diverted(control)
        elif control in (bindings.FULL_SCREEN, bindings.SCREENSHOT):
            self._on_hosts_own(control)
        elif control == ENTER and device.wants_text and self._steered != device.screens_shown:
            device.type_char(RETURN)
        elif control == RUB_OUT:
            self.type(BACKSPACE)
            self._rubbing = source, device.now + REPEAT_DELAY
        elif control == SKIP:
            self.type(" ")
        elif control in (DARKER, LIGHTER):
            device.turn_dial(1 if control == DARKER else -1)
        elif control in _PRINTED:
            device.pen_down(*SOFT_BUTTONS[_PRINTED[control]].centre)
            device.pen_up()
        else:
            key = self._held[source] = Key.SELECT if control == ENTER else Key(control)
            if key in STEPS:
                self._steered = device.screens_shown
            device.key_down(key)

    def release(self, source: Hashable) -> None:
        if self._rubbing and self._rubbing[0] == source:
            self._rubbing = None
        if (key := self._held.pop(source, None)) and key not in self._held.values():
            self._device.key_up(key)

    def release_all(self) -> None:
        for key in self._held.values():
            self._device.key_cancel(key)
        self._held.clear()
        self._rubbing = None

    def due_in(self) -> int | None:
        """Ticks until `repeat` has something to do."""
        return max(self._rubbing[1] - self._device.now, 0) if self._rubbing else None

    def repeat(self) -> None:
        if self._rubbing and not self._device.wants_text:
            self._rubbing = None
        elif self._rubbing and self.due_in() == 0:
            self._device.type_char(BACKSPACE)
            self._rubbing = self._rubbing[0], self._device.now + REPEAT_PERIOD

    def tilt(self, source: Hashable, vertical: bool, amount: float) -> None:
        """A stick or a hat, from -1 (left or up) to 1."""
        back, forward = (Key.UP, Key.DOWN) if vertical else (Key.LEFT, Key.RIGHT)
        key = forward if amount > 0 else back
        if abs(amount) < _STICK_OFF or self._held.get(source, key) != key:
            self.release(source)
        if abs(amount) > _STICK_ON:
            self.press(source, key)

    def type(self, char: str, command: bool = False) -> None:
        self._steered = self._rubbing = None
        if self.diverted:
            self.diverted(char)
            return
        if command:
            self._device.type_char(COMMAND)
        self._device.type_char(char)
