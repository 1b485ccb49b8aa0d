"""At every moment the last move is on disk, or the screen shows that it is not."""

import errno
import os
import shutil
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from handheld import cli
from handheld.hosts.doctor.writing import why_unwritable
from tests.driver import Driver

VERSION_1 = Path(__file__).parents[1] / "data" / "version-1"
GAME = "player-1/koikoi-game.json"


class RealDisk:
    """A small file system of its own, which is really filled or really made read-only."""

    def __init__(self, path):
        self.path = path

    def break_down(self, how):
        if how == "full":
            with suppress(OSError):
                (self.path / "ballast").write_bytes(bytes(2**20))
        else:
            # It can't be remounted while the lock is open for writing, so a read-only mount covers it.
            subprocess.run(["mount", "--bind", "-o", "ro", self.path, self.path], check=True)

    def mend(self, how):
        if how == "full":
            (self.path / "ballast").unlink()
        else:
            subprocess.run(["umount", "--lazy", self.path], check=True)


class PretendDisk:
    def __init__(self, path, monkeypatch):
        self.path, self._code, fsync = path, 0, os.fsync

        def refuse(descriptor):
            if self._code:
                raise OSError(self._code, os.strerror(self._code))
            fsync(descriptor)

        monkeypatch.setattr(os, "fsync", refuse)

    def break_down(self, how):
        self._code = errno.ENOSPC if how == "full" else errno.EROFS

    def mend(self, how):
        self._code = 0


@pytest.fixture(params=["real", "pretend"])
def disk(request, tmp_path, monkeypatch):
    if request.param == "pretend":
        yield PretendDisk(tmp_path, monkeypatch)
        return
    mount = ["mount", "-t", "tmpfs", "-o", "size=512k", "tmpfs", tmp_path]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("only root can mount a file system")
    yield RealDisk(tmp_path)
    while os.path.ismount(tmp_path):
        subprocess.run(["umount", "--lazy", tmp_path], check=True)


@pytest.fixture
def folder(tmp_path):
    return Path(shutil.copytree(VERSION_1, tmp_path / "data"))


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.*")}


def is_marked(driver):
    return "NOT SAVED" in driver.words or "未保存" in driver.words.replace("「未保存」", "")


def play_a_move(driver):
    driver.do("settle")
    return driver.do(
        f"tap {next(n for n in driver.targets if n.startswith(('hand-', 'field-', 'stop', 'ok')))}"
    )


def table_of(driver):
    return driver.do("settle").screen, driver.targets


def reopened(folder, tmp_path_factory):
    """What a restart would show, found from a copy of the folder."""
    copy = shutil.copytree(folder, tmp_path_factory.mktemp("copy") / "data")
    return table_of(Driver(data_dir=copy))


@pytest.mark.parametrize("how", ["full", "read-only"])
def test_each_failure_warns_and_marks_and_each_heals_with_no_further_move(
    disk, how, tmp_path_factory, caplog
):
    folder = disk.path / "data"
    driver = Driver(data_dir=folder).do("tap start")
    for failure in 1, 2:
        driver.do("settle")
        disk.break_down(how)
        assert play_a_move(driver).screen == "alert"
        assert caplog.text.count("nothing can be saved") == failure
        assert is_marked(play_a_move(driver.do("tap ok")).do("settle; wait 1000"))
        disk.mend(how)
        assert not is_marked(driver.do("wait 100"))
        assert reopened(folder, tmp_path_factory) == table_of(driver)


@pytest.mark.parametrize("how", ["full", "read-only"])
def test_a_disk_that_is_bad_at_the_start_is_used_once_it_is_good(disk, how, tmp_path_factory, capsys):
    folder = disk.path / "data"
    disk.break_down(how)
    cli.main(["doctor", "--data-dir", str(folder)])
    assert "will not be saved" in capsys.readouterr().out
    driver = play_a_move(Driver(data_dir=folder).do("tap ok; tap start")).do("settle")
    assert is_marked(driver)
    disk.mend(how)
    assert not is_marked(driver.do("wait 100"))
    assert reopened(folder, tmp_path_factory) == table_of(driver)


@pytest.mark.parametrize("script", ["tap 60 190", "key back", "tap soft-find", "key app2", "tap 80 10"])
def test_only_its_ok_closes_the_warning(tmp_path, script, language):
    (tmp_path / "file").touch()
    driver = Driver(data_dir=tmp_path / "file" / "data", language=language).looks_like("unwritable")
    assert driver.do(script).screen == "alert"
    assert driver.do("tap ok; key app1; tap start; settle").looks_like("unsaved").screen == "table"


def test_a_second_copy_waits_and_takes_over_where_the_first_left_off(folder, language):
    first, second = Driver(data_dir=folder), Driver(data_dir=folder, language=language)
    assert second.looks_like("waiting").do("tap ok; key app2; dial 1; wait 500").screen == "waiting"
    assert files(folder) == files(VERSION_1)
    left = table_of(play_a_move(first))
    first.device.close()
    assert table_of(second.do("wait 100")) == left
    assert table_of(play_a_move(second)) == table_of(second.restarted()) != left


@pytest.mark.parametrize("script", ["wait 1", "key app2", "dial 1", "settle; type 1"])
def test_a_copy_that_locks_late_changes_nothing_of_a_folder_that_is_in_use(folder, script):
    first, second = (
        Driver(data_dir=folder, locks_late=True).do("wait 1"),
        Driver(data_dir=folder, locks_late=True),
    )
    assert second.do(f"{script}; wait 1").screen == "waiting"
    assert files(folder) == files(VERSION_1)
    left = table_of(play_a_move(first))
    first.device.close()
    assert table_of(second.do("wait 100")) == left


def test_a_copy_that_locks_late_catches_up_with_what_was_saved_meanwhile(folder):
    first, second = Driver(data_dir=folder), Driver(data_dir=folder, locks_late=True)
    left = table_of(play_a_move(first))
    first.device.close()
    assert table_of(second.do("wait 1")) == left


def test_a_second_copy_does_not_bring_back_a_player_whom_the_first_erased(folder):
    first, second = Driver(data_dir=folder), Driver(data_dir=folder)
    first.do("key app3; tap players; tap erase; tap ok").device.close()
    assert second.do("wait 100").system.player_name() == "Player 1"
    assert not (folder / "player-1").exists()


@pytest.mark.skipif(os.name == "nt", reason="Windows can't delete a lock that is held")
@pytest.mark.parametrize("lost", ["", "player-1", GAME, "lock"])
def test_what_is_deleted_under_a_running_copy_is_written_again(folder, lost):
    driver = Driver(data_dir=folder)
    shutil.rmtree(folder / lost) if (folder / lost).is_dir() else (folder / lost).unlink()
    assert driver.do("wait 100").screen == "table"
    assert files(folder) == files(VERSION_1)
    assert Driver(data_dir=folder).screen == "waiting"


def test_play_that_another_copy_has_overtaken_is_kept_beside_its_file(folder):
    (folder / "lock").mkdir()
    unsaved = play_a_move(Driver(data_dir=folder).do("tap ok")).do("settle")
    (folder / "lock").rmdir()
    other = Driver(data_dir=folder).do("key menu; tap new-game; tap start; tap ok; settle")
    other.device.close()
    assert "koikoi-game.json" in unsaved.do("wait 100").words
    assert table_of(unsaved.do("tap ok")) == table_of(other)
    assert (folder / GAME).with_suffix(".unsaved-1").exists()


@pytest.mark.parametrize(("ticks", "screen"), [(100, "table"), (400, "alert")])
def test_a_file_that_another_program_has_open_is_retried_quietly_for_a_while(
    folder, monkeypatch, ticks, screen
):
    def in_use(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    driver = Driver(data_dir=folder)
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", in_use)
        assert is_marked(play_a_move(driver))
        assert driver.do(f"wait {ticks}").screen == screen
    assert not is_marked(driver.do("wait 100")) or screen == "alert"
    assert (folder / GAME).read_bytes() != (VERSION_1 / GAME).read_bytes()


def test_a_file_that_could_not_be_read_comes_back_when_it_can(folder):
    (folder / GAME).rename(folder / "away")
    (folder / GAME).mkdir()
    driver = Driver(data_dir=folder).do("tap ok")
    assert driver.screen == "title"
    (folder / GAME).rmdir()
    (folder / "away").rename(folder / GAME)
    assert driver.do("wait 100").screen == "table"


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
@pytest.mark.parametrize("others", ["lock", "player-1"])
def test_doctor_finds_a_lock_or_a_folder_that_is_someone_elses(others):
    with TemporaryDirectory() as place, ExitStack() as as_user:
        folder = Path(shutil.copytree(VERSION_1, Path(place) / "data"))
        (folder / "lock").touch()
        for path in Path(place), folder, *folder.iterdir():
            path.chmod(0o555 if path.name == others else 0o777)
        if os.geteuid() == 0:
            os.seteuid(65534)
            as_user.callback(os.seteuid, 0)
        assert list(why_unwritable(folder)) == [f"{folder / others} can't be written: Permission denied"]
