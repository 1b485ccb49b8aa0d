"""Run a kiosk for a day of device time, with random visitors, and fail on any error or growth in memory.

It draws through the framebuffer host into a file. Memory is the resident size, from the first hour on,
with the strongest opponent loaded beforehand.
"""

import logging
import random
import resource
import sys
from argparse import ArgumentParser
from collections import Counter
from contextlib import closing
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from handheld.graphics.rect import Rect
from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.hosts.bindings import KEY_NAMES, KEYBOARD
from handheld.hosts.linux.framebuffer import Framebuffer
from handheld.hosts.linux.panel import Panel
from handheld.hosts.sdl.sound import RATE
from handheld.hosts.settings import Settings
from handheld.hosts.skin.layout import WRITING
from handheld.hosts.touch.calibration import CALIBRATION, UNCHANGED
from handheld.system.device import Device
from roms.koikoi.com import choose
from roms.koikoi.engine import Game
from tools.support.inside import machine_of

HOUR = 3600 * TICKS_PER_SECOND
MOST_GROWTH = 5  # MiB
_TICKS_A_FRAME = 15  # showing every frame of every animation would take hours
SCREEN = "soak"  # the touch screen's name
_GAME_TARGETS = ("start", "hand-", "field-", "koikoi", "stop", "ok")


class Errors(logging.Handler):
    """A kiosk logs a ROM's error and carries on, so errors are counted where they are logged."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.count = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.count += 1
        print(self.format(record), file=sys.stderr)


class Crowd:
    def __init__(self, panel: Panel, seed: int) -> None:
        self._panel, self._device, self._chance = panel, panel.device, random.Random(seed)
        self.visitors = self.actions = 0
        self.screens: Counter[str] = Counter()

    def pass_by(self, until: int) -> None:
        chance = self._chance
        while self._device.now < until:
            self.visitors += 1
            # Some come to play, and some to poke at everything.
            earnest = chance.choice((0.1, 0.6, 0.98))
            for _ in range(chance.randint(1, 300)):
                self.actions += 1
                (self._play if chance.random() < earnest else self._poke)()
                self._wait(chance.randint(1, 250))
            self._wait(chance.randint(10, 600) * TICKS_PER_SECOND)

    def _play(self) -> None:
        while self._device.busy and not machine_of(self._device).front.is_demo:
            self._wait(_TICKS_A_FRAME)
        targets = [target for target in self._device.report().targets if target.action]
        if targets := [target for target in targets if target.name.startswith(_GAME_TARGETS)] or targets:
            self._touch(self._panel.picture.layout.pixels(self._chance.choice(targets).rect), 1)

    def _poke(self) -> None:
        chance, panel = self._chance, self._panel
        match chance.randrange(5):
            case 0 | 1:
                self._touch(Rect(0, 0, *panel.picture.size), chance.randint(1, 2))
            case 2:
                self._touch(panel.picture.layout.part(WRITING), chance.randint(1, 5))
            case 3:
                panel.keypad.press("key", chance.choice(list(KEYBOARD.values())))
                self._wait(chance.choice((1, 5, 120)))
                panel.keypad.release("key")
            case _:
                panel.keypad.key_down("key", chance.choice(KEY_NAMES), command=chance.random() < 0.5)
                panel.keypad.release("key")

    def _touch(self, rect: Rect, points: int) -> None:
        chance, (width, height) = self._chance, self._panel.picture.size
        contacts = self._panel.input.screens.contacts
        for _ in range(points):
            x, y = chance.randrange(rect.x, rect.right), chance.randrange(rect.y, rect.bottom)
            contacts.report(self, SCREEN, {0: ((x + 0.5) / width, (y + 0.5) / height)})
            self._wait(3)
        contacts.report(self, SCREEN, {})

    def _wait(self, ticks: int) -> None:
        device = self._device
        while ticks:
            step = min(ticks, max(device.due_in() or ticks, _TICKS_A_FRAME))
            device.advance(step)
            ticks -= step
            self._panel.refresh()
            self.screens["{0.rom}/{0.screen}".format(device.report())] += 1
            if sound := device.speaker.take():
                sound.samples(RATE)


def resident_mebibytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def load_master() -> None:
    """Its first move takes 4 MiB, once, in whichever hour a visitor first asks for it."""
    game = Game("five", seed=1)
    game.next_round()
    choose("master", game.view(), seed=1)


def soak(folder: Path, hours: float, seed: int) -> bool:
    """Print how it goes, and say whether it went well."""
    settings = Settings(kiosk=True, seed=seed, data_dir=str(folder), input=(str(folder / "no-input"),))
    (folder / "fb").touch()
    load_master()
    errors, log = Errors(), logging.getLogger("handheld")
    log.addHandler(errors)
    # Off the wall clock, a computer player must not think on a thread.
    with (
        closing(Device(replace(settings.setup(), threads=False))) as device,
        closing(Framebuffer(folder / "fb", "480x320x16")) as framebuffer,
    ):
        device.save(CALIBRATION, {SCREEN: UNCHANGED})
        crowd = Crowd(Panel(device, settings, framebuffer), seed)
        sizes = []
        while (now := device.now) < hours * HOUR:
            crowd.pass_by(min((now // HOUR + 1) * HOUR, ceil(hours * HOUR)))
            sizes.append(resident_mebibytes())
            print(f"{device.now / HOUR:4.1f} h {sizes[-1]:6.1f} MiB", flush=True)
    log.removeHandler(errors)
    growth = max(sizes) - sizes[0]
    print("Screens:", ", ".join(sorted(crowd.screens)))
    print(f"{crowd.visitors} visitors, {crowd.actions:,} actions, {device.frames_drawn:,} frames")
    print(f"{errors.count} errors, {growth:.1f} MiB of growth")
    return errors.count == 0 and growth < MOST_GROWTH


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=24)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if not args.hours > 0:
        parser.error("--hours must be above 0")
    with TemporaryDirectory() as folder:
        sys.exit(0 if soak(Path(folder), args.hours, args.seed) else 1)


if __name__ == "__main__":
    main()
