"""The two settings that every card game has, as rows of a dialog."""

from collections.abc import Callable
from typing import get_args

from handheld.graphics.rect import Rect
from handheld.hardware.speaker import SoundSetting
from handheld.ui.controls import caption, push_buttons
from handheld.ui.surface import Ui
from roms.hanafuda.ui.motion import PACES, Speed

ROW = Rect(48, 0, 106, 14)
PITCH = 17


def sound_and_speed(ui: Ui, y: int, sound: SoundSetting, speed: Speed, change: Callable[..., object]) -> int:
    """`change` is called with `sound=` or `speed=`. Returns the y of the next row."""
    sounds = {value: ui.t(f"sound-{value}") for value in get_args(SoundSetting)}
    caption(ui, "sound-label", ROW.x, y)
    push_buttons(ui, "sound", ROW.moved(0, y), sounds, sound, lambda value: change(sound=value))
    speeds = {value: ui.t(f"speed-{value}") for value in PACES}
    caption(ui, "speed-label", ROW.x, y + PITCH)
    push_buttons(ui, "speed", ROW.moved(0, y + PITCH), speeds, speed, lambda value: change(speed=value))
    return y + 2 * PITCH
