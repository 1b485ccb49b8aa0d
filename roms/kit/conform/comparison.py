"""Comparing a program's answers with the right ones, in words."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from roms.kit.conform.program import SHOWN
from roms.kit.vectors.case import Case

MOST_DIFFERENCES = 6


def differences(expect: dict[str, Any], answer: dict[str, Any]) -> list[str]:
    """None for a right answer. It may hold more fields than are asked for, but not more yaku."""
    if "error" in expect:
        return [] if answer.get("error") else [f"it must answer with an error: {expect['error']}"]
    if answer.get("error"):
        return [f"it refuses a legal record: {_shown(answer['error'])}"]
    return list(islice(_compare("", expect, answer), MOST_DIFFERENCES))


def report(cases: Sequence[Case], answers: Sequence[dict[str, Any]], wrong: Sequence[int]) -> Iterator[str]:
    """All about the first of the wrong answers, given by their places."""
    case, answer = cases[wrong[0]], answers[wrong[0]]
    for difference in differences(case.expect, answer):
        yield f"  - {difference}"
    if clue := _clue(cases[: len(answers)], wrong):
        yield f"\n{clue}"
    yield f"\nRecord:   {case.line.decode()}"
    yield f"Expected: {json.dumps(case.expect)}"
    yield f"Got:      {json.dumps(answer)}"
    if working := list(case.working()):
        yield "\nHow the answer comes about:"
        yield from (f"  {line}" for line in working)


def _compare(path: str, expected: Any, got: Any) -> Iterator[str]:
    if isinstance(expected, dict) and isinstance(got, dict):
        prefix = f"{path}." if path else ""
        for key, value in expected.items():
            if key in got:
                yield from _compare(prefix + key, value, got[key])
            else:
                yield f"{prefix}{key} is missing; it should be {_shown(value)}"
        for key in got if path == "yaku" else ():
            if key not in expected:
                yield f"{prefix}{_shown(key)[1:-1]} is {_shown(got[key])}, but this yaku does not score here"
    elif isinstance(expected, list | tuple) and isinstance(got, list):
        for place, pair in enumerate(zip(expected, got, strict=False)):
            yield from _compare(f"{path}[{place}]", *pair)
        if len(got) != len(expected):
            yield f"{path} has a length of {len(got)}; it should be {len(expected)}"
    elif got != expected or isinstance(got, bool) != isinstance(expected, bool):
        yield f"{path} is {_shown(got)}; it should be {_shown(expected)}"


def _clue(cases: Sequence[Case], wrong: Sequence[int]) -> str:
    """What the wrong answers have in common often names the rule that is at fault."""
    common = frozenset.intersection(*(cases[place].traits for place in wrong))
    counts = Counter(trait for case in cases for trait in case.traits & common)
    rarest = sorted(common, key=lambda trait: (counts[trait], trait))[:3]
    if not rarest or len(wrong) < 2:
        return ""
    parts = "; ".join(f"{trait} (in {counts[trait]} records)" for trait in rarest)
    return f"All {len(wrong)} wrong answers involve: {parts}."


def _shown(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= SHOWN else f"{text[:SHOWN]}..."
