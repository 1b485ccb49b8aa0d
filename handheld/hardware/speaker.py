"""One square-wave voice. A new sound cuts off the one before."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Volume = Literal["off", "low", "medium", "high"]
SoundSetting = Literal["on", "off", "sys"]  # a game's own; "sys" follows the Game Sound preference
AMPLITUDES: dict[Volume, int] = {"off": 0, "low": 8, "medium": 32, "high": 64}
# A square wave is loud: amplitude 64 is an eighth of the 16-bit range.
_SAMPLE_STEP = 64


class Tone(NamedTuple):
    hertz: int  # 0 is a rest
    milliseconds: int


class Sound(NamedTuple):
    tones: tuple[Tone, ...]
    amplitude: int

    def samples(self, rate: int) -> NDArray[np.int16]:
        peak = self.amplitude * _SAMPLE_STEP
        waves = []
        for hertz, milliseconds in self.tones:
            half_periods = np.arange(rate * milliseconds // 1000) * 2 * hertz // rate
            waves.append(np.where(half_periods % 2, -peak, peak) * (hertz > 0))
        return np.concatenate(waves).astype(np.int16)


class Speaker:
    def __init__(self) -> None:
        self.tones_sounded = 0
        self._waiting: Sound | None = None

    def play(self, tones: tuple[Tone, ...], volume: Volume) -> None:
        if AMPLITUDES[volume]:
            self._waiting = Sound(tones, AMPLITUDES[volume])
            self.tones_sounded += sum(tone.hertz > 0 for tone in tones)

    def take(self) -> Sound | None:
        """For the host: the sound that has begun since it last asked."""
        sound, self._waiting = self._waiting, None
        return sound
