"""The test picture, which shows whether the display is right and echoes each touch and key."""

import time

from msgspec.structs import replace

from handheld.graphics.canvas import Canvas
from handheld.graphics.font import LINE
from handheld.graphics.pixels import Pixels
from handheld.graphics.rect import Rect
from handheld.hardware.keys import Key
from handheld.hardware.lcd import SCREEN
from handheld.hosts.live import LiveHost, Stop
from handheld.hosts.opening import host_for_overlay
from handheld.hosts.overlay import Overlay, centred_lines
from handheld.hosts.settings import Settings
from handheld.hosts.skin.case import area
from handheld.hosts.skin.picture import Picture
from handheld.hosts.touch.calibration import CALIBRATION, UNCHANGED, Matrices, display_point
from handheld.hosts.touch.contacts import Spot
from handheld.system.storage.documents import Storage

IDLE_SECONDS = 30
SWATCHES = {"red": 0xFF0000, "green": 0x00FF00, "blue": 0x0000FF}
EDGE, CROSS = 0xFFFFFF, 0xFF00FF
_SWATCH = Rect(8, 52, 48, 18)
_GREY = Rect(8, 86, 36, 14)
_ARM = 9  # LCD pixels, of the cross under a touch


def show_test_picture(settings: Settings) -> list[str]:
    """Until it is ended. Returns a line for each touch and key."""
    Stop.listen()
    matrices = Storage(settings.folder, read_only=True).load(CALIBRATION) or {}
    with host_for_overlay(replace(settings, kiosk=False)) as host:
        host.show_overlay(picture := EchoPicture(host, matrices))
        host.run()
    return picture.heard


class EchoPicture(Overlay):
    """Its LCD says which way is up. A white line runs round the display, and a cross follows the touch."""

    ends_host = True

    def __init__(self, host: LiveHost, matrices: Matrices) -> None:
        self._host, self._matrices, self._text = host, matrices, host.device.text
        self._ends = time.monotonic() + IDLE_SECONDS
        self._echo = self._text("test-touch")
        self._touch: tuple[int, int] | None = None
        self._painted: object = None
        self.heard: list[str] = []  # a line for each touch and key, to print once the console is back

    def is_over(self) -> bool:
        return time.monotonic() >= self._ends

    def on_key(self, name: str) -> None:
        self._say(self._text("test-key", name=name if name.isprintable() else repr(name)))
        self.heard.append(f"key: {name!r}" if len(name) == 1 else f"key: {name}")
        if name == Key.BACK:
            self._ends = 0

    def on_touch(self, screen: str, spot: Spot | None) -> None:
        if spot:
            matrix = self._matrices.get(screen, UNCHANGED)
            x, y = self._touch = display_point(spot, matrix, self._host.picture.size)
            self._say(self._text("test-place", x=x, y=y))
        elif self._touch:
            self.heard.append(f"touch: {self._touch[0]}, {self._touch[1]} ({screen})")

    def frame(self) -> Pixels:
        canvas = Canvas(SCREEN.w, SCREEN.h)
        canvas.outline(SCREEN)
        for row in range(8):
            canvas.fill(Rect(SCREEN.w // 2 - 1 - row, 5 + row, 2 * row + 2, 1))
        centred_lines(canvas, self._text("test-top"), "bold", 21)
        centred_lines(canvas, "{} x {}".format(*self._host.picture.size), "regular", 38)
        for place, name in enumerate(SWATCHES):
            swatch = _swatch(place)
            centred_lines(canvas, self._text(f"test-{name}"), "regular", swatch.bottom + 7, swatch.centre[0])
        for shade in range(4):
            canvas.box(_GREY.moved(shade * _GREY.w, 0), shade)
        centred_lines(canvas, self._echo, "bold", _GREY.bottom + LINE + 4)
        centred_lines(canvas, self._text("test-end", seconds=IDLE_SECONDS), "regular", SCREEN.h - 17)
        return canvas.pixels

    def paint(self, picture: Picture) -> list[Rect]:
        if self._painted == (state := (picture, self._touch, self._echo)):
            return []
        self._painted = state
        picture.start_afresh()
        picture.draw(self._host.device, self.frame())
        for place, colour in enumerate(SWATCHES.values()):
            area(picture.upright, picture.layout.pixels(_swatch(place)))[:] = colour
        picture.canvas[[0, -1]] = picture.canvas[:, [0, -1]] = EDGE
        if self._touch:
            width = round(picture.layout.scale)
            dot, arm = Rect(*self._touch, 1, 1).grown(width // 2), _ARM * width
            area(picture.canvas, Rect(dot.x - arm, dot.y, dot.w + 2 * arm, dot.h))[:] = CROSS
            area(picture.canvas, Rect(dot.x, dot.y - arm, dot.w, dot.h + 2 * arm))[:] = CROSS
        return [Rect(0, 0, *picture.size)]

    def _say(self, echo: str) -> None:
        self._echo, self._ends = echo, time.monotonic() + IDLE_SECONDS


def _swatch(place: int) -> Rect:
    return _SWATCH.moved(place * _SWATCH.w, 0)
