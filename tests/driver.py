"""A device that tests drive with the commands of `handheld script`."""

import random
from datetime import date
from pathlib import Path

import numpy as np
from PIL import Image

from handheld.graffiti import strokes
from handheld.graphics.png import encode_png
from handheld.hosts.headless import Headless
from handheld.system.device import Device
from handheld.system.setup import Setup
from tools.support.inside import machine_of, open_rom
from tools.support.text_audit import text_faults

FRAMES = Path(__file__).parent / "frames"


class Driver(Headless):
    update_frames = False

    def __init__(self, **setup):
        self.setup = {"language": "en", "seed": 1, "today": lambda: date(1999, 3, 14)} | setup
        super().__init__(Device(Setup(**self.setup)))
        self.machine = machine_of(self.device)

    @property
    def rom(self):
        return open_rom(self.device)

    @property
    def system(self):
        """What the open ROM was handed."""
        return self.rom.system

    def do(self, script):
        """Run commands separated by ";". After each, all text on screen must fit."""
        for line in script.split(";"):
            self.run(line)
            assert text_faults(self.device) == [], f"after {line!r} on {self.screen}"
        return self

    @property
    def screen(self):
        return self.device.report().screen

    @property
    def targets(self):
        return list(self.state()["targets"])

    @property
    def words(self):
        return " ".join(self.state()["text"])

    def write(self, chars):
        """Write with real strokes: digits on the right, all else on the left."""
        for char in chars:
            form = (strokes.LETTERS | strokes.DIGITS | strokes.GESTURES)[char][0]
            left = 96 if char.isdigit() else 46
            self.do("stroke " + " ".join(f"{left + round(26 * x)},{170 + round(32 * y)}" for x, y in form))
        return self

    def command(self, letter):
        return self.write(strokes.COMMAND + letter)

    def tap_until(self, done, seed=0, prefixes=("hand-", "field-", "koikoi", "stop", "ok")):
        """Make random taps until `done` is the screen's name or, if it is a function, is true."""
        chance = random.Random(seed)
        for _ in range(5000):
            self.do("settle")
            if done(self) if callable(done) else self.screen == done:
                return self
            self.do(f"tap {chance.choice([name for name in self.targets if name.startswith(prefixes)])}")
        raise AssertionError(f"never reached {done}")

    def restarted(self, **changes):
        """A new device on the same data folder. As after a kill, the old one saves nothing more."""
        self.machine.storage.files.tend = lambda: None
        self.device.close()
        return Driver(**self.setup | {"rom": None} | changes)

    def looks_like(self, name):
        """Compare the screen with tests/frames/NAME-LANGUAGE.png. `pytest --update-frames` rewrites it."""
        path = FRAMES / f"{name}-{self.system.language}.png"
        if self.update_frames:
            path.write_bytes(encode_png(self.device.frame()))
        with Image.open(path) as picture:
            assert np.array_equal(255 - 85 * self.device.frame(), np.asarray(picture)), f"{path.name} differs"
        return self
