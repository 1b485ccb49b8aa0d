import json
from pathlib import Path

import pytest

from handheld.cli import main

ROOT = Path(__file__).parents[2]
WORKED = ROOT / "tests" / "data" / "worked-rounds.jsonl"
# Rounds from the game records of guansanghai/KoiKoi-AI. They are not part of this project.
HUMAN = ROOT.parent / "shared" / "data" / "human-rounds.jsonl"
FIRST = json.loads(WORKED.read_text().splitlines()[0])


def replayed(path, capsys):
    status = main(["replay", str(path)])
    out, err = capsys.readouterr()
    return status, [json.loads(line) for line in out.splitlines()], err


@pytest.mark.parametrize(("path", "count"), [(WORKED, 166), (HUMAN, 476)], ids=["worked", "human"])
def test_recorded_rounds_score_as_recorded(path, count, capsys):
    if not path.exists():
        pytest.skip(f"{path.name} is not here")
    expected = [json.loads(line)["expect"] for line in path.read_text().splitlines()]
    status, results, _ = replayed(path, capsys)
    assert (status, len(results)) == (0, count)
    assert [
        {key: result[key] for key in want} for result, want in zip(results, expected, strict=True)
    ] == expected


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": FIRST["moves"][:-1]}, "unfinished"),
        ({"moves": [*FIRST["moves"], "stop"]}, "the round is over"),
        ({"moves": ["play 0"]}, "move 1: 'play 0' is not legal"),
        ({"stock": [0, *FIRST["stock"][1:]]}, "each of the cards"),
        ({"rules": "modern"}, "8 cards a hand"),
        ({"rules": "house"}, "rules"),
        ({"dealer": 2}, "dealer"),
        ({"options": {"rian": True}}, "rian"),
        ({"required": ["goko", 1]}, "goko"),
    ],
)
def test_a_bad_record_is_named_and_the_rest_still_run(change, cause, tmp_path, capsys):
    path = tmp_path / "rounds.jsonl"
    path.write_text(f"{json.dumps(FIRST | change)}\n{json.dumps(FIRST)}\n")
    status, (bad, good), err = replayed(path, capsys)
    assert (status, good) == (1, FIRST["expect"])
    assert cause in bad["error"]
    assert "line 1" in err
    assert err.count("\n") == 1


def test_a_file_from_windows_reads_the_same(tmp_path, capsys):
    path = tmp_path / "rounds.jsonl"
    path.write_bytes(b"\xef\xbb\xbf" + json.dumps(FIRST).encode() + b"\r\n\r\n")
    assert replayed(path, capsys) == (0, [FIRST["expect"]], "")
