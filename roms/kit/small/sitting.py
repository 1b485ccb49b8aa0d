"""Someone at a small port, whose input is given as text."""

import re
import zlib
from datetime import date

from handheld.graphics.pixels import Pixels, pack
from handheld.graphics.rect import Rect
from handheld.hardware.digitizer import SURFACE
from handheld.hardware.lcd import SCREEN
from handheld.hosts.headless import Headless
from handheld.resources.database import Language
from handheld.system.device import Device
from handheld.system.machine import GAUGE_TICKS
from handheld.system.services import placed
from handheld.system.setup import Setup
from handheld.ui.surface import BLINK_TICKS
from roms.kit.small.rom import SmallKoiKoi
from roms.koikoi.engine import Options
from roms.koikoi.playing import KoiKoiGame
from roms.koikoi.saves import GAME, SETTINGS, Mode, Settings
from roms.koikoi.ui.choices import Choices

INPUT = re.compile(
    r"tap (\d{1,3}) (\d{1,3})|key (up|down|left|right|select|back|menu)|type [0-9a-z]|restart", re.ASCII
)


class Sitting:
    def __init__(self, format: Mode, options: Options, language: Language, seed: int, day: date) -> None:
        variants = {"koikoi": SmallKoiKoi}
        self.device = Device(
            Setup(rom="koikoi", variants=variants, language=language, seed=seed, today=lambda: day)
        )
        self.device.save(
            placed(SETTINGS, "koikoi", "player-1"), Settings(mode=format, options={"classic": options})
        )
        self._host = Headless(self.device)
        self.do("restart")

    def do(self, line: str) -> None:
        """Then it comes to rest, with no gauge on screen and whatever blinks shown."""
        device, match = self.device, INPUT.fullmatch(line)
        if not match or (match[1] and not SCREEN.contains(int(match[1]), int(match[2]))):
            raise ValueError(f"{line!r:.40} is no input for a small port")
        if line == "restart":
            self._host.run("key app1")
            device.pen_down(0, SURFACE.h - 1)  # It hides the focus mark.
            device.pen_cancel()
        else:
            self._host.run(line)
        self._host.settle()
        device.advance(GAUGE_TICKS + -(device.now + GAUGE_TICKS) % (2 * BLINK_TICKS))

    @property
    def frame(self) -> Pixels:
        return self.device.frame()

    @property
    def packed(self) -> bytes:
        return pack(self.frame)

    @property
    def checksum(self) -> int:
        return zlib.crc32(self.packed)

    @property
    def screen(self) -> str:
        return self.device.report().screen

    @property
    def focus(self) -> str | None:
        return self.device.report().focus

    @property
    def is_choosing(self) -> bool:
        """Whether a tapped card waits for its partner."""
        saved = self.device.load(placed(GAME, "koikoi", "player-1"))
        return saved is not None and saved.picked is not None

    def choice_starters(self) -> list[str]:
        """The cards on which a tap would make no move."""
        game = self.device.restore(placed(GAME, "koikoi", "player-1"), KoiKoiGame)
        cards = {
            name: int(name.partition("-")[2]) for name in self.targets if name.startswith(("hand-", "field-"))
        }
        return [
            name
            for name, card in cards.items()
            if game and not Choices(game.view(0), game.saved.picked).moves_for(card)
        ]

    @property
    def targets(self) -> dict[str, Rect]:
        return {target.name: target.rect for target in self.device.report().targets}
