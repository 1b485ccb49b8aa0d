"""No test here meets a real screen, sound card, console or input device."""

import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

LINUX_ONLY = ["test_kiosk_commands.py", "test_linux_headers.py", "test_panel_*.py", "test_run_command.py"]
collect_ignore_glob = [] if sys.platform == "linux" else LINUX_ONLY


@pytest.fixture(autouse=True)
def no_hardware(tmp_path, monkeypatch):
    if sys.platform == "linux":
        for name in "dev", "input", "graphics":
            (tmp_path / name).mkdir()
        monkeypatch.setattr("handheld.hosts.linux.framebuffer.DEVICES", tmp_path / "dev")
        monkeypatch.setattr("handheld.hosts.linux.framebuffer.SYSFS", tmp_path / "graphics")
        monkeypatch.setattr("handheld.hosts.linux.console.TERMINALS", ())
    if find_spec("evdev"):
        from tests.hosts.plugs import FakeInput

        monkeypatch.setattr("handheld.hosts.linux.inputs.FOLDER", tmp_path / "input")
        monkeypatch.setattr("handheld.hosts.linux.inputs.RESCAN_SECONDS", 0)
        monkeypatch.setattr("handheld.hosts.linux.inputs.InputDevice", FakeInput)
        monkeypatch.setattr("handheld.hosts.linux.fingers.slot_values", FakeInput.slot_values)
        monkeypatch.setattr(FakeInput, "plugged", {})
    monkeypatch.setattr("handheld.hosts.sdl.screenshots.user_pictures_path", lambda: Path.home() / "Pictures")
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    for name, value in {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "HOME": tmp_path}.items():
        monkeypatch.setenv(name, str(value))
    for name in "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_PICTURES_DIR", "NOTIFY_SOCKET":
        monkeypatch.delenv(name, raising=False)
