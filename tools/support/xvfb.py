"""A virtual X desktop whose pixels can be watched and whose mouse and keys can be worked."""

import ctypes
import os
import struct
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from handheld.graphics.rect import Rect

_COLOUR_ENTRY = 12  # bytes, in an XWD file


class Desktop:
    def __init__(self, folder: Path, size: tuple[int, int]) -> None:
        self.size = width, height = size
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-nocursor",
            "-noreset",
            "-nolisten",
            "tcp",
            "-fbdir",
            str(folder),
        ]
        self._server = subprocess.Popen(
            [*command, "-screen", "0", f"{width}x{height}x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert self._server.stdout
        self.name = f":{int(self._server.stdout.readline())}"
        self._environment = os.environ | {
            "DISPLAY": self.name,
            "SDL_VIDEODRIVER": "x11",
            # Programs run from bytecode, as installed ones do.
            "PYTHONDONTWRITEBYTECODE": "",
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        }
        dump = folder / "Xvfb_screen0"
        with dump.open("rb") as file:
            header = struct.unpack(">25I", file.read(100))
        start = header[0] + _COLOUR_ENTRY * header[19]
        self.pixels: NDArray[np.uint32] = np.memmap(dump, "<u4", "r", start, (height, width))
        self._x11, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(self.name.encode()))

    def start(self, command: list[str]) -> subprocess.Popen[bytes]:
        return subprocess.Popen(command, env=self._environment, stdout=subprocess.DEVNULL)

    def move(self, x: int, y: int) -> None:
        self._xtest.XTestFakeMotionEvent(self._display, 0, x, y, 0)
        self._x11.XFlush(self._display)

    def button(self, down: bool) -> None:
        self._xtest.XTestFakeButtonEvent(self._display, 1, down, 0)
        self._x11.XFlush(self._display)

    def key(self, name: str) -> None:
        code = self._x11.XKeysymToKeycode(self._display, self._x11.XStringToKeysym(name.encode())) & 255
        for down in True, False:
            self._xtest.XTestFakeKeyEvent(self._display, code, down, 0)
        self._x11.XFlush(self._display)

    def seconds_to_change(self, rect: Rect, action: Callable[[], object]) -> float:
        """From the start of an action until any pixel in `rect` differs."""
        area = self.pixels[rect.y : rect.bottom, rect.x : rect.right]
        before, start = area.copy(), time.perf_counter()
        action()
        while np.array_equal(area, before):
            if time.perf_counter() > start + 20:
                raise TimeoutError("the screen did not change")
            time.sleep(0.0003)
        return time.perf_counter() - start

    def close(self) -> None:
        self._x11.XCloseDisplay(self._display)
        self._server.terminate()
        self._server.communicate()
