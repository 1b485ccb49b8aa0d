"""The operator's commands, with the system's own programs left out. The kiosk rig runs them for real."""

import shutil
from pathlib import Path

import pytest

from handheld import cli
from handheld.kiosk import service
from handheld.system.setup import KioskSetup
from tests.driver import Driver

VERSION_1 = Path(__file__).parents[1] / "data" / "version-1"


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """The commands that were run."""
    ran = []
    for name, path in {"HOME": "home", "CONFIG": "handheld.toml", "UNIT": "handheld.service"}.items():
        monkeypatch.setattr(service, name, tmp_path / path)
    monkeypatch.setattr(service, "SYSTEMD", tmp_path)
    monkeypatch.setattr(service, "_run", lambda *words: ran.append(" ".join(map(str, words))))
    monkeypatch.setattr(service, "_has_user", lambda: any(line.startswith("useradd") for line in ran))
    monkeypatch.setattr(service, "_program", lambda: Path("/srv/100% games/bin/handheld"))
    monkeypatch.setattr(service, "check_as_user", lambda: 0)
    monkeypatch.setattr("os.geteuid", lambda: 0)
    return ran


def test_installing_twice_keeps_the_settings_and_removing_keeps_the_scores(machine, tmp_path):
    assert cli.main(["kiosk", "install"]) == 0
    assert "ExecStart='/srv/100%% games/bin/handheld' --config" in service.UNIT.read_text()
    service.CONFIG.write_text(mine := f'data_dir = "{tmp_path}/scores"')
    assert cli.main(["kiosk", "install"]) == 0
    assert service.CONFIG.read_text() == mine
    assert f"ReadWritePaths={tmp_path}/scores\n" in service.UNIT.read_text()
    (tmp_path / "scores/koikoi-scores.json").touch()
    assert cli.main(["kiosk", "remove"]) == 0
    assert [path.exists() for path in (service.UNIT, service.CONFIG)] == [False, False]
    assert (tmp_path / "scores/koikoi-scores.json").exists()
    assert [line.split()[0] for line in machine if "user" in line.split()[0]] == [
        "useradd",
        "usermod",
        "userdel",
    ]


def test_only_root_installs(machine, monkeypatch, capsys):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    assert (cli.main(["kiosk", "install"]), machine) == (1, [])
    assert "sudo" in capsys.readouterr().err


def test_one_score_is_removed_but_not_under_a_running_game(tmp_path, capsys):
    folder = Path(shutil.copytree(VERSION_1, tmp_path / "data"))
    scores = ["scores", "--data-dir", str(folder)]
    running = Driver(data_dir=folder)
    assert cli.main(scores) == 0
    assert capsys.readouterr().out.split()[::5] == ["five", "Ann"]
    assert cli.main([*scores, "--remove", "five", "1"]) == 1
    assert "Handheld is running" in capsys.readouterr().err
    running.device.close()
    assert cli.main([*scores, "--remove", "five", "2"]) == 1
    assert cli.main([*scores, "--remove", "five", "1"]) == 0
    assert "Ann" not in Driver(data_dir=folder).do("key menu; tap high-scores").words


def test_visits_are_printed_by_day(tmp_path, capsys):
    Driver(data_dir=tmp_path / "data", kiosk=KioskSetup()).do("tap start")
    assert cli.main(["kiosk", "visits", "--data-dir", str(tmp_path / "data")]) == 0
    assert capsys.readouterr().out.splitlines()[1].split() == ["1999-03-14", "1", "0"]
