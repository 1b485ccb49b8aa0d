"""Time the product beside a bare pygame and numpy window, in turns, under Xvfb, and print a table.

Frames and taps are timed from outside, by watching the X server's pixels. It needs Linux, Xvfb and libXtst.
"""

import os
import random
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from handheld.graffiti.strokes import COMMAND
from handheld.graphics.rect import Rect
from handheld.hosts.linux.framebuffer import Framebuffer
from handheld.hosts.linux.panel import Panel
from handheld.hosts.live import LiveHost
from handheld.hosts.sdl.video import start_video
from handheld.hosts.sdl.window import Window
from handheld.hosts.settings import Settings
from handheld.hosts.skin.layout import CASE, fit
from handheld.system.device import Device
from handheld.system.setup import Setup
from roms.hanafuda.chance import Chance
from roms.koikoi.engine import STUDY, Round, deal_cards
from roms.koikoi.rom import KoiKoi
from tools.support.inside import rom_of, surface_of
from tools.support.xvfb import Desktop

DESKTOP = (1920, 1080)
BARE = """
import os
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
import numpy, pygame
pygame.display.init()
pygame.display.set_mode((640, 640)).fill("white")
pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pass
"""
MIDDLE = Rect(DESKTOP[0] // 2, DESKTOP[1] // 2, 1, 1)
LAYOUT = fit(DESKTOP, "case")


class Row(NamedTuple):
    measure: str
    product: str
    bare: str = ""
    ratio: str = ""


def compared(measure: str, product: list[float], bare: list[float], unit: str, digits: int = 0) -> Row:
    ours, theirs = median(product), median(bare)
    return Row(measure, f"{ours:.{digits}f}{unit}", f"{theirs:.{digits}f}{unit}", f"{ours / theirs:.2f}")


def spread(measure: str, seconds: list[float], digits: int = 1) -> Row:
    middle, high = np.percentile(seconds, (50, 99)) * 1000
    return Row(f"{measure} ({len(seconds)})", f"median {middle:.{digits}f} ms, 99% {high:.{digits}f} ms")


def product(home: Path) -> list[str]:
    """As a player starts it, finding its own data folder."""
    return ["env", f"XDG_DATA_HOME={home}", sys.executable, "-m", "handheld", "--lang", "en", "--seed", "1"]


@contextmanager
def running(desktop: Desktop, command: list[str]) -> Iterator[tuple[int, float]]:
    """A program's process ID, and the seconds that its first frame took."""
    started: list[subprocess.Popen[bytes]] = []
    try:
        seconds = desktop.seconds_to_change(MIDDLE, lambda: started.append(desktop.start(command)))
        yield started[0].pid, seconds
    finally:
        for process in started:
            process.terminate()
            process.wait()
        time.sleep(0.1)


def cpu_seconds(pid: int) -> float:
    return (
        sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
    )


def peak_mebibytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def save_game(folder: Path, lead: int) -> int:
    """A game to 200 against master, left when either has `lead`. Returns how many rounds it has."""
    with closing(Device(Setup(data_dir=folder / "handheld", rom="koikoi", seed=1))) as device:
        session, chance = rom_of(device, KoiKoi).session, random.Random(1)
        session.change(mode="200", level="master")
        playing = session.deal()
        game = playing.engine
        while max(game.standing.totals) < lead or playing.to_move != 0:
            if game.round.result:
                playing.next_round()
            else:
                playing.play(chance.choice(game.round.legal_moves()))
        session.take_up(playing)
        return len(game.rounds)


def moves_saved(folder: Path) -> int:
    with closing(Device(Setup(data_dir=folder / "handheld", rom="koikoi"))) as device:
        playing = rom_of(device, KoiKoi).session.playing
    assert playing
    return sum(len(round.moves) for round in playing.engine.rounds)


def starting(desktop: Desktop, folder: Path, turns: int) -> Iterator[Row]:
    rounds = save_game(folder / "long", lead=150)
    commands = [[sys.executable, "-c", BARE], product(folder / "title"), product(folder / "long")]
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(turns):
        for command, taken in zip(commands, times, strict=True):
            with running(desktop, command) as (_, seconds):
                taken.append(seconds * 1000)
    yield compared("First frame", times[1], times[0], " ms")
    yield compared(f"First frame, resuming a game of {rounds} rounds", times[2], times[0], " ms")


def idling(desktop: Desktop, folder: Path, turns: int) -> Iterator[Row]:
    loads: list[list[float]] = [[], []]
    peaks: list[list[float]] = [[], []]
    for _ in range(max(turns // 7, 1)):
        for place, command in enumerate((product(folder / "title"), [sys.executable, "-c", BARE])):
            with running(desktop, command) as (pid, _):
                time.sleep(1.5)
                before = cpu_seconds(pid)
                time.sleep(3)
                loads[place].append((cpu_seconds(pid) - before) / 3 * 100)
                peaks[place].append(peak_mebibytes(pid))
    yield compared("Idle CPU, of one core", loads[0], loads[1], "%", 2)
    yield compared("Peak memory at the title", peaks[0], peaks[1], " MiB")


def tapping(desktop: Desktop, folder: Path, turns: int) -> Iterator[Row]:
    """On the title's language button: pen-down marks it, and pen-up saves a file and redraws the screen."""
    with closing(Device(Setup(rom="koikoi"))) as device:
        target = surface_of(device).target_named("language")
    assert target
    button, chance, seconds = LAYOUT.pixels(target.rect), random.Random(1), []
    with running(desktop, product(folder / "title")):
        desktop.move(*button.centre)
        for number in range(10 * turns):
            # Some taps come after a pause, as on a touch screen, when the window has gone back to idling.
            time.sleep(chance.uniform(0.02, 0.06) + (1.1 if number % 10 == 0 else 0))
            seconds.append(desktop.seconds_to_change(button, partial(desktop.button, number % 2 == 0)))
    yield spread("Tap to changed pixels", seconds)


def playing(desktop: Desktop, folder: Path, turns: int) -> Iterator[Row]:
    """Enter plays on against master, while a soft button is pressed and slid off."""
    save_game(folder / "master", lead=0)
    moves_before = moves_saved(folder / "master")
    button, chance, seconds = LAYOUT.pixels(CASE.parts["calculator"]), random.Random(1), []
    with running(desktop, product(folder / "master")) as (pid, _):
        for _ in range(10 * turns):
            desktop.move(*button.centre)
            # The first shows the focus mark, which each tap hides.
            for _ in range(2):
                desktop.key("Return")
                time.sleep(chance.uniform(0.02, 0.06))
            seconds.append(desktop.seconds_to_change(button, partial(desktop.button, True)))
            desktop.seconds_to_change(button, partial(desktop.move, *LAYOUT.part("writing").centre))
            desktop.button(False)
        peak = peak_mebibytes(pid)
    moves = moves_saved(folder / "master") - moves_before
    yield spread("Tap to changed pixels in a game against master", seconds)
    yield Row(f"Peak memory over {moves} moves against master", f"{peak:.0f} MiB")


def animating(desktop: Desktop, folder: Path, turns: int) -> Iterator[Row]:
    os.environ.update(DISPLAY=desktop.name, SDL_VIDEODRIVER="x11")
    start_video()
    yield spread(
        "Animated frame at 4x with the case", _demo_frames(Window(_demo(), Settings(scale=4)), turns), 2
    )
    (folder / "fb").touch()
    with closing(Framebuffer(folder / "fb", "480x320x16")) as framebuffer:
        panel = Panel(_demo(), Settings(input=(str(folder / "no-input"),)), framebuffer)
        yield spread("Animated frame on a 480x320 framebuffer file", _demo_frames(panel, turns), 2)
    sys.modules["pygame"].quit()


def _demo() -> Device:
    device = Device(Setup(rom="koikoi", seed=1))
    for char in COMMAND, "d":
        device.type_char(char)
    return device


def _demo_frames(host: LiveHost, turns: int) -> list[float]:
    """The seconds that each frame takes for the ROM to draw and the host to show."""
    device = host.device
    seconds: list[float] = []
    host.refresh()
    while len(seconds) < 50 * turns and device.busy:
        device.advance(device.due_in() or 0)
        start = time.perf_counter()
        host.refresh()
        seconds.append(time.perf_counter() - start)
    return seconds


def dealing(_desktop: Desktop, _folder: Path, turns: int) -> Iterator[Row]:
    cards, moves, rates = Chance(1), random.Random(1), []
    for _ in range(turns):
        start = time.perf_counter()
        for _ in range(500):
            round = Round(STUDY, deal_cards(STUDY, cards))
            while not round.result:
                round.play(moves.choice(round.legal_moves()))
        rates.append(500 / (time.perf_counter() - start))
    yield Row("Random rounds a second under `study`", f"{median(rates):,.0f}")


PARTS = {part.__name__: part for part in (starting, idling, tapping, playing, animating, dealing)}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="default: all")
    parser.add_argument(
        "--turns", type=int, default=21, help="how often each program starts; the rest scales with it"
    )
    args = parser.parse_args()
    print("| Measure | Handheld | Bare window | Ratio |\n| --- | --- | --- | --- |")
    with TemporaryDirectory() as name, closing(Desktop(Path(name), DESKTOP)) as desktop:
        for command in [sys.executable, "-c", BARE], product(Path(name) / "title"):
            with running(desktop, command):
                pass  # to fill the caches
        for part in args.only:
            for row in PARTS[part](desktop, Path(name), args.turns):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
