"""The kiosk's user, settings file and systemd unit."""

import os
import pwd
import shlex
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from handheld.errors import UserError
from handheld.hosts.settings import load_settings, salvaged_settings
from handheld.kiosk.data import KIOSK_CONFIG as CONFIG
from handheld.system.storage.folder import LOCK
from handheld.system.storage.players import VISITOR

USER, SERVICE = "handheld", "handheld.service"
GROUPS = "video,input,audio"
HOME = Path("/var/lib/handheld")
UNIT = Path("/etc/systemd/system") / SERVICE
SYSTEMD = Path("/run/systemd/system")  # it is there while systemd runs the machine
SAMPLE_PROGRAM = "/opt/handheld/bin/handheld"
_HIDDEN_FROM_SERVICE = ("/home", "/root", "/run/user")  # by the unit's ProtectHome


def install() -> Iterator[str]:
    """Do what is not yet done, and say each step. Settings that are already there are kept."""
    program = _program()
    if CONFIG.exists():
        folder = load_settings(CONFIG, {}).folder
        yield f"Kept the settings in {CONFIG}."
    else:
        folder = HOME
        _write(CONFIG, _sample(CONFIG.name))
        yield f"Wrote the settings to {CONFIG}."
    if _has_user():
        _run("usermod", "--append", "--groups", GROUPS, USER)
    else:
        _run(
            "useradd",
            "--system",
            "--groups",
            GROUPS,
            "--home-dir",
            HOME,
            "--shell",
            "/usr/sbin/nologin",
            USER,
        )
        yield f"Added the user {USER}."
    unit = _sample(SERVICE).replace(SAMPLE_PROGRAM, _quoted(program))
    if not folder.is_relative_to(HOME) and load_settings(CONFIG, {}).data_dir:
        unit = unit.replace("\nProtectHome", f"\nReadWritePaths={_quoted(folder)}\nProtectHome")
    else:
        folder = HOME
    folder.mkdir(parents=True, exist_ok=True)
    # Scores that an earlier kiosk left belong to a user who has since been removed.
    if kept := _our_files(folder):
        _run("chown", "--recursive", f"{USER}:", *kept)
    _run("chown", f"{USER}:", folder)
    _write(UNIT, unit)
    _run("systemctl", "enable", SERVICE)
    yield f"Enabled {UNIT}, so that the game starts at each boot."


def start() -> bool:
    """False in a disk image that is being prepared, where there is no systemd to ask."""
    if SYSTEMD.exists():
        _run("systemctl", "daemon-reload")
        # At the first console, this ends the very login from which it is asked.
        _run("systemctl", "--no-block", "restart", SERVICE)
    return SYSTEMD.exists()


def remove() -> Iterator[str]:
    folder = HOME
    if UNIT.exists():
        _run("systemctl", "disable", *(["--now"] if SYSTEMD.exists() else []), SERVICE)
        UNIT.unlink()
        if SYSTEMD.exists():
            _run("systemctl", "daemon-reload")
        yield f"Removed {UNIT}."
    if CONFIG.exists():
        folder = Path(salvaged_settings(CONFIG, {}).data_dir or HOME)
        CONFIG.unlink()
        yield f"Removed {CONFIG}."
    if _has_user():
        # Otherwise they would pass to whichever user next gets the same number.
        if folder.exists():
            _run("chown", "--recursive", f"--from={USER}", "root:", folder)
        _run("userdel", USER)
        yield f"Removed the user {USER}."
    yield f"The scores, counts and calibration stay in {folder}."


def check_as_user() -> int:
    """Run doctor as the service will run, and return its status."""
    command = [str(_program()), "doctor", "--config", str(CONFIG)]
    return subprocess.run(["runuser", "--user", USER, "--", *command], cwd="/", check=False).returncode


def is_running() -> bool:
    return SYSTEMD.exists() and subprocess.run(["systemctl", "is-active", "--quiet", SERVICE]).returncode == 0


def systemctl(verb: str) -> None:
    _run("systemctl", verb, SERVICE)


def need_root() -> None:
    if os.geteuid() != 0:
        raise UserError("only root can do this: put sudo before the command")


def _program() -> Path:
    program = Path(sysconfig.get_path("scripts")) / "handheld"
    places = (program, Path(__file__), Path(sys.executable).resolve())
    if not program.exists() or any(
        place.is_relative_to(top) for place in places for top in _HIDDEN_FROM_SERVICE
    ):
        raise UserError(
            "a service can't run Handheld from a home folder: install it in /opt/handheld with the system's "
            "Python, as the kiosk manual shows"
        )
    return program


def _our_files(folder: Path) -> list[Path]:
    return [path for pattern in ("*.json", LOCK, "player-*", VISITOR) for path in folder.glob(pattern)]


def _has_user() -> bool:
    try:
        return bool(pwd.getpwnam(USER))
    except KeyError:
        return False


def _sample(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")


def _quoted(path: Path) -> str:
    return shlex.quote(str(path)).replace("%", "%%")


def _write(path: Path, text: str) -> None:
    path.write_text(text, "utf-8")
    path.chmod(0o644)


def _run(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise UserError(f"{shlex.join(map(str, command))} failed: {' '.join(done.stderr.split())}")
