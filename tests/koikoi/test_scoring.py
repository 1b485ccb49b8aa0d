import pytest

from roms.hanafuda.deck import ANIMALS, PLAINS, RIBBONS, cards_in, mask_of
from roms.koikoi.engine import Condition, Options, Scorer, rules_for

PLAIN, ANIMAL, RIBBON = cards_in(PLAINS), cards_in(ANIMALS), cards_in(RIBBONS)
EITHER = Options(cup_as_plain=True)


@pytest.mark.parametrize(
    ("rules", "options", "pile", "held"),
    [
        ("classic", None, [0, 8, 40], {}),
        ("classic", None, [0, 8, 44], {"sanko": 6}),
        ("classic", None, [0, 8, 40, 44], {"ame-shiko": 12}),
        ("classic", None, [0, 8, 28, 44], {"shiko": 13}),
        ("classic", None, [0, 8, 28, 40, 44], {"goko": 15}),
        ("classic", None, [8, 28, 32], {"hanami": 3, "tsukimi": 3}),
        ("classic", Options(viewing=False), [8, 28, 32], {}),
        ("classic", Options(rain=True), [8, 32, 40], {}),
        ("classic", None, [20, 24, 36, 4, 12], {"inoshikacho": 6, "tane": 1}),
        ("classic", None, RIBBON, {"akatan": 6, "aotan": 6, "tan": 6}),
        ("classic", None, [*PLAIN[:9], 32], {}),
        ("classic", EITHER, [*PLAIN[:9], 32], {"kasu": 1}),
        ("classic", EITHER, [*PLAIN[:9], 32, 8], {"hanami": 3}),
        ("classic", EITHER, [*PLAIN[:9], 32, 4, 12, 16, 29], {"tane": 1}),
        ("modern", None, [20, 24, 36, 4, 12], {"inoshikacho": 7}),
        ("modern", None, [1, 5, 9, 13, 17], {"akatan": 7}),
        ("modern", None, RIBBON, {"akatan-aotan": 14}),
        ("modern", None, [*PLAIN[:9], 32, 8], {"hanami": 5, "kasu": 1}),
        ("study", None, [1, 5, 9, 21, 33, 37], {"akatan-aotan": 10, "akatan": 5, "aotan": 5, "tan": 2}),
    ],
)
def test_yaku_of_a_pile(rules, options, pile, held):
    assert Scorer(rules_for(rules, options)).yaku(mask_of(pile)) == held


def test_the_reading_that_meets_the_condition_beats_a_higher_one():
    scorer = Scorer(rules_for("classic", EITHER), Condition(required=("kasu", 1)))
    assert scorer.yaku(mask_of([*PLAIN[:9], 32, 8])) == {"kasu": 1}


def test_any_bright_yaku_will_do_for_sanko():
    scorer = Scorer(rules_for("classic"), Condition(required=("sanko", 1)))
    assert scorer.meets_condition({"ame-shiko": 12}, 0)
    assert not scorer.meets_condition({"hanami": 3, "akatan": 6}, 0)


@pytest.mark.parametrize(
    ("rules", "total", "own", "opponents", "points"),
    [
        ("classic", 12, 2, 1, 12),
        ("modern", 6, 1, 0, 6),
        ("modern", 7, 0, 0, 14),
        ("modern", 7, 0, 2, 28),
        ("study", 5, 3, 1, 8),
        ("study", 5, 4, 0, 10),
        ("study", 5, 5, 0, 15),
    ],
)
def test_points_on_stopping(rules, total, own, opponents, points):
    assert Scorer(rules_for(rules)).points(total, own, opponents) == points


def test_after_koikoi_on_ten_plains_the_next_offer_is_at_twelve():
    scorer, ten, twelve = Scorer(rules_for("classic")), mask_of(PLAIN[:10]), mask_of(PLAIN[:12])
    at_call = scorer.yaku(ten)
    assert not scorer.offers(scorer.yaku(ten), 0, 1, ten, at_call)
    assert scorer.offers(scorer.yaku(twelve), 0, 1, ten, at_call)
    assert scorer.yaku(twelve) == {"kasu": 3}


def test_a_new_yaku_is_offered_though_rain_has_lowered_the_sum():
    scorer = Scorer(rules_for("classic", Options(rain=True)))
    before, after = mask_of([8, 32, *PLAIN[:9]]), mask_of([8, 32, 40, *PLAIN[:10]])
    assert scorer.offers(scorer.yaku(after), 0, 1, before, scorer.yaku(before))
