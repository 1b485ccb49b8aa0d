"""A host with no screen, driven by script commands. Time passes only when a command says so."""

import json
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from handheld.graphics.pixels import pack
from handheld.graphics.png import encode_png
from handheld.graphics.rect import Rect
from handheld.hardware.digitizer import KEYBOARD_DOTS, SOFT_BUTTONS, SURFACE
from handheld.hardware.keys import Key
from handheld.system.device import Device

LONGEST_WAIT = 10_000_000  # ticks, a little over a day
# The printed buttons can be tapped by name too.
PRINTED = {f"soft-{name}": rect for name, rect in (SOFT_BUTTONS | KEYBOARD_DOTS).items()}


class ScriptError(ValueError):
    """A command that can't be run. The device is as it was."""


class Headless:
    def __init__(self, device: Device) -> None:
        self.device = device
        self._commands: dict[str, tuple[Callable[..., str | None], str]] = {
            "tap": (self._tap, "X Y, or a target's name"),
            "stroke": (self._stroke, "X,Y X,Y ..."),
            "key": (self._key, "a key's name"),
            "press": (lambda name: device.key_down(_key(name)), "a key's name"),
            "release": (lambda name: device.key_up(_key(name)), "a key's name"),
            "pen": (self._pen, "X Y"),
            "lift": (self._lift, "nothing"),
            "type": (self._type, "text"),
            "dial": (lambda notches: device.turn_dial(_number(notches, -8, 8)), "a number of notches"),
            "wait": (lambda ticks: device.advance(_number(ticks, 0, LONGEST_WAIT)), "a number of ticks"),
            "settle": (self.settle, "nothing"),
            "shot": (self._shot, "a file name"),
            "state": (lambda: json.dumps(self.state()), "nothing"),
        }
        self._pen_is_down = False

    def run(self, line: str) -> str | None:
        """Run one line of a script and return what it prints."""
        name, *words = line.partition("#")[0].split() or [""]
        if not name:
            return None
        if name.lower() not in self._commands:
            raise ScriptError(f"no command is called {name!r}: choose from {', '.join(self._commands)}")
        command, usage = self._commands[name := name.lower()]
        if name in ("shot", "type") and words:
            words = [line.partition("#")[0].split(maxsplit=1)[1].strip()]
        counts = {"tap": (1, 2), "stroke": range(1, len(words) + 1), "pen": (2,)}
        if len(words) not in counts.get(name, (0 if usage == "nothing" else 1,)):
            raise ScriptError(f"{name} takes {usage}")
        return command(*words)

    def settle(self) -> None:
        """Advance time until the device waits for the user."""
        while self.device.busy:
            self.device.advance(self.device.due_in() or 0)

    def state(self) -> dict[str, Any]:
        device, report, appearance = self.device, self.device.report(), self.device.appearance
        return {
            "rom": report.rom,
            "screen": report.screen,
            "mode": report.mode,
            "contrast": appearance.contrast,
            "tones": device.speaker.tones_sounded,
            "last_char": report.last_char,
            "targets": {name: list(rect) for name, rect in self._targets().items()},
            "focus": report.focus,
            "language": report.language,
            "backlight": appearance.backlight,
            "tick": device.now,
            "crc32": zlib.crc32(pack(device.frame())),
            "text": [label.text for label in report.labels],
        }

    def _targets(self) -> dict[str, Rect]:
        return {target.name: target.rect for target in self.device.report().targets if target.action}

    def _tap(self, *where: str) -> None:
        x, y = _point(*where) if len(where) == 2 else self._centre_of(where[0])
        self.device.pen_down(x, y)
        self._lift()

    def _centre_of(self, name: str) -> tuple[int, int]:
        targets = self._targets()
        if name not in targets | PRINTED:
            raise ScriptError(f"no target is called {name!r} now: there is {', '.join(targets) or 'none'}")
        return (targets | PRINTED)[name].centre

    def _stroke(self, *pairs: str) -> None:
        if wrong := next((pair for pair in pairs if pair.count(",") != 1), None):
            raise ScriptError(f"{wrong!r} is not a point: write X,Y with no space")
        first, *rest = (_point(*pair.split(",")) for pair in pairs)
        self.device.pen_down(*first)
        for point in rest:
            self.device.pen_move(*point)
        self._lift()

    def _key(self, name: str) -> None:
        self.device.key_down(_key(name))
        self.device.key_up(_key(name))

    def _pen(self, x: str, y: str) -> None:
        (self.device.pen_move if self._pen_is_down else self.device.pen_down)(*_point(x, y))
        self._pen_is_down = True

    def _lift(self) -> None:
        self._pen_is_down = False
        self.device.pen_up()

    def _type(self, text: str) -> None:
        for char in text:
            self.device.type_char(char)

    def _shot(self, path: str) -> None:
        try:
            Path(path).write_bytes(encode_png(self.device.frame()))
        except (OSError, ValueError) as error:
            raise ScriptError(f"can't write {path}: {getattr(error, 'strerror', error)}") from None


def _key(name: str) -> Key:
    try:
        return Key(name.lower())
    except ValueError:
        raise ScriptError(f"no key is called {name!r}: choose from {', '.join(Key)}") from None


def _point(x: str, y: str) -> tuple[int, int]:
    return _number(x, 0, SURFACE.w - 1), _number(y, 0, SURFACE.h - 1)


def _number(word: str, least: int, most: int) -> int:
    try:
        if least <= (number := int(word)) <= most:
            return number
    except ValueError:
        pass
    raise ScriptError(f"{word[:20]!r} is not a whole number from {least} to {most:,}")
