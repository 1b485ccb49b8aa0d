"""The speaker, on SDL's driver that writes to a file."""

import os
import subprocess
import sys
import time

import numpy as np
import pytest

from handheld.hardware.speaker import Sound, Tone
from handheld.hosts.sdl.library import INIT_AUDIO, sdl
from handheld.hosts.sdl.sound import RATE, Loudspeaker, has_audio_device

BEEP = Sound((Tone(500, 70),), 32)


def use_driver(monkeypatch, name, file=""):
    monkeypatch.setenv("SDL_AUDIODRIVER", name)
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file))


def test_a_sound_reaches_the_audio_device_which_is_closed_again(tmp_path, monkeypatch):
    use_driver(monkeypatch, "disk", tmp_path / "audio")
    monkeypatch.setattr("handheld.hosts.sdl.sound.LINGER_SECONDS", 0.5)
    monkeypatch.setattr("handheld.hosts.sdl.sound.STALE_SECONDS", 60)
    Loudspeaker().play(BEEP)
    while (
        not (tmp_path / "audio").exists()
        or not (tmp_path / "audio").stat().st_size
        or sdl().SDL_WasInit(INIT_AUDIO)
    ):
        time.sleep(0.01)
    assert np.array_equal(np.trim_zeros(np.fromfile(tmp_path / "audio", np.int16)), BEEP.samples(RATE))


def test_with_no_audio_device_it_is_silent(monkeypatch, capfd):
    use_driver(monkeypatch, "none")
    loudspeaker = Loudspeaker()
    loudspeaker.play(BEEP)
    loudspeaker.close()
    assert (has_audio_device(), capfd.readouterr()) == (False, ("", ""))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_an_audio_device_that_never_opens_stalls_nothing(tmp_path, monkeypatch):
    os.mkfifo(tmp_path / "audio")
    use_driver(monkeypatch, "disk", tmp_path / "audio")
    program = """
import time, pygame
from handheld.hardware.speaker import Sound, Tone
from handheld.hosts.sdl.sound import Loudspeaker
speaker = Loudspeaker()
for _ in range(2):
    speaker.play(Sound((Tone(500, 70),), 32))
    time.sleep(0.1)
speaker.close()
pygame.quit()
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=60, capture_output=True).returncode == 0
