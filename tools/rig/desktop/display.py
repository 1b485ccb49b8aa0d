"""An X server of the rig's own, with a window manager, a mouse and a keyboard."""

import os
import signal
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray
from PIL import ImageGrab

from handheld.graphics.rect import Rect
from tools.rig.checks import soon

Command = Sequence[str | Path]
TITLE = "^Handheld$"


class Display:
    def __init__(self, folder: Path, scratch: Path, stack: ExitStack) -> None:
        self.folder, self.scratch, self._stack = folder, scratch, stack
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("SDL_")}
        self.environment |= {"HOME": str(scratch), "XDG_RUNTIME_DIR": str(scratch), "LANG": "C.UTF-8"}

        # Python under Wine can write to a pipe, but not to a file.
        self._log = subprocess.Popen(
            ["tee", scratch / "log"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
        )
        stack.callback(self._log.kill)

    def serve(self, server: Command) -> None:
        process = self.start(
            [*server, "-displayfd", "1", "-nolisten", "tcp", "-noreset"], output=subprocess.PIPE
        )
        assert process.stdout
        self.environment["DISPLAY"] = f":{int(process.stdout.readline())}"

    def start(
        self, command: Command, more: Mapping[str, str] = {}, output: int | None = None
    ) -> subprocess.Popen[bytes]:
        """It is ended with the display. Its errors go to the file "log" in `scratch`."""
        process = subprocess.Popen(
            command,
            env={name: value for name, value in (self.environment | dict(more)).items() if value},
            stdin=subprocess.DEVNULL,
            stdout=output or self._log.stdin,
            stderr=self._log.stdin,
            cwd=self.scratch,
            start_new_session=True,
        )
        self._stack.callback(_end, process)
        return process

    def run(self, *command: object) -> str:
        words = list(map(str, command))
        return subprocess.run(words, env=self.environment, capture_output=True, text=True, timeout=60).stdout

    def do(self, *words: object) -> str:
        return self.run("xdotool", *words)

    def screen(self, keep_as: str = "") -> NDArray[np.uint8]:
        picture = ImageGrab.grab(xdisplay=self.environment["DISPLAY"]).convert("RGB")
        if keep_as:
            picture.save(self.folder / "shots" / f"{keep_as}.png")
        return np.asarray(picture)

    def window(self, title: str = TITLE) -> str:
        return "".join(self.do("search", "--onlyvisible", "--class", "--name", title).split()[-1:])

    def place(self) -> Rect:
        """Of the inside of the game's window."""
        assert soon(self.window), "there is no window"
        lines = self.run("xwininfo", "-id", self.window()).splitlines()
        facts = {name.strip(): value for name, _, value in (line.partition(":") for line in lines)}
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return Rect(*(int(facts.get(name, 0)) for name in names))

    def click(self, x: int, y: int) -> None:
        self.do("mousemove", x, y, "sleep", 0.05, "mousedown", 1, "sleep", 0.05, "mouseup", 1)

    def manage_windows(self) -> None:
        self.start(["openbox"])
        time.sleep(1)


def _end(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError, subprocess.TimeoutExpired):
        os.killpg(process.pid, signal.SIGTERM)
        process.wait(5)
    process.kill()
    process.communicate()


@contextmanager
def opened_display(folder: Path, size: str | None = "1920x1080") -> Iterator[Display]:
    """Xvfb with Openbox. With no size, the caller starts a server."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, ExitStack() as stack:
        display = Display(folder, Path(scratch), stack)
        if size:
            display.serve(["Xvfb", "-screen", "0", f"{size}x24"])
            display.manage_windows()
        try:
            yield display
        except AssertionError:
            display.screen("failure")
            print((display.scratch / "log").read_text(errors="replace")[-1500:])
            raise
