import numpy as np
import pytest

from handheld.hardware.speaker import Sound, Tone
from tests.driver import Driver

RATE = 22_050
PEAKS = {"off": 0, "low": 512, "medium": 2048, "high": 4096}


def loudest(driver):
    """The peak of the samples that come out until the device settles."""
    peak = 0
    while True:
        if sound := driver.device.speaker.take():
            peak = max(peak, np.abs(sound.samples(RATE)).max())
        if not driver.device.busy:
            return peak
        driver.run("wait 1")


@pytest.mark.parametrize("rom", ["koikoi", "kabu"])
@pytest.mark.parametrize("volume", PEAKS)
@pytest.mark.parametrize("setting", ["on", "off", "sys"])
def test_game_sound_in_each_combination(setting, volume, rom):
    driver = Driver(rom="preferences").do("tap system-sound; tap system-sound-off")
    driver.do(f"tap game-sound; tap game-sound-{volume}; key app4; tap rom-{rom}; key menu; tap settings")
    driver.do(f"tap sound-{setting}; tap ok").device.speaker.take()
    driver.do("tap start")
    assert loudest(driver) == {"on": PEAKS["high"], "off": 0, "sys": PEAKS[volume]}[setting]


@pytest.mark.parametrize("volume", PEAKS)
def test_clicks_follow_system_sound(volume):
    driver = Driver(rom="preferences").do(f"tap system-sound; tap system-sound-{volume}")
    driver.device.speaker.take()
    assert loudest(driver.do("tap players")) == PEAKS[volume]


def test_a_tone_is_a_square_wave_of_its_pitch_and_length():
    samples = Sound((Tone(500, 100), Tone(0, 50)), 64).samples(RATE)
    tone, rest = samples[:2205], samples[2205:]
    assert set(tone) == {4096, -4096}
    assert np.count_nonzero(np.diff(tone)) == 99
    assert (len(rest), rest.any()) == (1102, False)


def test_a_game_sounds_every_effect(monkeypatch):
    driver, heard = Driver(seed=3), set()
    monkeypatch.setattr(driver.system, "play", lambda name, setting, through_skip: heard.add(name))
    driver.do("tap mode; tap mode-200; tap level; tap level-novice; tap start").tap_until("game-over")
    assert heard >= {"deal", "lay", "take", "yaku", "koikoi", "win", "lose"}
