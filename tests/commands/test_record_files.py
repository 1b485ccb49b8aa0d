"""Records as people write them: with a slip in a key, pretty-printed, or in an array."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from handheld.cli import main

WORKED = Path(__file__).parents[1] / "data" / "worked-rounds.jsonl"
RECORDS = [json.loads(line) | {"note": ['} " {', {"a": 1}]} for line in WORKED.read_text().splitlines()[:3]]
ROUND = {key: value for key, value in RECORDS[0].items() if key != "options"}
YEAR = {"ask": "year", "game": "kabu", "rules": "common", "seed": 1, "moves": []}
DEAL = {"game": "kabu", "rules": "common", "dealer": 0, "points": [9] * 3, "stock": [*range(40)], "moves": []}
YAKU = {"ask": "yaku", "game": "koikoi", "rules": "classic", "seat": 0, "pile": [8, 32], "calls": [0, 0]}


@pytest.fixture
def replay(tmp_path, capsys):
    def run(*parts):
        (tmp_path / "records").write_text("\n".join(parts))
        main(["replay", str(tmp_path / "records")])
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize("record", [ROUND, RECORDS[0], DEAL, YEAR, YAKU])
@pytest.mark.parametrize("key", ["Options", "option", "OPTIONS", "optoins", "options ", "ptions"])
def test_a_slip_in_options_is_named_in_every_kind_of_record(replay, record, key):
    (reply,) = replay(json.dumps(record | {key: {}}))
    assert f'"{key}": write "options"' in reply["error"]


@pytest.mark.parametrize(
    ("record", "key"),
    [
        (ROUND | {"minimun": [9, 9]}, "minimun"),
        (ROUND | {"require": ["tane", 2]}, "require"),
        (ROUND | {"opts": {}}, "opts"),
        (ROUND | {"cupAsPlain": True}, "cupAsPlain"),
        (ROUND | {"options": {"Rain": True}}, "Rain"),
        (YEAR | {"ties_to_dealer": True}, "ties_to_dealer"),
        (YEAR | {"options": {"ties_to_deeler": True}}, "ties_to_deeler"),
        ({"Ask": "chance", "seed": 1, "counts": []}, "Ask"),
        ({"ask": "chance", "sead": 1, "counts": []}, "sead"),
        ({key.title(): value for key, value in DEAL.items()}, "Game"),
    ],
)
def test_any_other_near_miss_is_named(replay, record, key):
    assert key in replay(json.dumps(record))[0]["error"]


def test_fields_unlike_ours_are_ignored(replay):
    theirs = "id source note name task game_id deal round seed date players dealer_name points result author"
    extras = dict.fromkeys([*theirs.split(), "comment", "maximum", "positions", "actions", "file", "", "札"])
    assert replay(json.dumps(ROUND | extras)) == replay(json.dumps(ROUND)) == [ROUND["expect"]]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(json.dumps(record, indent=2) for record in RECORDS),
        "\n".join(json.dumps(record, indent="\t") for record in RECORDS),
        json.dumps(RECORDS, indent=4),
        json.dumps(RECORDS),
        "[\n" + ",\n".join(map(json.dumps, RECORDS)) + "\n]",
    ],
    ids=["pretty", "tabs", "pretty array", "array on a line", "array of lines"],
)
def test_other_layouts_read_the_same(replay, text):
    assert replay(text) == replay(*map(json.dumps, RECORDS))


PRETTY = json.dumps(ROUND, indent=2)


@pytest.mark.parametrize(
    "broken",
    [
        "{",
        PRETTY[:200],
        PRETTY.replace('"dealer"', '"dealer'),
        PRETTY.replace('"koikoi",', '"koikoi"},'),
        json.dumps(ROUND)[:200],
        json.dumps(ROUND).replace(', "', ',\n "'),
    ],
    ids=["brace", "cut pretty", "quote lost", "closed early", "cut line", "wrapped"],
)
@pytest.mark.parametrize("following", [PRETTY, json.dumps(ROUND)], ids=["pretty", "line"])
def test_a_broken_record_is_one_error_and_takes_no_other_with_it(replay, broken, following):
    bad, good = replay(broken, following)
    assert (bad["error"][:8], good) == ("line 1: ", ROUND["expect"])


def test_a_dialogue_gets_each_answer_before_it_asks_again():
    command = [sys.executable, "-m", "handheld", "replay", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def ask(text):
            print(text, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        assert "cut off" in ask('{"game": "koikoi",')["error"]
        assert "line 2" in ask("hello")["error"]
        assert ask(PRETTY) == ask(json.dumps(ROUND)) == ROUND["expect"]
