import sys

import pytest

from handheld.cli import main
from roms.kit.conform.comparison import differences

REPLAY = [sys.executable, "-m", "handheld", "replay", "-"]
has_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
# A port that is right, but for what `fault` does to a record's number or its answer.
PORT = """
import json, os, sys, time
from roms.kit.questions import answer
for number, line in enumerate(sys.stdin, 1):
    try:
        reply = answer(line)
    except ValueError as error:
        reply = {{"error": str(error)}}
    {fault}
    print(json.dumps(reply), flush={flush})
"""


@pytest.fixture
def conform(capsys):
    def run(command, *options):
        status = main(["conform", *options, "--", *command])
        return status, *capsys.readouterr()

    return run


def python(line):
    return [sys.executable, "-c", f"import os, subprocess, sys\n{line}"]


def port(fault, flush=True):
    return [sys.executable, "-c", PORT.format(fault=fault, flush=flush)]


def test_our_own_replay_conforms(conform):
    status, out, err = conform(REPLAY, "--rules", "study", "--rules", "house")
    assert (status, err) == (0, "")
    assert [line.split()[0] for line in out.splitlines()] == ["rounds-study", "kabu-house", "All"]


def test_a_wrong_rule_is_named_and_its_round_is_told(conform):
    fault = "if 'inoshikacho' in reply.get('yaku', ''): reply['yaku']['tane'] = 1"
    status, out, _ = conform(port(fault), "--rules", "modern")
    assert status == 1
    assert "yaku.tane is 1, but this yaku does not score here" in out
    assert "wrong answers involve: inoshikacho" in out
    assert "holds inoshikacho" in out
    assert "guide/koikoi.md" in out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["/no/such/program"], "can't start '/no/such/program'"),
        (python("pass"), "ended with status 0 (the records are on its standard input)"),
        (python("print('oops', file=sys.stderr); sys.exit(3)"), "ended with status 3; it last said 'oops'"),
        pytest.param(python("os.kill(os.getpid(), 11)"), "crashed with SIGSEGV", marks=has_signals),
        (
            python("subprocess.run([sys.executable, '-c', 'import time; time.sleep(30)'])"),
            "no answer in 0.2 s",
        ),
        (python("while True: print()"), "gave no answer"),
        (python("while True: print('y')"), "not a JSON object: 'y'"),
        (python("print([1])"), "not a JSON object: '[1]'"),
        (python("os.write(1, bytes([255]))"), "not a JSON object"),
        (python("sys.stdout.buffer.write(bytes(10**6))"), "more than 65,536 bytes"),
    ],
)
def test_a_program_that_misbehaves_gets_one_line(conform, command, cause):
    status, _, err = conform(
        command, "--level", "chance", "--timeout", "0.2" if "no answer" in cause else "9"
    )
    assert (status, err.count("\n")) == (1, 1)
    assert cause in err


def test_a_crash_is_traced_to_its_record_through_buffered_output(conform, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    status, out, err = conform(
        port("if number == 20: os.write(1, b'{\"wor'), os._exit(9)", flush=False), "--level", "chance"
    )
    assert status == 1
    assert "chance: at record 20, " in err
    assert out.startswith('Record: {"ask":"chance"')


def test_one_line_too_many_is_a_fault(conform):
    status, _, err = conform(port("if number == 34: print(json.dumps(reply))"), "--level", "chance")
    assert status == 1
    assert "more lines than there are records" in err


def test_an_echo_does_not_pass(conform):
    status, out, _ = conform(python("for line in sys.stdin: print(line, end='', flush=True)"))
    assert status == 1
    assert "winner is missing" in out


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--level", "kabu", "--rules", "study"], "needs --rules common or house"),
        (["--timeout", "nan"], "--timeout"),
    ],
)
def test_options_that_check_nothing_are_refused(conform, options, cause):
    status, out, err = conform(REPLAY, *options)
    assert (status, out) == (1, "")
    assert cause in err


@pytest.mark.parametrize(
    ("expect", "answer", "found"),
    [
        ({"points": 1}, {"note": "x", "points": 1.0}, []),
        ({"error": "why"}, {"error": "any text"}, []),
        ({"error": "why"}, {"points": 1}, ["it must answer with an error: why"]),
        ({"points": 1}, {"error": "no"}, ['it refuses a legal record: "no"']),
        ({"winner": 1}, {"winner": True}, ["winner is true; it should be 1"]),
        ({"winner": None}, {}, ["winner is missing; it should be null"]),
        ({"yaku": {}}, {"yaku": []}, ["yaku is []; it should be {}"]),
        (
            {"a": [[1, 2]]},
            {"a": [[1, 3], []]},
            ["a[0][1] is 3; it should be 2", "a has a length of 2; it should be 1"],
        ),
    ],
)
def test_differences_are_put_in_words(expect, answer, found):
    assert differences(expect, answer) == found
