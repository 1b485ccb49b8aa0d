"""The speaker. An audio device may take seconds to open or to fail, so all of it is done on a thread.

pygame's mixer holds the interpreter's lock while it opens, which would freeze the window all the same.
"""

import ctypes
import sys
import time
from contextlib import nullcontext
from queue import Empty, SimpleQueue
from threading import Thread

from handheld.hardware.speaker import Sound
from handheld.hosts.sdl.library import AUDIO_S16_LITTLE, INIT_AUDIO, AudioSpec, sdl
from handheld.hosts.sdl.quiet import no_stderr

RATE = 44_100
_BUFFER = 1024  # samples
LINGER_SECONDS = 10.0  # of silence, before the device is closed: an open one costs processor time
RETRY_SECONDS = 60  # when there is no audio device
STALE_SECONDS = 0.5  # a sound that has waited this long would only confuse
_PARTING_SECONDS = 0.5


class Loudspeaker:
    def __init__(self) -> None:
        self._orders: SimpleQueue[tuple[Sound, float] | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, daemon=True)

    def play(self, sound: Sound) -> None:
        self._orders.put((sound, time.monotonic()))
        if self._thread.ident is None:
            self._thread.start()

    def close(self) -> None:
        self._orders.put(None)
        if self._thread.is_alive():
            self._thread.join(_PARTING_SECONDS)

    def _serve(self) -> None:
        output, retry_at, linger = 0, 0.0, 0.0
        while True:
            try:
                order = self._orders.get(timeout=linger if output else None)
            except Empty:
                output = _close(output)
                continue
            if order is None:
                _close(output)
                return
            sound, asked_at = order
            if not output and asked_at >= retry_at and not (output := _open()):
                retry_at = time.monotonic() + RETRY_SECONDS
            linger = LINGER_SECONDS
            if output and time.monotonic() < asked_at + STALE_SECONDS:
                samples = sound.samples(RATE).astype("<i2")
                # One voice: a new sound cuts off the one before.
                sdl().SDL_ClearQueuedAudio(output)
                sdl().SDL_QueueAudio(output, samples.tobytes(), samples.nbytes)
                linger += len(samples) / RATE


def has_audio_device() -> bool:
    _close(output := _open())
    return bool(output)


def _open() -> int:
    """SDL's number for the default device, or 0."""
    library, output = sdl(), 0
    if library.SDL_InitSubSystem(INIT_AUDIO) != 0:
        return 0
    # Windows waits 8 seconds for a device that is not there. ALSA's default may work though none is listed.
    if sys.platform != "win32" or library.SDL_GetNumAudioDevices(0) != 0:
        wanted = AudioSpec(RATE, AUDIO_S16_LITTLE, 1, 0, _BUFFER)
        with no_stderr() if library.SDL_GetCurrentAudioDriver() == b"alsa" else nullcontext():
            output = int(library.SDL_OpenAudioDevice(None, 0, ctypes.byref(wanted), None, 0))
    if output:
        library.SDL_PauseAudioDevice(output, 0)
    else:
        library.SDL_QuitSubSystem(INIT_AUDIO)
    return output


def _close(output: int) -> int:
    if output:
        sdl().SDL_CloseAudioDevice(output)
        sdl().SDL_QuitSubSystem(INIT_AUDIO)
    return 0
