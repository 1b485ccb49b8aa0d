"""Trials on X11: two monitors, the keyboard and the focus, and the program that needs no Python."""

import subprocess
import sys
import time
from pathlib import Path

from handheld.graphics.rect import Rect
from tools.rig.checks import CLONE, check, need, run, soon
from tools.rig.desktop.display import Display, opened_display
from tools.rig.desktop.player import Player

HANDHELD = (sys.executable, "-m", "handheld")
SMALL, LARGE = Rect(0, 0, 1280, 800), Rect(1280, 0, 1920, 1200)
XORG_CONF = """
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 65536
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
  SubSection "Display"
    Depth 24
    Virtual 3200 1200
  EndSubSection
EndSection
Section "ServerFlags"
  Option "AutoAddDevices" "false"
EndSection
"""


def prepare(folder: Path) -> None:
    need("Xvfb", "Xorg", "xrandr", "openbox", "xdotool", "xwininfo", "xclip", "xmessage", "setxkbmap")


def _lay_out_monitors(display: Display) -> None:
    (display.scratch / "xorg.conf").write_text(XORG_CONF)
    display.serve(["Xorg", "-config", display.scratch / "xorg.conf", "-logfile", "xorg.log", "-sharevts"])
    for number, (x, y, width, height) in enumerate((SMALL, LARGE)):
        mode, output = f"rig{number}", f"DUMMY{number}"
        display.run("xrandr", "--newmode", mode, 100, *[width] * 3, width + 8, *[height] * 3, height + 8)
        display.run("xrandr", "--addmode", output, mode)
        display.run("xrandr", "--output", output, "--mode", mode, "--pos", f"{x}x{y}")
    display.manage_windows()


def _full_screen_and_back(player: Player, monitor: Rect, with_pointer: Rect) -> Rect:
    """Returns the place on that monitor to which the window was moved."""
    display, window = player.display, player.display.window()
    display.do("windowsize", window, 500, 680, "windowmove", window, monitor.x + 200, 40)
    time.sleep(1)
    left = display.place()
    display.do("mousemove", *with_pointer.centre, "key", "F11")
    check("F11 fills the window's own monitor", soon(lambda: display.place() == monitor, 5), display.place())
    player.sees("sharply", "full-screen")
    display.do("key", "F11")
    check("F11 again puts it back", soon(lambda: display.place() == left, 5), (display.place(), left))
    return left


def two_monitors(folder: Path) -> None:
    with opened_display(folder, None) as display:
        _lay_out_monitors(display)
        monitors = display.run("xrandr", "--listactivemonitors")
        check("there are two monitors", "Monitors: 2" in monitors, monitors)
        player = Player(display, HANDHELD)
        player.open()
        for monitor, other in (SMALL, LARGE), (LARGE, SMALL):
            left = _full_screen_and_back(player, monitor, other)
        check("both monitors are as they were", display.run("xrandr", "--listactivemonitors") == monitors)
        for ending in "", "F11":
            display.do("key", ending or "shift")
            time.sleep(1)
            player.quit()
            player.open()
            check("it starts again at its place and size", display.place() == left, (display.place(), left))
        player.play_round("second-monitor")


def keys_and_focus(folder: Path) -> None:
    with opened_display(folder) as display:
        display.start(["xmessage", "-title", "Other", "-geometry", "200x100+20+20", "another program"])
        player = Player(display, HANDHELD)
        player.open()
        player.start_game()
        ours, other = display.window(), display.window("Other")

        def unmoved(fact: str) -> None:
            time.sleep(1.5)
            player.sees(fact, seconds=1)

        player.press("KP_Right", "key right")
        player.press("KP_Right", "key right")
        player.press("KP_Left", "key left")
        unmoved("with Num Lock off, the pad's arrows move the mark")

        display.do(
            "keydown", "Return", "sleep", 0.2, "windowactivate", other, "sleep", 0.3, "keyup", "Return"
        )
        display.do("windowactivate", ours)
        unmoved("Enter, held while another window comes forward, lays nothing")
        display.do("windowactivate", other, "sleep", 0.5, "keydown", "Return", "sleep", 0.8)
        display.do("windowactivate", ours, "sleep", 0.3, "keyup", "Return")
        unmoved("nor does Enter that was pressed in the other window")
        display.do("windowactivate", other, "sleep", 0.5)
        display.click(*player.point(player.next_move()))
        unmoved("nor does the click that brings the window forward")

        windowed = display.place()
        for is_full in True, False:
            display.do("keydown", "alt", "keydown", "Return", "sleep", 0.1, "keyup", "alt", "sleep", 0.9)
            display.do("keyup", "Return")
            unmoved("Alt+Enter, with Alt let go first, lays nothing")
            check("and changes full screen", (display.place() != windowed) == is_full)

        player.follow("key back")
        power = player.lcd.x - 10 * player.scale, player.lcd.y + 239 * player.scale
        display.do("mousemove", *power, "mousedown", 1, "sleep", 0.1, "windowactivate", other, "sleep", 0.4)
        display.do("mouseup", 1, "windowactivate", ours)
        unmoved("losing the focus on the case's Power button does not sleep")

        second = display.start(
            [*HANDHELD, "--look", "grey", "--lang", "en", "--data-dir", "data", "--scale", "2"]
        )
        assert soon(lambda: display.window() != ours)
        time.sleep(1)
        display.screen("second-copy")
        player.process.terminate()
        player.process, _ = second, player.process.wait()
        player.twin.run("tap 80 40")
        player.sees("a second copy takes the game over when the first has gone")
        _names_and_layouts(player)


def _names_and_layouts(player: Player) -> None:
    display = player.display
    display.do("windowactivate", display.window())
    for layout in "fr", "ru":
        display.run("setxkbmap", layout)
        time.sleep(0.5)
        # By key codes: Ctrl with the third key of the top row, and then with the first.
        display.do("keydown", 37, "key", 12, "keyup", 37)
        player.follow("key app3")
        display.do("keydown", 37, "key", 10, "keyup", 37)
        player.follow("key app1")
        check(f"Ctrl and a digit stand in for the F-keys on the layout {layout}", True)
    display.run("setxkbmap", "fr")
    player.press("F3", "key app3")
    player.tap("players", "rename")
    display.do("type", "--delay", 100, "José")
    player.follow("type José")
    player.sees("José can be typed", "name")
    display.do("keydown", "BackSpace", "sleep", 1, "keyup", "BackSpace")
    for _ in "José":
        player.twin.device.type_char("\b")
    player.sees("a held Backspace repeats")
    (display.scratch / "clip").write_text("Zoë\n", "utf-8")
    display.start(["xclip", "-quiet", "-selection", "clipboard", "clip"])
    player.press("ctrl+v", "type Zoë")
    check("a name can be pasted", True)
    player.quit()


def no_python(folder: Path) -> None:
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", CLONE, "pyinstaller", "pillow")
    run(folder / "venv/bin/python", CLONE / "tools/build_app.py", folder / "dist")
    with opened_display(folder) as display:
        app = display.scratch / "moved"
        subprocess.run(["cp", "-a", folder / "dist/Handheld", app], check=True)
        player = Player(display, [app / "Handheld"], {"PATH": "/nowhere", "PYTHONPATH": ""})
        process = player.open()
        player.play_round("no-python")
        player.press("F2", "key app2")
        player.press("F1", "key app1")
        player.tap("ok")
        player.press("F6", "tap soft-find")
        check("both games and the coach are in it", True)
        loaded = Path(f"/proc/{process.pid}/maps").read_text()
        check("it uses nothing of this machine's Python", sys.base_prefix + "/lib/python" not in loaded)
        player.quit()


TRIALS = (two_monitors, keys_and_focus, no_python)
