"""Each one-line mistake in a copy of the engines must fail conform's questions."""

import importlib
import json
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from unittest.mock import patch

import pytest

from roms.kit.cases.suites import Suite
from roms.kit.verdict import differences

ROMS = Path(__file__).parents[2] / "roms"
COPIED = ("roms.koikoi", "roms.kabu", "roms.hanafuda", "roms.kit")
# The file; and for each mistake, the suite that catches it, the right text and the wrong text.
MISTAKES = {
    "koikoi/engine/rules.py": [
        ("rounds-classic", "_brights(15, 13, 12, 6)", "_brights(14, 13, 12, 6)"),
        ("rounds-classic", '"sanko", DRY_BRIGHTS', '"sanko", BRIGHTS'),
        ("rounds-classic", 'replaces=("ame-shiko", "sanko")', 'replaces=("ame-shiko",)'),
        ("rounds-classic", "PLAINS, 10, 1", "PLAINS, 9, 1"),
        ("rounds-classic", "oyaken=6", "oyaken=1"),
        ("rounds-classic", "cup_is_either=True", "cup_is_either=False"),
        ("rounds-classic", "options.rain and yaku.name in VIEWING", 'options.rain and yaku.name == "hanami"'),
        ("rounds-classic", "if options.viewing or", "if True or"),
        ("rounds-modern", 'extra=ANIMALS, replaces=("tane",)', "extra=ANIMALS"),
        ("rounds-modern", "6, 10, extra=RIBBONS,", "6, 10,"),
        ("rounds-modern", "lucky_hands_draw=True", "lucky_hands_draw=False"),
        ("rounds-modern", "redeal_four_pairs=True", "redeal_four_pairs=False"),
        ("rounds-modern", "kuttsuki=6", "kuttsuki=0"),
        ("rounds-study", "call_bonus=2", "call_bonus=0"),
        ("rounds-study", "offer_on_higher_sum=True", "offer_on_higher_sum=False"),
    ],
    "koikoi/engine/scoring.py": [
        ("rounds-classic", "< self.condition.minimum[seat]", "< self.condition.minimum[1 - seat]"),
        ("rounds-classic", " or name in yaku.replaces", ""),
        ("rounds-classic", "points > held_at_call.get(name, 0)", "name not in held_at_call"),
        (
            "rounds-classic",
            "any(points > held_at_call.get(name, 0) for name, points in held.items())",
            "sum(held.values()) > sum(held_at_call.values())",
        ),
        ("rounds-classic", "(self.meets_condition(held, seat), sum(held.values()))", "sum(held.values())"),
        ("rounds-classic", "for table in self._readings)", "for table in self._readings[::-1])"),
        ("rounds-modern", "rules.double_from <= total", "rules.double_from < total"),
        ("rounds-modern", "opponent_call and opponent_calls", "opponent_call and own_calls"),
        ("rounds-study", "rules.calls_add_up_to + 1", "rules.calls_add_up_to"),
        ("rounds-study", "self.yaku(pile_before, seat, calls)", "held_at_call"),
    ],
    "koikoi/engine/round.py": [
        ("rounds-classic", "len(matches) == 2", "len(matches) >= 2"),
        ("rounds-classic", "elif self.hands[seat]:", "elif True:"),
        ("rounds-classic", "0 if self.condition.required else self.rules.oyaken", "self.rules.oyaken"),
        ("rounds-study", "Result(self.deal.dealer, oyaken", "Result(0, oyaken"),
    ],
    "koikoi/engine/deal.py": [
        ("rounds-classic", "if 4 in on_field:", "if False:"),
        ("rounds-classic", "lucky[0] if", "lucky[-1] if"),
        ("deals-classic", "counts[card // 4] <= 1", "counts[card // 4] == 0"),
        ("deals-classic", "chance.pick(sorted(card", "chance.pick(list(card"),
    ],
    "koikoi/engine/formats.py": [
        ("games-classic", "if total >= start", "if total > start"),
        ("games-classic", "goal <= max", "goal < max"),
        ("games-classic", "pays_what_it_has=True", "pays_what_it_has=False"),
        ("games-classic", "draws_at_last_round=True", "draws_at_last_round=False"),
        ("games-study", "min(self.totals) <= 0", "min(self.totals) < 0"),
    ],
    "koikoi/engine/game.py": [
        ("games-classic", "1 - dealer if self.format.names_yaku else dealer", "dealer")
    ],
    "hanafuda/chance.py": [("chance", ">= limit", "> limit")],
    "kabu/engine/hands.py": [
        ("kabu-common", "key=lambda place: owed[place] > 0", "key=int"),
        ("kabu-common", "lead < 0 or rules.options.ties_to_dealer", "lead < 0"),
        ("kabu-house", "if rules.specials_in_any_order else", "if True else"),
        ("kabu-house", "if rules.dealer_arashi_wins else", "if True else"),
    ],
    "kabu/engine/year.py": [("years-common", "0 in self.points or ", "")],
}


def first_wrong(suite, file="", right="", wrong=""):
    """The differences in the first wrong answer of engines that are loaded afresh with this change."""
    usual = SourceFileLoader.get_code

    def get_code(loader, name):
        if Path(loader.path) != ROMS / file:
            return usual(loader, name)
        text = Path(loader.path).read_text()
        assert right in text
        return compile(text.replace(right, wrong, 1), loader.path, "exec")

    cases = Suite(*suite.partition("-")[::2]).cases()
    originals = {name: module for name, module in sys.modules.items() if name.startswith(COPIED)}
    with patch.dict(sys.modules), patch.dict(vars(sys.modules["roms"])):
        for name in originals:
            del sys.modules[name]
        with patch.object(SourceFileLoader, "get_code", get_code):
            answer = importlib.import_module("roms.kit.questions").answer
        for case in cases:
            try:
                reply = json.loads(json.dumps(answer(case.line.decode())))
            except ValueError as error:
                reply = {"error": str(error)}
            if found := differences(case.expect, reply):
                return found
    return []


def test_an_unchanged_copy_passes():
    assert first_wrong("rounds-classic") == []


@pytest.mark.parametrize(
    ("file", "suite", "right", "wrong"), [(file, *row) for file, rows in MISTAKES.items() for row in rows]
)
def test_a_one_line_mistake_is_caught(file, suite, right, wrong):
    assert first_wrong(suite, file, right, wrong)
