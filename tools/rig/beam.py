"""Beam between two real processes, each in a network namespace of its own, joined by one cable."""

import fcntl
import json
import os
import random
import re
import shutil
import signal
import statistics
import struct
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from PIL import Image

from handheld.graphics.rect import Rect
from roms.koikoi.engine.records import record_of
from roms.koikoi.playing import KoiKoiGame
from roms.koikoi.saves import SavedGame
from tools.rig.checks import check, need, soon
from tools.support.beam_audit import leaks
from tools.support.xvfb import Desktop

SPACES = ("handheld-host", "handheld-guest")
MOVES = ("hand-", "field-", "koikoi", "stop", "ok")
MISHAPS = ("kill", "kill", "cut", "long cut", "freeze", "new address")
SCALE, MARGIN = 3, 60
TUNSETIFF, TAP_WITH_NO_HEADER = 0x400454CA, 0x1002


def prepare(folder: Path) -> None:
    need("ip", "tcpdump", "Xvfb")


def inside(seat: int, *command: str) -> list[str]:
    return ["ip", "netns", "exec", SPACES[seat], *command]


def ip(seat: int, words: str) -> None:
    subprocess.check_call(inside(seat, "ip", *words.split()))


class Wire:
    """It carries frames between two tap devices, late or not at all. Not every kernel has netem."""

    def __init__(self) -> None:
        self.delay, self.loss = (0.0, 0.0), 0.0  # the least and the most seconds; a share
        self._ends = [os.open("/dev/net/tun", os.O_RDWR) for _ in SPACES]
        for seat, end in enumerate(self._ends):
            fcntl.ioctl(end, TUNSETIFF, struct.pack("16sH", f"handheld{seat}".encode(), TAP_WITH_NO_HEADER))
            subprocess.check_call(f"ip link set handheld{seat} netns {SPACES[seat]} name wire".split())
            threading.Thread(target=self._carry, args=(end, self._ends[1 - seat]), daemon=True).start()

    def _carry(self, source: int, target: int) -> None:
        def deliver(frame: bytes) -> None:
            with suppress(OSError):  # That end is down.
                os.write(target, frame)

        with suppress(OSError):  # Its namespace has gone.
            while frame := os.read(source, 2000):
                if random.random() >= self.loss:
                    threading.Timer(random.uniform(*self.delay), deliver, [frame]).start()


@contextmanager
def cable(folder: Path) -> Iterator[Wire]:
    try:
        for seat, space in enumerate(SPACES):
            shutil.rmtree(folder / str(seat), ignore_errors=True)
            subprocess.check_call(["ip", "netns", "add", space])
        wire = Wire()
        for seat in (0, 1):
            for words in f"address add 10.99.0.{seat + 1}/24 dev wire", "link set wire up", "link set lo up":
                ip(seat, words)
        yield wire
    finally:
        for space in SPACES:
            for pid in subprocess.run(["ip", "netns", "pids", space], capture_output=True).stdout.split():
                subprocess.call(["kill", "-9", pid])
            subprocess.call(["ip", "netns", "delete", space])


def saved_game(folder: Path, seat: int) -> KoiKoiGame:
    data = json.loads((folder / f"{seat}/player-1/koikoi-game.json").read_bytes())["data"]
    return KoiKoiGame(msgspec.convert(data, SavedGame))


def check_games_agree(folder: Path) -> None:
    hosts, guests = (saved_game(folder, seat).engine for seat in (0, 1))
    moves, stocks = (
        [[getattr(record_of(r), part) for r in e.rounds] for e in (hosts, guests)]
        for part in ("moves", "stock")
    )
    check(
        f"both hold the same whole game, {hosts.standing.totals}",
        hosts.standing.over and moves[0] == moves[1] and stocks[0] == stocks[1],
    )


class Scripted:
    def __init__(self, folder: Path, seat: int) -> None:
        options = ("--beam", "on", "--lang", "en", "--data-dir", str(folder / str(seat)))
        command = inside(seat, sys.executable, "-m", "handheld", "script", "-", *options)
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def do(self, *lines: str) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write("\n".join((*lines, "wait 2", "settle", "state", "")))
        self.process.stdin.flush()
        state: dict[str, Any] = json.loads(self.process.stdout.readline())
        return state


def mishaps(folder: Path) -> None:
    """Whole games through cuts, delays and kills, with the guest's traffic captured."""
    chance = random.Random(1)
    with cable(folder) as wire:
        sides = [Scripted(folder, seat) for seat in (0, 1)]
        sides[0].do("tap level", "tap level-friend", "tap mode", "tap mode-match")
        listening = subprocess.check_output(inside(0, "cat", "/proc/net/tcp", "/proc/net/udp"), text=True)
        check("nothing listens before Beam is opened", len(listening.splitlines()) == 2, listening)
        for wire.delay, wire.loss in ((0, 0), 0), ((0.05, 0.25), 0.03):
            command = inside(1, "tcpdump", "-i", "wire", "--immediate-mode", "-l", "-n", "-A")
            with (folder / "capture.txt").open("w") as file:
                capture = subprocess.Popen(command, stdout=file, stderr=subprocess.DEVNULL)
            _agree(sides)
            done = _play(folder, sides, chance)
            capture.terminate()
            capture.wait()
            check(
                f"the game was finished with delays of {wire.delay} s, through {dict(done)}",
                done.total() > 5,
            )
            check_games_agree(folder)
            _check_capture(folder)
            for side in sides:
                side.do("tap ok", "key down", "key down")


def _agree(sides: list[Scripted]) -> None:
    def shown(name: str, *seats: int) -> bool:
        states = [side.do() for side in sides]
        return all(name in states[seat]["targets"] for seat in seats)

    for side in sides:
        side.do("key menu", "tap beam")
    sides[0].do("tap offer")
    start = time.monotonic()
    check("the guest finds the offer", soon(partial(shown, "join-1", 1)), sides[1].do())
    print(f"       in {time.monotonic() - start:.1f} s")
    sides[1].do("tap join-1")
    check("both are asked", soon(partial(shown, "accept", 0, 1)))
    for side in sides:
        side.do("tap accept")
    check("the game begins", soon(lambda: "beam" not in [side.do()["screen"] for side in sides]))


def _play(folder: Path, sides: list[Scripted], chance: random.Random) -> Counter[str]:
    done, moved_at, mend_at = Counter[str](), time.monotonic(), 0.0
    taps = 0
    while True:
        states = [side.do() for side in sides]
        if all(state["screen"] == "game-over" for state in states):
            return done
        assert time.monotonic() < moved_at + 60, states
        if mend_at and time.monotonic() > mend_at:
            mend_at = 0
            for seat in (0, 1):
                ip(seat, "link set wire up")
        for seat, state in enumerate(states):
            game = saved_game(folder, seat)
            names = [name for name in state["targets"] if name.startswith(MOVES)]
            is_due = "ok" in names or (
                game.to_move == seat and not (game.saved.beam and game.saved.beam.wish)
            )
            if names and is_due and state["screen"] != "game-over":
                sides[seat].do(f"tap {'ok' if 'ok' in names else chance.choice(names)}")
                moved_at = time.monotonic()
                if not (mend_at or game.is_over) and (taps := taps + 1) % 4 == 0 and done.total() < 12:
                    done[what := MISHAPS[done.total() % len(MISHAPS)]] += 1
                    mend_at = _have(what, folder, sides, chance)
                    break
        time.sleep(0.01)


def _have(what: str, folder: Path, sides: list[Scripted], chance: random.Random) -> float:
    """Returns when the cable is to be mended, if it has been cut."""
    seat = chance.randrange(2)
    if what == "kill":
        sides[seat].process.kill()
        sides[seat].process.communicate()
        sides[seat] = Scripted(folder, seat)
    elif what == "freeze":
        sides[seat].process.send_signal(signal.SIGSTOP)
        is_told = soon(lambda: "to come back." in sides[1 - seat].do()["text"], 15)
        check("the other side says that it waits for a frozen one", is_told)
        sides[seat].process.send_signal(signal.SIGCONT)
    elif what == "new address":
        ip(0, "address flush dev wire")
        ip(0, f"address add 10.99.0.{chance.randrange(3, 250)}/24 dev wire")
    else:
        ip(seat, "link set wire down")
        return time.monotonic() + (1 if what == "cut" else 9)
    return 0


def _check_capture(folder: Path) -> None:
    text, rounds = (folder / "capture.txt").read_text(errors="replace"), saved_game(folder, 0).engine.rounds
    # A line that was cut between two packets is sent again, whole, a second later.
    lines = re.findall(r'{"type":.*', text)
    messages = [
        json.loads(line) for line in lines if line.endswith("}") and line.count("{") == line.count("}")
    ]
    check(
        f"{len(messages)} of the {len(lines)} captured messages are whole", len(messages) > 0.95 * len(lines)
    )
    tables = [message for message in messages if message["type"] == "table"]
    kinds = {message["type"] for message in messages}
    check(
        f"it holds only {sorted(kinds)}",
        kinds <= {"ask", "offer", "start", "return", "welcome", "proof", "table", "wish", "bye"},
    )
    found = [card for table in tables for card in leaks(table, rounds)]
    check(
        f"no hidden card is in the {len(tables)} tables that the guest was sent",
        len(tables) > 30 and not found,
        found,
    )


def windows(folder: Path) -> None:
    """One game in two real windows, and how soon a move shows on the other."""
    for seat in (0, 1):
        (folder / f"x{seat}").mkdir(exist_ok=True)
    size = (160 * SCALE + 2 * MARGIN,) * 2
    with (
        cable(folder),
        closing(Desktop(folder / "x0", size)) as first,
        closing(Desktop(folder / "x1", size)) as second,
    ):
        desktops = first, second

        def tap(seat: int, *points: tuple[int, int]) -> None:
            for x, y in points:
                desktops[seat].move(MARGIN + x * SCALE, MARGIN + y * SCALE)
                for down in True, False:
                    desktops[seat].button(down)
                time.sleep(0.5)

        def keep(name: str) -> None:
            for seat, desktop in enumerate(desktops):
                picture = Image.frombytes("RGB", size, desktop.pixels.tobytes(), "raw", "BGRX")
                picture.save(folder / f"shots/{name}-{seat}.png")

        for seat, language in enumerate(("en", "ja")):
            (data := folder / f"{seat}/player-1").mkdir(parents=True)
            settings = {"level": "friend", "speed": "fast", "names": [("Ann", "はなこ")[seat], ""]}
            (data / "koikoi-settings.json").write_text(json.dumps({"version": 1, "data": settings}))
            flags = f"--skin screen --scale {SCALE} --look grey --lang {language} --data-dir".split()
            desktops[seat].start(
                inside(seat, sys.executable, "-m", "handheld", "run", *flags, str(data.parent))
            )
        time.sleep(4)
        tap(0, (140, 112), (20, 152))
        tap(1, (140, 112))
        time.sleep(3)
        keep("offer")
        tap(1, (40, 65))
        keep("accept")
        for seat in (0, 1):
            tap(seat, (20, 152))
        time.sleep(8)
        waits = _play_by_keys(folder, desktops, keep)
        time.sleep(1)
        keep("game-over")
        check_games_agree(folder)
        times = f"median {1000 * statistics.median(waits):.0f} ms, slowest {1000 * max(waits):.0f} ms"
        check(f"{len(waits)} moves showed on the other screen within 100 ms: {times}", max(waits) < 0.1)


def _play_by_keys(
    folder: Path, desktops: tuple[Desktop, Desktop], keep: Callable[[str], None]
) -> list[float]:
    waits: list[float] = []
    while True:
        games = [saved_game(folder, seat) for seat in (0, 1)]
        round = games[0].engine.round
        mover, other = desktops[round.seat], desktops[1 - round.seat]
        simple = [
            place for place, card in enumerate(round.hands[round.seat], 1) if len(round.matches(card)) != 2
        ]
        if round.result:
            keep("result")
            for desktop in desktops:
                desktop.key("Return")
            if games[0].is_over:
                return waits
            time.sleep(3)
        elif round.phase == "offer":
            mover.key("s")
        elif round.phase == "play" and simple:
            keep("turn")
            lcd = Rect(0, 0, *mover.size)
            waits.append(other.seconds_to_change(lcd, partial(mover.key, str(simple[0] % 10))))
        else:
            for key in ("1", "Right", "Return") if round.phase == "play" else ("Right", "Return"):
                mover.key(key)
                time.sleep(0.3)
            mover.key("Escape")
        time.sleep(1.6)


TRIALS = (mishaps, windows)
