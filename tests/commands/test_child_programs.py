"""`arena` and `conform` neither wait for the children of a program nor leave them behind."""

import shlex
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

HANDHELD = [sys.executable, "-m", "handheld"]
PATIENCE = 30  # seconds; only a failing test uses them up
# It holds the pipes, and lives for as long as its connection to the test does.
GRANDCHILD = (
    "import os, socket; c = socket.create_connection(('127.0.0.1', {port})); os.mkdir('up'); c.recv(1)"
)
PROGRAM = """
import json, os, subprocess, sys, time
folder = os.path.dirname(__file__)
pipes = dict(stdin=sys.stdin, stdout=sys.stdout, stderr=sys.stderr)
command = [sys.executable, "-c", {grandchild!r}]
child = subprocess.Popen(command, start_new_session={strays}, cwd=folder, **pipes)
while not os.path.exists(folder + '/up'): time.sleep(0.01)
{then}
"""
PLAY = "for line in sys.stdin: print(json.loads(line)['legal'][0], flush=True)"
REPLAY = "from handheld.cli import main; main(['replay', '-'])"


@pytest.fixture
def start(tmp_path):
    """Starts a command on such a program, and returns its process and the grandchild's connection."""
    with socket.create_server(("127.0.0.1", 0)) as server, ExitStack() as started:

        def run(command, then, *options, strays=False):
            grandchild = GRANDCHILD.format(port=server.getsockname()[1])
            program = [sys.executable, str(tmp_path / "program.py")]
            (tmp_path / "program.py").write_text(
                PROGRAM.format(grandchild=grandchild, strays=strays, then=then)
            )
            words = {
                "arena": ["koikoi", f"cmd:{shlex.join(program)}", "greedy", "--matches", "2", *options],
                "conform": ["--level", "chance", *options, "--", *program],
            }[command]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
            process = started.enter_context(subprocess.Popen([*HANDHELD, command, *words], **pipes))
            started.callback(process.kill)
            server.settimeout(PATIENCE)
            connection = started.enter_context(server.accept()[0])
            connection.settimeout(PATIENCE)
            return process, connection

        yield run


def has_ended(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionResetError:
        return True


def test_the_arena_gives_up_on_a_silent_player_whose_child_has_strayed(start):
    seconds = "6" if sys.platform == "win32" else "1"  # Two Pythons must start in that time.
    process, _ = start("arena", "child.wait()", "--timeout", seconds, strays=True)
    _, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err.count("\n")) == (1, 1)
    assert f"gave no answer in {seconds} s" in err


@pytest.mark.parametrize(
    ("command", "then"), [("arena", PLAY), ("conform", REPLAY)], ids=["arena", "conform"]
)
def test_a_program_that_does_its_work_passes_though_its_child_has_strayed(start, command, then):
    process, _ = start(command, then, strays=True)
    _, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err) == (0, "")


@pytest.mark.parametrize("command", ["arena", "conform"])
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_leaves_no_child(start, command, name):
    if sys.platform == "win32" or signal.getsignal(getattr(signal, name)) == signal.SIG_IGN:
        pytest.skip(f"{name} can't be caught here")
    process, grandchild = start(command, "child.wait()", "--timeout", "600")
    process.send_signal(getattr(signal, name))
    assert has_ended(grandchild)
    assert (process.communicate(timeout=PATIENCE), process.returncode) == (
        ("", ""),
        128 + getattr(signal, name),
    )


def test_a_players_children_end_with_it_and_its_errors_are_passed_on(start):
    process, grandchild = start("arena", "print('oops', file=sys.stderr, flush=True); print('fold')")
    assert has_ended(grandchild)
    said, complaint = process.communicate(timeout=PATIENCE)[1].splitlines()
    assert (said, "answered 'fold'" in complaint) == ("oops", True)
