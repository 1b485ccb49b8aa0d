"""The speaker, through SDL's mixer. The mixer costs time to open and to keep open, so it comes and goes."""

import time

import pygame

from handheld.hardware.speaker import Sound
from handheld.hosts.sdl.quiet import no_stderr

RATE = 44_100
_BUFFER = 1024  # samples
LINGER_SECONDS = 10  # of silence, before the mixer is closed
RETRY_SECONDS = 60  # when there is no audio device


class Loudspeaker:
    def __init__(self) -> None:
        self._close_at: float | None = None
        self._retry_at = 0.0

    def play(self, sound: Sound) -> None:
        if self._close_at is None and not self.open():
            return
        samples = sound.samples(RATE)
        # One channel: a new sound cuts off the one before.
        pygame.mixer.Channel(0).play(pygame.mixer.Sound(buffer=samples.tobytes()))
        self._close_at = time.monotonic() + len(samples) / RATE + LINGER_SECONDS

    def rest(self) -> None:
        if self._close_at is not None and time.monotonic() > self._close_at:
            self.close()

    def close(self) -> None:
        self._close_at = None
        pygame.mixer.quit()

    def open(self) -> bool:
        if time.monotonic() < self._retry_at:
            return False
        try:
            with no_stderr():
                pygame.mixer.init(RATE, -16, 1, _BUFFER, allowedchanges=0)
        except pygame.error:
            self._retry_at = time.monotonic() + RETRY_SECONDS
            return False
        return True
