"""`handheld run` and `handheld doctor` as an operator meets them."""

import configparser
import logging
import os
import pty
import shutil
import signal
import socket
import struct
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from handheld import cli
from handheld.errors import UserError
from handheld.hosts.linux import framebuffer
from handheld.hosts.linux.bare import NO_EVDEV
from handheld.hosts.linux.complaint import Complaint
from handheld.hosts.linux.console import console_taken
from handheld.hosts.linux.panel import opened_panel
from handheld.hosts.sdl.video import start_video
from handheld.hosts.settings import Settings, load_settings
from handheld.system.setup import Setup
from tools.soak import soak
from tools.support.inside import machine_of, open_rom

PACKAGING = Path(__file__).parents[2] / "packaging"
SAMPLE = PACKAGING / "handheld.toml"


def started(tmp_path, *flags):
    command = [sys.executable, "-m", "handheld", "--input", tmp_path / "none", *flags]
    return subprocess.Popen(command, stderr=subprocess.PIPE, text=True)


def wait_for(condition, process):
    while not condition():
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.01)


@pytest.mark.parametrize("writable", [True, False])
def test_sigterm_ends_a_kiosk_on_a_framebuffer(tmp_path, writable):
    panel, data = tmp_path / "fb", tmp_path / "data"
    panel.touch()
    if not writable:
        data.touch()  # as good as read-only, and it holds for root too
    flags = [
        "--config",
        SAMPLE,
        "--display",
        f"fb:{panel}",
        "--fb-geometry",
        "240x240x16",
        "--data-dir",
        data,
    ]
    with started(tmp_path, *flags) as process:
        wait_for(lambda: any(panel.read_bytes()), process)
        process.terminate()
        assert process.wait(2) == 0
        said = [line for line in process.stderr if NO_EVDEV not in line and "matches the input" not in line]
        assert ["nothing can be saved" in line or "never saved" in line for line in said] == [True] * (
            not writable
        )


@pytest.mark.parametrize(
    ("number", "status"), [(signal.SIGTERM, 0), (signal.SIGHUP, 0), (signal.SIGINT, 130)]
)
def test_a_signal_ends_a_kiosk_in_a_window(tmp_path, number, status):
    with started(tmp_path, "--kiosk", "--data-dir", tmp_path / "data") as process:
        wait_for((tmp_path / "data/lock").exists, process)
        process.send_signal(number)
        assert (process.wait(2), process.stderr.read()) == (status, "")


def test_an_old_guides_driver_gets_a_short_message(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "fbcon")
    with started(tmp_path) as process:
        (line,) = process.stderr.readlines()
    assert process.returncode == 1
    assert "--display fb:" in line


def test_so_does_a_driver_that_shows_nothing(monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setattr("pygame.display.init", lambda: None)
    monkeypatch.setattr("pygame.display.get_driver", lambda: "offscreen")
    with pytest.raises(UserError, match="--display fb:"):
        start_video()


@pytest.mark.parametrize("kiosk", [False, True])
@pytest.mark.parametrize("ending", [None, KeyboardInterrupt, OSError])
def test_the_console_is_taken_and_restored_on_any_exit(tmp_path, monkeypatch, ending, kiosk):
    calls = []
    answers = {0x4B3B: struct.pack("i", 0), 0x4B44: struct.pack("i", 3), 0x80045432: struct.pack("i", 0x401)}
    answers[0x5603] = struct.pack("3H", 2, 0, 0)

    def ioctl(descriptor, request, argument):
        return answers.get(request) or calls.append((request, argument))

    (tmp_path / "tty0").touch()
    monkeypatch.setattr("handheld.hosts.linux.console.TERMINALS", (tmp_path / "no-tty", tmp_path / "tty0"))
    monkeypatch.setattr("handheld.hosts.linux.console._SETTLE_SECONDS", 0)
    monkeypatch.setattr("fcntl.ioctl", ioctl)
    with suppress(KeyboardInterrupt, OSError), console_taken(deaf=kiosk):
        calls.append("run")
        if ending:
            raise ending
    keys_off, keys_on = ([(0x4B45, mode)] * kiosk for mode in (4, 3))
    assert calls == [(0x5606, 1), (0x4B3A, 1), *keys_off, "run", *keys_on, (0x4B3A, 0), (0x5606, 2)]


def test_under_sudo_the_consoles_cursor_is_hidden_and_the_log_waits(monkeypatch, caplog):
    console, ours = pty.openpty()
    monkeypatch.setattr("handheld.hosts.linux.console.TERMINALS", (Path(os.ttyname(ours)),))
    monkeypatch.setenv("TERM", "linux")
    monkeypatch.delenv("SSH_TTY", raising=False)
    with console_taken(deaf=False):
        logging.getLogger("handheld").warning("later")
        assert (os.read(console, 99), caplog.messages) == (b"\x1b[?25l", [])
    assert (os.read(console, 6), caplog.messages) == (b"\x1b[?25h", ["later"])
    os.close(console)
    os.close(ours)


def test_two_copies_do_not_draw_on_one_panel(tmp_path):
    (tmp_path / "fb").touch()
    settings = Settings(display=f"fb:{tmp_path}/fb", fb_geometry="160x160x16")
    with opened_panel(settings, Setup()), pytest.raises(UserError, match="in use by another"):
        opened_panel(settings, Setup()).__enter__()


@pytest.mark.parametrize("wrong", ["rotate = 45", "rotate = ", 'rom = "nonesuch"', "x" * 200 + " = 1"])
def test_a_wrong_setting_is_shown_on_the_panel(tmp_path, capsys, wrong):
    panel, config = tmp_path / "fb", tmp_path / "bad.toml"
    panel.touch()
    config.write_text(f'{wrong}\ndisplay = "fb:{panel}"\nfb_geometry = "160x160x32"\n')
    assert cli.main(["--config", str(config)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    frame = Complaint(line.removeprefix("handheld: "), "en", None, 0).frame()
    assert np.array_equal(np.fromfile(panel, np.uint8).reshape(160, 160, 4)[:, :, 0], 255 - 85 * frame)
    assert frame[17:, :157].any()
    assert not frame[17:, 157:].any()


def test_the_watchdog_hears_from_a_live_game_and_not_from_a_stuck_one(tmp_path, monkeypatch):
    (tmp_path / "fb").touch()
    settings = Settings(display=f"fb:{tmp_path}/fb", fb_geometry="160x160x16")
    release = threading.Event()
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM | socket.SOCK_NONBLOCK) as systemd:
        systemd.bind(f"\0handheld-{os.getpid()}")
        monkeypatch.setenv("NOTIFY_SOCKET", f"@handheld-{os.getpid()}")
        with opened_panel(settings, Setup(live=True)) as panel:
            monkeypatch.setattr(panel, "wait", lambda seconds: panel.quit())
            monkeypatch.setattr("handheld.hosts.linux.systemd._SECONDS_APART", 0)
            panel.run()
            assert [systemd.recv(99), systemd.recv(99)] == [b"READY=1\nWATCHDOG=1"] * 2
            system = open_rom(panel.device).system
            machine_of(panel.device).front.start(job for job in [system.think(release.wait)])
            panel.device.advance(1100)
            panel.running = True
            panel.run()
            release.set()
            assert systemd.recv(99)  # the first frame is always announced
            with pytest.raises(BlockingIOError):
                systemd.recv(99)


def test_the_test_picture_echoes_touches_and_keys(tmp_path, monkeypatch, capsys):
    from tests.hosts.plugs import GPIO_KEYS, RESISTIVE, Plug, e

    touch, keys = Plug(tmp_path, "ADS7846", RESISTIVE), Plug(tmp_path, "keys", GPIO_KEYS)

    def someone_comes(panel, seconds):
        touch.emit((e.EV_KEY, e.BTN_TOUCH, 1), (e.EV_ABS, e.ABS_X, 1024), (e.EV_ABS, e.ABS_Y, 3072))
        touch.emit((e.EV_KEY, e.BTN_TOUCH, 0))
        keys.emit((e.EV_KEY, e.KEY_ESC, 1))

    monkeypatch.setattr("handheld.hosts.linux.panel.Panel.wait", someone_comes)
    (tmp_path / "fb").touch()
    cli.main(["doctor", "--display", f"fb:{tmp_path}/fb", "--fb-geometry", "480x320x32", "--test-picture"])
    assert capsys.readouterr().out.endswith("touch: 120, 240 (ADS7846)\nkey: back\n")
    colours = np.fromfile(tmp_path / "fb", "<u4").reshape(320, 480) & 0xFFFFFF
    assert [colours[120, x] for x in (140, 240, 340)] == [0xFF0000, 0x00FF00, 0x0000FF]
    assert (colours[240, 120], colours[0, 0], colours[-1, -1]) == (0xFF00FF, 0xFFFFFF, 0xFFFFFF)


def test_the_samples_own_input_line_takes_the_manuals_buttons(tmp_path):
    pytest.importorskip("evdev")
    from handheld.hosts.linux.inputs import is_wanted

    (tmp_path / "all.toml").write_text(
        SAMPLE.read_text().replace("\n# input", "\ninput").replace("\n# night", "\nnight")
    )
    assert is_wanted(tmp_path, "button@11", load_settings(tmp_path / "all.toml", {}).input)


def test_a_terminal_that_is_no_console_gets_a_warning(monkeypatch, caplog):
    ends = pty.openpty()
    monkeypatch.setattr("handheld.hosts.linux.console.TERMINALS", (Path(os.ttyname(ends[1])),))
    monkeypatch.setenv("TERM", "xterm")
    with console_taken(deaf=False):
        assert "console may draw" in caplog.text
    for end in ends:
        os.close(end)


def test_flags_override_the_file_however_it_was_saved(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_text(SAMPLE.read_text(), "utf-8-sig", newline="\r\n")
    settings = load_settings(path, {"rotate": 90, "kiosk": False})
    assert (settings.rotate, settings.kiosk, settings.framebuffer) == (90, False, "/dev/fb0")
    setup = load_settings(path, {"idle_seconds": 30}).setup()
    assert (setup.kiosk.idle_seconds, setup.volume, setup.data_dir) == (30, "low", Path("/var/lib/handheld"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"rotation = 90", "no setting is called 'rotation'"),
        (b"rotate = 45", "rotate can't be 45: choose from 0, 90, 180, 270"),
        (b'look = "blue"', "look can't be 'blue': choose from green"),
        (b'kiosk = "yes"', "kiosk can't be 'yes': expected bool"),
        (b"contrast = 300", "contrast can't be 300: expected int <= 255"),
        (b'display = "/dev/fb0"', "display can't be '/dev/fb0': choose window, fb:PATH"),
        (b'data_dir = "a\\u0000"', "data_dir can't be"),
        (b'night = "10pm"', "night can't be '10pm': give two different times"),
        (b'names = "none"', "names can't be 'none': choose from initials, full, off"),
        (b"\nlook = green", "line 2"),
        (b"# caf\xe9", "not UTF-8"),
        (b"#" * 70_000, "longer than 65,536"),
    ],
    ids=lambda value: value[:20],
)
def test_a_wrong_key_or_value_is_named(tmp_path, capsys, content, cause):
    (tmp_path / "bad.toml").write_bytes(content)
    assert cli.main(["--config", str(tmp_path / "bad.toml")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "bad.toml: " in line
    assert cause in line


@given(
    st.dictionaries(
        st.sampled_from(Settings.__struct_fields__),
        st.one_of(st.booleans(), st.integers(), st.floats(), st.text(), st.lists(st.text())),
        max_size=2,
    )
)
def test_any_values_are_taken_or_refused_in_one_line(values):
    try:
        assert load_settings(None, values).setup().live
    except UserError as error:
        assert str(error).startswith(tuple(values))
        assert "\n" not in str(error)


def test_doctor_lists_what_it_finds_and_says_what_to_fix(tmp_path, capsys):
    from tests.hosts.plugs import KEYBOARD, RESISTIVE, Plug

    (framebuffer.SYSFS / "fb1").mkdir()
    (framebuffer.SYSFS / "fb1/name").write_text("fb_ili9486\n")
    (framebuffer.DEVICES / "fb1").touch()
    touch, keys = Plug(tmp_path, "ADS7846", RESISTIVE), Plug(tmp_path, "keys", KEYBOARD, forbidden=True)
    flags = ["doctor", "--display", "fb:ili9486", "--fb-geometry", "480x320x16"]
    assert cli.main(flags) == 1
    report = capsys.readouterr().out
    for part in (
        "fb1: 480x320x16:960, scale 2",
        "ADS7846 (touch screen)",
        "ADS7846 is not calibrated",
        "group input",
        "1 to fix",
    ):
        assert part in report
    keys.pull_out()
    assert cli.main(flags) == 0
    assert not touch.grabbed
    assert not (tmp_path / ".local").exists()


def test_help_lists_the_keys(capsys):
    with pytest.raises(SystemExit):
        cli.main(["run", "--help"])
    assert "F12" in capsys.readouterr().out


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_the_unit_is_valid(tmp_path):
    unit = tmp_path / "handheld.service"
    unit.write_text((PACKAGING / unit.name).read_text().replace("/opt/handheld/bin/handheld", sys.executable))
    result = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert result.returncode == 0
    assert unit.name not in result.stderr


def test_the_desktop_entry_names_the_window_and_its_icon():
    entry = configparser.ConfigParser()
    entry.read(PACKAGING / "handheld.desktop", "utf-8")
    start_video()
    assert entry["Desktop Entry"]["StartupWMClass"] == os.environ["SDL_VIDEO_X11_WMCLASS"]
    assert (PACKAGING.parent / "handheld/hosts" / f"{entry['Desktop Entry']['Icon']}.png").exists()


def test_a_short_soak(tmp_path):
    assert soak(tmp_path, hours=0.05, seed=1)
