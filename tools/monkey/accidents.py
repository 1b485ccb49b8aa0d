"""What people do without meaning to. None of it may make a move."""

import random

from handheld.graffiti.strokes import DIGITS
from handheld.hardware.digitizer import WRITING_AREA
from handheld.hardware.keys import Key
from handheld.system.device import Device
from handheld.system.input.silkscreen import TAP_SLACK


def slipped_tap(device: Device, chance: random.Random) -> None:
    """In the writing area, by up to a little more than a tap may."""
    x, y = WRITING_AREA.x + chance.randrange(12, 94), WRITING_AREA.y + chance.randrange(12, 30)
    device.pen_down(x, y)
    device.pen_move(*(at + chance.randint(-TAP_SLACK - 2, TAP_SLACK + 2) for at in (x, y)))
    device.pen_up()


def focus_lost_in_a_press(device: Device, chance: random.Random) -> None:
    device.key_down(Key.SELECT)
    device.key_cancel(Key.SELECT)
    if targets := [target for target in device.report().targets if not target.repeats]:
        device.pen_down(*chance.choice(targets).rect.centre)
        device.pen_cancel()
        device.pen_up()


def key_held_across_screens(device: Device, chance: random.Random) -> None:
    device.key_down(Key.SELECT)
    for key in chance.choice(((Key.MENU, Key.MENU), (Key.RIGHT,))):
        device.key_down(key)
        device.key_up(key)
    device.key_up(Key.SELECT)


def stroke_across_screens(device: Device, chance: random.Random) -> None:
    first, *rest = (
        (96 + round(28 * x), 168 + round(34 * y)) for x, y in chance.choice(list(DIGITS.values()))[0]
    )
    device.pen_down(*first)
    for point in rest:
        device.pen_move(*point)
    for _ in range(2):
        device.key_down(Key.MENU)
        device.key_up(Key.MENU)
    device.pen_up()


ACCIDENTS = (slipped_tap, focus_lost_in_a_press, key_held_across_screens, stroke_across_screens)
