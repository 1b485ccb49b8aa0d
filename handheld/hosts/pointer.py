"""A mouse or a finger on the picture. Whichever part it comes down on keeps it until it lifts."""

from handheld.hardware.digitizer import Point
from handheld.hardware.keys import Key
from handheld.hosts.skin.layout import DIAL, PEN_PARTS
from handheld.hosts.skin.picture import Picture
from handheld.system.device import Device

_NOTCH = 7  # units of dragging that turn the dial by one


class Pointer:
    """Points are in the display's pixels."""

    def __init__(self, device: Device, picture: Picture) -> None:
        self._device, self._picture = device, picture
        self.is_down = False
        self._part: str | None = None
        self._dial_y = 0.0
        self._turned = False

    def down(self, x: int, y: int) -> None:
        if self.is_down:
            return
        x, y = self._picture.upright_point(x, y)
        self.is_down, self._part = True, self._picture.layout.part_at(x, y)
        if self._device.is_kiosk and (self._device.asleep or not self._part):
            # On a dark panel nobody can see what they touch.
            self._part = None
            self._device.wake()
        elif self._part in PEN_PARTS:
            self._device.pen_down(*self._on_digitizer(self._part, x, y))
        elif self._part == DIAL:
            self._dial_y, self._turned = y, False
        elif self._part:
            self._device.key_down(Key(self._part))

    def move(self, x: int, y: int) -> None:
        x, y = self._picture.upright_point(x, y)
        if self._part in PEN_PARTS:
            self._device.pen_move(*self._on_digitizer(self._part, x, y))
        elif self._part == DIAL:
            notch = _NOTCH * self._picture.layout.scale
            if notches := int((self._dial_y - y) / notch):
                self._dial_y, self._turned = self._dial_y - notches * notch, True
                self._device.turn_dial(notches)

    def up(self) -> None:
        part, self._part, self.is_down = self._part, None, False
        if part in PEN_PARTS:
            self._device.pen_up()
        elif part == DIAL and not self._turned:
            # A plain click nudges the wheel towards the end that was clicked.
            self._device.turn_dial(1 if self._dial_y < self._picture.layout.part(DIAL).centre[1] else -1)
        elif part and part != DIAL:
            self._device.key_up(Key(part))

    def cancel(self) -> None:
        """Let go without acting."""
        if self._part in PEN_PARTS:
            self._device.pen_cancel()
        elif self._part and self._part != DIAL:
            self._device.key_cancel(Key(self._part))
        self._turned = True
        self.up()

    def _on_digitizer(self, part: str, x: int, y: int) -> Point:
        shown, real = self._picture.layout.part(part), PEN_PARTS[part]
        return (
            real.x + (2 * (x - shown.x) + 1) * real.w // (2 * shown.w),
            real.y + (2 * (y - shown.y) + 1) * real.h // (2 * shown.h),
        )
