"""`handheld run` and `handheld doctor` as an operator meets them."""

import configparser
import os
import pty
import shutil
import signal
import struct
import subprocess
import sys
import time
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from handheld import cli
from handheld.errors import UserError
from handheld.hosts.linux import framebuffer
from handheld.hosts.linux.console import KDGETMODE, console_hidden
from handheld.hosts.linux.framebuffer import Framebuffer
from handheld.hosts.linux.panel import NO_EVDEV, Panel, run_panel
from handheld.hosts.sdl.window import start_video
from handheld.hosts.settings import Settings, load_settings
from tools.soak import soak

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
        wait_for(lambda: panel.stat().st_size == 240 * 240 * 2, process)
        process.terminate()
        assert (process.wait(2), process.stderr.read().removeprefix(f"handheld: {NO_EVDEV}\n")) == (0, "")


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


@pytest.mark.parametrize("ending", [None, KeyboardInterrupt, OSError])
def test_the_console_is_hidden_and_restored_on_any_exit(tmp_path, monkeypatch, ending):
    calls = []

    def ioctl(descriptor, request, argument):
        return struct.pack("i", 0) if request == KDGETMODE else calls.append((request, argument))

    def run(panel):
        calls.append("run")
        if ending:
            raise ending

    for name in "fb", "tty0":
        (tmp_path / name).touch()
    monkeypatch.setattr("handheld.hosts.linux.console.TERMINALS", (tmp_path / "no-tty", tmp_path / "tty0"))
    monkeypatch.setattr("fcntl.ioctl", ioctl)
    monkeypatch.setattr(Framebuffer, "is_device", True)
    monkeypatch.setattr(Panel, "run", run)
    settings = Settings(display=f"fb:{tmp_path}/fb", fb_geometry="160x160x16")
    if ending:
        with pytest.raises(ending):
            run_panel(settings)
    else:
        run_panel(settings)
    assert calls == [(0x4B3A, 1), (0x4611, 0), "run", (0x4B3A, 0)]


def test_a_terminal_that_is_no_console_gets_a_warning(monkeypatch, caplog):
    ends = pty.openpty()
    monkeypatch.setattr("handheld.hosts.linux.console.TERMINALS", (Path(os.ttyname(ends[1])),))
    with console_hidden():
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
        "--calibrate",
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
