"""Someone at the kiosk. A twin of the device gets the same input here, and says what the panel must show."""

import time
from datetime import UTC, datetime
from functools import cache

import numpy as np
from numpy.typing import NDArray

from handheld.graphics.pixels import Pixels
from handheld.graphics.rect import Rect
from handheld.hosts.headless import Headless
from handheld.hosts.skin.layout import Size, Skin
from handheld.hosts.skin.looks import unpacked
from handheld.hosts.skin.picture import Picture
from handheld.hosts.touch.calibration import TARGETS
from handheld.system.device import Device
from handheld.system.setup import KioskSetup, Setup
from handheld.ui.surface import BLINK_TICKS
from tools.rig.checks import check, soon
from tools.rig.kiosk.gadgets import Spot, TouchScreen, push_button
from tools.rig.kiosk.guest import Guest
from tools.support.inside import surface_of

SEED = 3
IDLE_SECONDS = 86_400
_SHADES = 8  # by which a display of 16 bits may differ
_THINKING_SECONDS = 0.4  # a quicker second tap would be taken for a slip
_MOVES = ("hand-", "field-", "stop", "ok")
_picture = cache(Picture)


class Visitor:
    def __init__(self, guest: Guest, size: Size, screen: TouchScreen, rotate: int = 0) -> None:
        self.guest, self.size, self.screen, self._rotate = guest, size, screen, rotate
        self.arrive()

    def arrive(self) -> None:
        """As the first visitor since the service started."""
        kiosk = KioskSetup(IDLE_SECONDS, attract=False)
        setup = Setup(seed=SEED, language="en", kiosk=kiosk, today=lambda: datetime.now(UTC).date())
        self.twin = Headless(Device(setup))

    def picture(self, skin: Skin = "panel") -> Picture:
        return _picture(self.size, skin, self._rotate)

    # Looking

    def sees(self, fact: str, keep_as: str = "", seconds: float = 60) -> None:
        check(fact, self._shows(seconds))
        self.guest.screen(keep_as)

    def sees_target(self, number: int) -> bool:
        """One of calibration's crosses, on an otherwise bare top row of the LCD."""

        def is_there() -> bool:
            shown = self.guest.screen()
            if shown.shape[1::-1] != self.size:
                return False
            x, y = TARGETS[number]
            points = (x, y), (x + 8, y), (x + 2, y + 2), (30, 2), (80, 120)
            greens = [shown[self._display_point(*point)[::-1]][1] for point in points]
            return [green < 90 for green in greens] == [True, True, False, False, False]

        return soon(is_there, 60)

    def expected(self, frame: Pixels) -> NDArray[np.float32]:
        picture = self.picture()
        picture.draw(self.twin.device, frame)
        return unpacked(picture.canvas).transpose(1, 2, 0)

    def _shows(self, seconds: float = 60) -> bool:
        """Every pixel of the display, in either phase of whatever blinks."""
        device = self.twin.device
        wanted = [self.expected(device.frame())]
        if surface_of(device).blinks:
            device.advance(BLINK_TICKS)
            wanted.append(self.expected(device.frame()))

        def is_shown() -> bool:
            shown = self.guest.screen()
            return any(shown.shape == each.shape and abs(shown - each).max() <= _SHADES for each in wanted)

        return soon(is_shown, seconds)

    # Touching

    def spot(self, x: int, y: int) -> Spot:
        """Of a pixel of the LCD."""
        across, down = self._display_point(x, y)
        return (across + 0.5) / self.size[0], (down + 0.5) / self.size[1]

    def place_of(self, name: str) -> tuple[int, int]:
        return Rect(*self.twin.state()["targets"][name]).centre

    def calibrate(self) -> None:
        for number, target in enumerate(TARGETS):
            assert self.sees_target(number), f"calibration's target {number} is not on the panel"
            self.screen.stroke(self.spot(*target))

    def tap(self, *names: str) -> None:
        for name in names:
            self.stroke(self.place_of(name))

    def stroke(self, *points: tuple[int, int]) -> None:
        time.sleep(_THINKING_SECONDS)
        self.screen.stroke(*(self.spot(*point) for point in points))
        self.follow("stroke " + " ".join(f"{x},{y}" for x, y in points))

    def push(self, *buttons: str) -> None:
        for button in buttons:
            time.sleep(_THINKING_SECONDS)
            push_button(self.guest, button)
            self.follow(f"key {button}")

    def follow(self, line: str) -> None:
        """Do to the twin what has been done to the kiosk."""
        self.twin.run(line)
        self.twin.settle()
        assert self._shows(), f"after {line!r}, the panel does not show the {self.screen_name} expected"

    @property
    def screen_name(self) -> str:
        return str(self.twin.state()["screen"])

    def next_move(self) -> str:
        return str(next(name for name in self.twin.state()["targets"] if name.startswith(_MOVES)))

    def start_game(self) -> None:
        self.tap("level", "level-novice", "menu", "settings", "speed-fast", "ok", "start")

    def play(self, moves: int) -> None:
        for _ in range(moves):
            self.tap(self.next_move())

    def _display_point(self, x: int, y: int) -> tuple[int, int]:
        picture = self.picture()
        return picture.display_point(*picture.layout.pixels(Rect(x, y, 1, 1)).centre)
