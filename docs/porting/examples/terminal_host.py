"""A whole host: the device in a terminal of 160x80. Mouse, arrows, Enter, Esc and Tab work; Ctrl-D ends."""

import os
import re
import select
import sys
import termios
import time
import tty
from datetime import datetime
from pathlib import Path

from handheld.hardware.clock import TICKS_PER_SECOND
from handheld.hardware.keys import Key
from handheld.system.device import Device
from handheld.system.setup import Setup

GREYS = (231, 248, 240, 16)  # the terminal's colours for white, light, dark and black
KEYS = {"\r": Key.SELECT, "\x1b": Key.BACK, "\t": Key.MENU}
KEYS |= {"\x1b[A": Key.UP, "\x1b[B": Key.DOWN, "\x1b[C": Key.RIGHT, "\x1b[D": Key.LEFT}
EVENT = re.compile(r"\x1b\[<(\d+);(\d+);(\d+)([Mm])|\x1b\[[\d;]*.|.", re.DOTALL)


def show(device: Device) -> None:
    """A character cell is two pixels: its upper half block, and its background."""
    frame, cells = device.frame().tolist(), []
    for y in range(0, len(frame), 2):
        cells.append(f"\x1b[{y // 2 + 1}H")
        cells += [f"\x1b[38;5;{GREYS[a]};48;5;{GREYS[b]}m▀" for a, b in zip(*frame[y : y + 2], strict=True)]
    print("".join(cells), end="", flush=True)


def hand_over(device: Device, event: re.Match[str]) -> None:
    button, column, row, change = event.groups()
    if change == "m":
        device.pen_up()
    elif button in ("0", "32"):  # the left button goes down, or is dragged
        (device.pen_down if button == "0" else device.pen_move)(int(column) - 1, 2 * int(row) - 2)
    elif key := KEYS.get(event[0]):
        device.key_down(key)
        device.key_up(key)
    elif event[0].isprintable():
        device.type_char(event[0])


def run(device: Device) -> None:
    start, ticks, shown, typed = time.monotonic(), 0, b"", ""
    while "\x04" not in typed:
        if (pixels := device.frame().tobytes()) != shown:
            show(device)
            shown = pixels
        if device.speaker.take():
            print("\a", end="", flush=True)
        due = device.due_in()
        ready, _, _ = select.select([0], [], [], None if due is None else due / TICKS_PER_SECOND)
        now = int((time.monotonic() - start) * TICKS_PER_SECOND)
        device.advance(now - ticks)
        ticks = now
        typed = (os.read(0, 1024).decode(errors="ignore") or "\x04") if ready else ""
        for event in EVENT.finditer(typed):
            hand_over(device, event)


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else None
    device = Device(Setup(data_dir=folder, live=True, time_of_day=lambda: datetime.now().time()))
    modes = termios.tcgetattr(0)
    tty.setraw(0)
    print("\x1b[?1049;1002;1006h\x1b[?25l", end="")  # a screen of its own, mouse reports, no cursor
    try:
        run(device)
    finally:
        print("\x1b[0m\x1b[?1049;1002;1006l\x1b[?25h", end="", flush=True)
        termios.tcsetattr(0, termios.TCSADRAIN, modes)
        device.close()
