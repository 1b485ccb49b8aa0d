"""A trial on Weston at a scale of 2, which shows its output in an X window."""

import sys
import time
from pathlib import Path

from tools.rig.checks import check, need, soon
from tools.rig.desktop.display import opened_display
from tools.rig.desktop.player import Player

WESTON = "--backend=x11-backend.so --width=1280 --height=720 --scale=2 --socket=w --use-pixman --idle-time=0"


def prepare(folder: Path) -> None:
    need("Xvfb", "xdotool", "weston")


def scaled(folder: Path) -> None:
    with opened_display(folder, None) as display:
        display.serve(["Xvfb", "-screen", "0", "2560x1440x24"])
        display.start(["weston", *WESTON.split()])
        assert soon((display.scratch / "w").exists)
        time.sleep(2)
        display.do("mousemove", 100, 100, "search", "--name", "Weston", "windowfocus")
        player = Player(display, [sys.executable, "-m", "handheld"], {"DISPLAY": "", "WAYLAND_DISPLAY": "w"})
        player.open()
        check("on 2560x1440 it opens at the largest scale that fits", player.scale == 4, player.lcd)
        player.play_round("scaled")
        display.do("key", "F11")
        check("F11 fills the display", soon(lambda: player.scale_now() == 9), player.lcd)
        player.tap("ok")
        display.do("key", "F11")
        check("F11 again brings its size back", soon(lambda: player.scale_now() == 4), player.lcd)
        player.quit()
        player.open()
        check("it starts again at that size", player.scale == 4)


TRIALS = (scaled,)
