"""A plain file that stands in for a panel."""

import struct

import numpy as np

from handheld.hosts.linux.framebuffer import Framebuffer
from handheld.hosts.linux.panel import Panel
from handheld.hosts.settings import Settings
from tests.hosts.helpers import live_device, screen

INPUT_EVENT = struct.Struct("@llHHi")


class Rig:
    def __init__(self, folder, geometry="480x320x16", **settings):
        self.path = folder / "fb"
        self.path.touch()
        self.framebuffer = Framebuffer(self.path, geometry)
        settings = Settings(**{"rom": "koikoi", "lang": "en", "seed": 1} | settings)
        self.device = live_device(settings)
        self.panel = Panel(self.device, settings, self.framebuffer)
        self.panel.refresh()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for part in self.panel, self.device, self.framebuffer:
            part.close()

    @property
    def screen(self):
        return screen(self.device)

    def picture(self):
        """The file as rows of red, green and blue, read with none of the product's code."""
        width, height, depth, stride = self.framebuffer.geometry[:4]
        rows = np.frombuffer(self.path.read_bytes().ljust(height * stride, b"\0"), np.uint8).reshape(
            height, stride
        )
        if depth == 1:
            return np.unpackbits(rows, axis=1, bitorder="little")[:, :width, None].repeat(3, axis=2) * 255
        pixels = rows[:, : width * depth // 8].reshape(height, width, -1).astype(int)
        if depth > 16:
            return pixels[:, :, 2::-1]
        word = pixels[:, :, 0] | pixels[:, :, 1] << 8
        return np.dstack([word >> 11 << 3, (word >> 5 & 63) << 2, (word & 31) << 3])
