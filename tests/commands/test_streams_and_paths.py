"""Closed and full standard streams, and paths that can't be made out."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from handheld.cli import main

WORKED = str(Path(__file__).parents[1] / "data" / "worked-rounds.jsonl")
HANDHELD = [sys.executable, "-m", "handheld"]
ARENA = ["arena", "koikoi", "random", "random", "--matches", "2"]
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell and its homes")


def run(words, redirection, script="state\n"):
    if "/dev/full" in redirection and not Path("/dev/full").exists():
        pytest.skip("there is no /dev/full")
    command = ["sh", "-c", f'exec "$@" {redirection}', "sh", *HANDHELD, *words]
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    done = subprocess.run(command, input=script, capture_output=True, text=True, env=buffered)
    return done.returncode, done.stdout, done.stderr


@posix_only
@pytest.mark.parametrize("words", [["replay", WORKED], ["script", "-"], ARENA, ["replay", "--help"]])
@pytest.mark.parametrize(
    ("redirection", "line"),
    [
        (">&-", "standard output is closed"),
        (">/dev/full", "can't write to standard output: No space left on device"),
    ],
)
def test_output_that_cannot_be_written_gets_one_line(words, redirection, line):
    assert run(words, redirection) == (1, "", f"handheld: {line}\n")


@posix_only
@pytest.mark.parametrize("command", ["replay", "script"])
def test_closed_input_gets_one_line(command):
    assert run([command, "-"], "<&-") == (1, "", "handheld: standard input is closed\n")


@posix_only
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_a_complaint_with_nowhere_to_go_leaves_the_output_and_the_status_alone(redirection):
    status, out, _ = run(["replay", "-"], redirection, "{}\n")
    assert (status, out.count("\n"), out[:9]) == (1, 1, '{"error":')


@posix_only
def test_streams_that_are_not_needed_may_be_closed():
    assert run(["script", "-"], ">&- 2>&-", "tap start\n")[0] == 0
    status, out, _ = run(ARENA, "<&- 2>&-")
    assert (status, "win_rate" in out) == (0, True)


def test_a_redirected_message_is_utf_8_whatever_the_code_page():
    cp1252 = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*HANDHELD, "replay", "花札"], capture_output=True, env=cp1252)
    assert done.stderr.decode().startswith("handheld: 花札: ")


@posix_only
@pytest.mark.parametrize(
    "command", ["export", "run --data-dir", "script - --data-dir", "doctor --data-dir", "records --data-dir"]
)
def test_an_unknown_users_home_gets_one_line(command, capsys):
    with pytest.raises(SystemExit) as stopped:
        main([*command.split(), "~no-such-user/saves"])
    err = capsys.readouterr().err
    assert (stopped.value.code, err.count("\n")) == (2, 1)
    assert "write ./~no-such-user/saves" in err


def test_a_folder_here_may_start_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("script").write_text("tap start\n")
    assert main(["script", "script", "--data-dir", "./~saves"]) == 0
    assert (tmp_path / "~saves").is_dir()
