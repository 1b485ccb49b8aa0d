"""The kiosk's trials. Each boots a fresh guest."""

import time
from datetime import UTC, datetime
from pathlib import Path

import numpy as np

from handheld.hosts.doctor.picture import CROSS
from handheld.hosts.linux.complaint import Complaint
from handheld.hosts.skin.looks import unpacked
from tools.rig.checks import check, soon
from tools.rig.kiosk import gadgets
from tools.rig.kiosk.gadgets import MultiTouch, Resistive, TouchScreen, UsbTablet
from tools.rig.kiosk.guest import Guest, booted
from tools.rig.kiosk.image import manual_line, manual_lines, prepare
from tools.rig.kiosk.visitor import IDLE_SECONDS, SEED, Visitor

__all__ = ["TRIALS", "prepare"]

HANDHELD = "/opt/handheld/bin/handheld"
BOCHS, WIDE = "VGA,xres=800,yres=480", (800, 480)
SMALL, VESA = (480, 320), (640, 480)


def configure(guest: Guest, **values: object) -> None:
    """Change lines of the settings, as an operator would."""
    script = "".join(f"/^{key} =/d;" for key in values)
    lines = "".join(f"{key} = {value}\n" for key, value in values.items())
    guest.run(f"sed -i '{script}' /etc/handheld.toml; cat >>/etc/handheld.toml <<'END'\n{lines}END")


def installed(guest: Guest, size: tuple[int, int], screen: TouchScreen, **values: object) -> Visitor:
    """By the manual's one command. Then the deals are fixed, and the new touch screen is calibrated."""
    screen.plug_in()
    guest.run(manual_line("kiosk install"))
    configure(guest, seed=SEED, idle_seconds=IDLE_SECONDS, attract="false", **values)
    guest.run("systemctl restart handheld")
    visitor = Visitor(guest, size, screen, rotate=int(str(values.get("rotate", 0))))
    visitor.calibrate()
    visitor.sees(f"{screen.name} was calibrated on the panel, and the title is up")
    return visitor


def restarted(visitor: Visitor, fact: str) -> None:
    """The game is back where it was. The twin reopens its own."""
    visitor.twin.run("key app1")
    visitor.twin.settle()
    visitor.sees(fact, seconds=120)


def no_key_ends_it(visitor: Visitor) -> None:
    guest, process = visitor.guest, visitor.guest.service("MainPID")
    guest.monitor("device_add", driver="usb-kbd", id="keys")
    assert soon(lambda: "USB Keyboard" in guest.run("cat /proc/bus/input/devices"))
    guest.run("udevadm settle; sleep 2")
    for keyboard in "USB", "PS/2":
        guest.press(
            "ctrl+c", "ctrl+backslash", "ctrl+z", "alt+f2", "ctrl+alt+f2", "ctrl+alt+delete", "alt+sysrq+b"
        )
        if keyboard == "USB":
            guest.monitor("device_del", id="keys")
            time.sleep(2)
    time.sleep(2)
    check("no key ends it or restarts the machine", guest.service("MainPID") == process)
    visitor.sees("the picture is untouched")


def whole_game(folder: Path) -> None:
    """A DRM framebuffer of 32 bits, and multi-touch."""
    with booted(folder, BOCHS) as guest:
        screen = MultiTouch(guest)
        visitor = installed(guest, WIDE, screen)
        guest.reboot()
        screen.plug_in()
        visitor.sees("the machine boots into the game", "title")
        assert soon(lambda: screen.name in guest.journal())
        visitor.start_game()

        hand = [name for name in visitor.twin.state()["targets"] if name.startswith("hand-")]
        first, second = (visitor.place_of(name) for name in hand[:2])
        screen.send(screen.report(visitor.spot(*first), landing=True), screen.report(visitor.spot(*second)))
        visitor.twin.run("pen {} {}".format(*first))
        visitor.follow("pen {} {}".format(*second))
        visitor.sees("the card that a finger slides to is raised", "raised")
        screen.send(screen.report(None))
        visitor.follow("lift")

        screen.send(screen.report((0.99, 0.01), landing=True, finger=3))
        time.sleep(1)
        visitor.play(2)
        check("taps work while a drop of water rests in a corner", True)
        screen.send(screen.report(None, finger=3))

        while visitor.screen_name != "name":
            visitor.play(1)
        visitor.tap("keyboard", "key-a", "key-b", "key-c", "key-d", "ok", "ok")
        visitor.sees("a whole game was played by touch, and every screen of it was right", "high-scores")
        check("the score has three initials", guest.run(f"{HANDHELD} scores").endswith(" ABC\n"))
        counts = guest.run(manual_line("kiosk visits")).split()[-2:]
        check("one visitor and one game are counted", counts == ["1", "1"], counts)

        guest.run(manual_line("kiosk remove"))
        check("removing it brings back a login prompt", soon(lambda: "login:" in guest.console_text()))
        check("the user is gone", "handheld" not in guest.run("cat /etc/passwd"))
        guest.run(manual_line("kiosk install"))
        check("the score is kept", "ABC" in guest.run(manual_line("scores$")))
        guest.run(manual_line("scores --remove"))
        check("one score can be removed", "ABC" not in guest.run(f"{HANDHELD} scores"))
        check("the kiosk runs on", soon(lambda: guest.service("ActiveState") == "active", 60))
        check("its files are all its own", not guest.run("find /var/lib/handheld ! -user handheld"))


def mishaps(folder: Path) -> None:
    """virtio-gpu: keys, lost events, a crash, a freeze, a power cut, wrong settings and a stop."""
    with booted(folder, "virtio-vga,xres=480,yres=320") as guest:
        screen = MultiTouch(guest)
        visitor = installed(guest, SMALL, screen, input='["Goodix"]')
        visitor.start_game()
        no_key_ends_it(visitor)

        # The kernel sends no x for a touch that has the same x as the one before the restart.
        x, y = visitor.place_of([n for n in visitor.twin.state()["targets"] if n.startswith("hand-")][-1])
        visitor.stroke((x, 120))
        guest.run("systemctl kill --signal=KILL handheld")
        assert soon(lambda: guest.service("NRestarts") == "1" and guest.service("SubState") == "running", 60)
        restarted(visitor, "after a crash, the game is back as it was")
        visitor.stroke((x, y))
        check("a tap that repeats a coordinate from before the restart lands rightly", True)

        guest.run("systemctl kill --signal=STOP handheld")
        x, y = visitor.place_of(visitor.next_move())
        flood = [screen.report(visitor.spot(10 + step % 100, 120)) for step in range(1500)]
        screen.send(screen.report(visitor.spot(80, 120), landing=True), *flood, pause=0)
        screen.send(screen.report(visitor.spot(x, y)), screen.report(None))
        guest.run("systemctl kill --signal=CONT handheld")
        time.sleep(1)
        visitor.sees("a touch whose events overflowed does nothing")
        visitor.stroke((x, y + 1))
        check("and the next one lands rightly", True)

        process, start = guest.service("MainPID"), time.monotonic()
        guest.run("systemctl kill --signal=STOP handheld")
        assert soon(lambda: guest.service("MainPID") not in ("0", process), 60)
        assert soon(lambda: guest.service("SubState") == "running", 60)
        seconds = time.monotonic() - start
        check(f"a frozen game is running again after {seconds:.0f} s", seconds < 30)
        restarted(visitor, "as it was")

        visitor.play(1)
        guest.cut_power()
        guest.power_on()
        screen.plug_in()
        restarted(visitor, "after a power cut, the last move is there")

        _wrong_settings(visitor)
        guest.run("systemctl stop handheld")
        check("a stop brings back a login prompt", soon(lambda: "login:" in guest.console_text()))
        guest.type("pi\n")
        check("at which the keyboard works", soon(lambda: "$" in guest.console_text()))
        check("and which is on the display", 0 < guest.screen("stopped").mean() < 40)


def _wrong_settings(visitor: Visitor) -> None:
    guest = visitor.guest
    for name, value, mended in ("rotate", 45, 0), ("display", '"fb:ili9486"', '"fb:/dev/fb0"'):
        configure(guest, **{name: value})
        guest.run("systemctl restart handheld")
        message = guest.journal().rpartition("handheld: ")[2].splitlines()[0]
        picture = visitor.picture("screen")
        lcd, frame = picture.layout.part("lcd"), Complaint(message, "en", None, 0).frame()
        wanted = 255 - 85 * frame.repeat(2, axis=0).repeat(2, axis=1)
        shown = soon(lambda: np.array_equal(guest.screen()[:, lcd.x : lcd.right, 1], wanted))  # noqa: B023
        check(f"the panel says: {message}", shown)
        guest.screen(f"wrong-{name}")
        configure(guest, **{name: mended})
        visitor.sees("once that is mended, the game starts by itself")


def sixteen_bits(folder: Path) -> None:
    """A DRM framebuffer of 16 bits, on its side: a resistive panel, GPIO buttons, hot-plug and night."""
    with booted(folder, "cirrus-vga", "video=640x480-16") as guest:
        screen = Resistive(guest)
        visitor = installed(guest, VESA, screen, rotate=90)
        check("it has 16 bits", guest.run("cat /sys/class/graphics/fb0/bits_per_pixel").strip() == "16")
        guest.run("sed -i 's/^# input/input/' /etc/handheld.toml; systemctl restart handheld")
        check("the journal says that no button is there", "matches the input 'button@'" in guest.journal())
        check("so does doctor", "FIX  no usable" in guest.run(manual_line("doctor.*toml$"), check=False))
        visitor.start_game()
        visitor.play(2)
        screen.pull_out()
        gadgets.wire_buttons(guest)
        assert soon(lambda: guest.journal().count("using button@") == len(gadgets.BUTTONS))
        visitor.push("menu", "back", "right", "right", "left", "select", "select")
        visitor.sees("GPIO buttons play, with the sample's own input line", "sixteen-bits")
        screen.plug_in()
        time.sleep(3)
        visitor.play(2)
        check("a touch screen can be pulled out and plugged in", True)

        hour = datetime.now(UTC).hour
        configure(
            guest, night=f'"{(hour - 1) % 24}:00-{(hour + 2) % 24}:00"', idle_seconds=8, warning_seconds=1
        )
        guest.run("systemctl restart handheld")
        check("at night the panel goes dark", soon(lambda: not guest.screen().any(), 60))
        check("and is switched off", "Off" in guest.run("cat /sys/class/drm/card0-*/dpms"))
        visitor.arrive()
        screen.stroke(visitor.spot(*visitor.place_of("start")))
        visitor.sees("a touch wakes it, and does nothing else", seconds=7)


def plain_framebuffer(folder: Path) -> None:
    """The firmware's own framebuffer and a USB touch screen. Then a DRM driver takes over under the game."""
    with booted(folder, "VGA,xres=800,yres=480", "vga=0x311 modprobe.blacklist=bochs") as guest:
        visitor = installed(guest, VESA, UsbTablet(guest))
        check("it is vesafb", "VESA" in guest.run("cat /proc/fb"))
        visitor.start_game()
        visitor.play(2)
        visitor.sees("the game plays", "vesafb")
        guest.press("tab")
        visitor.follow("key menu")
        guest.press("esc")
        visitor.follow("key back")
        check("a keyboard works", True)
        process = guest.service("MainPID")
        guest.run("modprobe bochs")
        visitor.size = WIDE
        visitor.sees("the picture moves to the framebuffer that replaces it", "replaced")
        check("with no restart", guest.service("MainPID") == process)


def kmsdrm(folder: Path) -> None:
    """SDL's own way to a display, with evdev and then without."""
    with booted(folder, BOCHS) as guest:
        screen = Resistive(guest)
        visitor = installed(guest, WIDE, screen, display='"window"', input='["ADS7846"]')
        check("doctor names the driver", "KMSDRM" in guest.run(manual_line("doctor.*toml$"), check=False))
        visitor.start_game()
        visitor.play(2)
        visitor.sees("the game plays by touch", "kmsdrm")
        no_key_ends_it(visitor)

        guest.run("mv /opt/handheld/lib/python3*/site-packages/evdev /srv; systemctl restart handheld")
        visitor.calibrate()
        restarted(visitor, "without evdev, SDL's own fingers are calibrated")
        visitor.play(2)
        check("and play", True)
        guest.run("systemctl stop handheld")
        check("a stop brings back a login prompt", soon(lambda: "login:" in guest.console_text()))
        check("which is on the display", soon(lambda: 0 < guest.screen().mean() < 40))


def by_hand(folder: Path) -> None:
    """The manual's steps one by one, typed at the first console, where sudo puts a pty in between."""
    with booted(folder, BOCHS) as guest:
        screen = Resistive(guest)
        screen.plug_in()
        guest.run("\n".join(["set -e", *manual_lines("useradd|cp packaging")]))
        report = guest.run(manual_line("doctor.*toml$"))
        check("doctor says that the screen is new", "is not calibrated" in report, report)
        guest.type("pi\n")
        assert soon(lambda: "$" in guest.console_text())
        visitor = Visitor(guest, WIDE, screen)
        guest.type(manual_line("--calibrate") + "\n")
        visitor.calibrate()
        visitor.sees("calibration works under sudo")
        shown = guest.screen("by-hand")
        still = not soon(lambda: not np.array_equal(guest.screen(), shown), 3)
        check("no cursor draws over the picture", still)
        guest.press("ctrl+q")
        check("Ctrl+Q gives the console back", soon(lambda: guest.screen().mean() < 40))
        assert soon(lambda: "$ " in guest.console_text())
        check("with no complaint", "may draw" not in guest.console_text())

        guest.type(manual_line("--test-picture") + "\n")
        check("doctor shows its test picture", soon(lambda: (guest.screen() == (255, 0, 0)).all(2).any(), 90))
        screen.stroke((700.5 / WIDE[0], 100.5 / WIDE[1]))
        cross = unpacked(np.array(CROSS, np.uint32))
        check(
            "and a cross under a touch", soon(lambda: (guest.screen("test-picture")[100, 700] == cross).all())
        )
        guest.press("esc")
        check("and then lists it", soon(lambda: "touch: " in guest.console_text()))

        guest.run("chvt 2")
        guest.run(manual_line("systemctl enable"))
        visitor.sees("the service starts, also from another console")


def read_only_root(folder: Path) -> None:
    with booted(folder, BOCHS) as guest:
        screen = MultiTouch(guest)
        visitor = installed(guest, WIDE, screen)
        guest.run("sed -i 's/defaults/defaults,ro/' /etc/fstab")
        with (guest.scratch / "data.img").open("wb") as second_disk:
            second_disk.truncate(64 * 2**20)
        guest.more_options = ["-drive", "file=data.img,format=raw,if=virtio"]
        guest.reboot()
        check("the journal says that nothing can be saved", soon(lambda: "Read-only" in guest.journal(), 60))
        check("so does doctor", "Read-only" in guest.run(manual_line("doctor.*toml$"), check=False))
        guest.screen("read-only")
        guest.run("mount -o remount,rw /")

        lines = manual_lines("mkfs|/mnt|fstab")
        guest.run("\n".join(["set -e", *lines]).replace("/dev/mmcblk0p3", "/dev/vdb"))
        guest.reboot()
        screen.plug_in()
        check("the root is read-only", guest.run("findmnt -no OPTIONS /").startswith("ro"))
        assert soon(lambda: screen.name in guest.journal(), 60)
        visitor.start_game()
        visitor.play(1)
        guest.cut_power()
        guest.power_on()
        restarted(visitor, "with the manual's partition for data, play outlasts a power cut")


TRIALS = (whole_game, mishaps, sixteen_bits, plain_framebuffer, kmsdrm, by_hand, read_only_root)
