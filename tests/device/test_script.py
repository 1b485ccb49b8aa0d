"""`handheld script` and the command line, as a user's program meets them."""

import json
import signal
import subprocess
import sys
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from handheld.cli import main
from handheld.hosts.headless import ScriptError
from tests.driver import Driver

HANDHELD = [sys.executable, "-m", "handheld"]


def run_script(content, tmp_path, capsys, *options):
    (tmp_path / "script").write_bytes(content)
    status = main(["script", str(tmp_path / "script"), "--lang", "en", "--seed", "1", *options])
    return status, *capsys.readouterr()


def test_a_script_prints_states_and_writes_shots(tmp_path, capsys):
    script = f"state # first\n\ntap start\nsettle\nstate\nshot {tmp_path}/my table.png\n"
    status, out, _ = run_script(script.encode(), tmp_path, capsys)
    title, table = map(json.loads, out.splitlines())
    assert (status, title["rom"], title["screen"], table["screen"]) == (0, "koikoi", "title", "table")
    assert sum(name.startswith("hand-") for name in table["targets"]) == 10
    shot = np.asarray(Image.open(tmp_path / "my table.png"))
    assert (shot.shape, set(shot.flat)) == ((160, 160), {0, 85, 170, 255})
    assert run_script(b"\xef\xbb\xbf" + script.replace("\n", "\r\n").encode(), tmp_path, capsys) == (
        0,
        out,
        "",
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"tpa 1 2", "no command is called 'tpa'"),
        (b"tap 160 5", "'160' is not a whole number from 0 to 159"),
        (b"tap stop", "no target is called 'stop'"),
        (b"tap", "tap takes X Y"),
        (b"key enter", "no key is called 'enter'"),
        (b"stroke 1, 2", "is not a"),
        (b"wait -1", "'-1' is not a whole number"),
        (b"wait 99999999999", "10,000,000"),
        (b"shot no/such/folder.png", "can't write"),
        (b"tap \xff", "not UTF-8"),
        (b"x" * 70_000, "longer than"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_line_is_named(line, cause, tmp_path, capsys):
    status, _, err = run_script(b"settle\n" + line + b"\n", tmp_path, capsys)
    assert (status, err.count("\n")) == (1, 1)
    assert "line 2" in err
    assert cause in err


WORDS = "tap stroke key press release pen lift type dial wait settle start up 0 7 -3 1e9 40,180 , # ３"


@given(st.lists(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=4).map(" ".join)))
def test_any_line_either_runs_or_is_refused(lines):
    driver = Driver()
    for line in lines:
        with suppress(ScriptError):
            driver.run(line.replace("shot", ""))
    assert driver.state()["rom"] == "koikoi"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["paly"], "no command is called 'paly'"),
        (["script", "missing.txt"], "missing.txt: No such file"),
        (["script", "-", "--rom", "chess"], "no ROM is called 'chess'"),
        (["script", "-", "--seed", "x"], "--seed"),
    ],
)
def test_a_bad_argument_gets_one_line(words, cause, capsys):
    with pytest.raises(SystemExit) as stopped:
        sys.exit(main(words))
    err = capsys.readouterr().err
    assert stopped.value.code
    assert (err.count("\n"), cause in err) == (1, True)


@pytest.mark.parametrize("ending", ["interrupt", "closed pipe"])
def test_a_dialogue_ends_without_a_traceback(ending, tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    if sys.platform == "win32" and ending == "interrupt":
        pytest.skip("Windows can't send Ctrl-C to one process")
    # A shell makes its background jobs ignore Ctrl-C, and children inherit that.
    heed = None if sys.platform == "win32" else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        [*HANDHELD, "script", "-"], cwd=tmp_path, bufsize=0, preexec_fn=heed, **pipes
    ) as process:
        process.stdin.write(b"state\n")
        assert json.loads(process.stdout.readline())["screen"] == "title"
        if ending == "interrupt":
            process.send_signal(signal.SIGINT)
        else:
            process.stdout.close()
            process.stdin.write(b"state\n")
        assert (process.wait(10) > 0, process.stderr.read()) == (True, b"")
    assert list(tmp_path.iterdir()) == []
