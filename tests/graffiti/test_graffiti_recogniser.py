import math
from pathlib import Path
from random import Random

import pytest

from handheld.graffiti.recogniser import recognise
from handheld.graffiti.strokes import CROSS, DIGITS, GESTURES, LETTERS
from tools import measure_graffiti as hand

# Strokes from two public data sets, credited in docs/figures.md. They are not part of this project.
REAL = Path(__file__).parents[3] / "shared" / "data" / "pen-strokes.jsonl"


def test_the_alphabet_is_whole():
    assert "".join(LETTERS) == "abcdefghijklmnopqrstuvwxyz"
    assert "".join(DIGITS) == "0123456789"


@pytest.mark.parametrize("size", [12, 20, 50])
@pytest.mark.parametrize(("alphabet", "digits"), [(LETTERS, False), (DIGITS, True)])
def test_every_form_is_read_from_its_corners(alphabet, digits, size):
    for character, forms in (alphabet | GESTURES).items():
        for form in forms:
            assert all(0 <= value <= 1 for point in form for value in point)
            points = [(30 + round(x * size), 165 + round(y * size)) for x, y in form]
            assert recognise(points, digits) == (character, True), form


def test_distorted_strokes_are_read_and_seldom_misread():
    samples = list(hand.written_samples(Random(7), 6))
    counts = hand.tally(samples)
    assert counts["read"] >= 0.97 * len(samples)
    assert counts["misread"] <= 0.01 * len(samples)
    assert not counts["sure and wrong"]


@pytest.mark.skipif(not REAL.exists(), reason="the strokes that people drew are not here")
@pytest.mark.parametrize(("digits", "least_read"), [(True, 0.95), (False, 0.9)])
def test_strokes_that_people_drew(digits, least_read):
    samples = [sample for sample in hand.real_samples(REAL) if sample[1] == digits]
    counts = hand.tally(samples)
    assert counts["read"] >= least_read * len(samples)
    assert counts["misread"] <= 0.02 * len(samples)
    assert counts["sure"] >= 0.8 * len(samples)
    assert not counts["sure and wrong"]


@pytest.mark.parametrize("kind", hand.SCRIBBLES)
def test_scribbles_are_mostly_refused_and_hardly_ever_sure(kind):
    random = Random(11)
    readings = [recognise(hand.scribbled(kind, random), side) for side in (False, True) * 50]
    # Now and then a meander really is a line or a letter.
    least_refused, most_sure = (70, 2) if kind is hand.meander else (90, 0)
    assert readings.count(None) >= least_refused
    assert sum(reading.sure for reading in readings if reading) <= most_sure


@pytest.mark.parametrize(("alphabet", "digits"), [(LETTERS, False), (DIGITS, True)])
def test_a_tiny_stroke_is_never_sure(alphabet, digits):
    for form, *_ in alphabet.values():
        reading = recognise([(round(x * 11), round(y * 11)) for x, y in form], digits)
        assert reading and not reading.sure


@pytest.mark.parametrize(("alphabet", "digits"), [(LETTERS, False), (DIGITS, True)])
def test_a_slow_trembling_hand_is_read(alphabet, digits):
    random = Random(5)
    for character, (form, *_) in (alphabet | GESTURES).items():
        points = hand.lingering([(round(x * 26), round(y * 32)) for x, y in form], random)
        assert recognise(points, digits).char == character


@pytest.mark.parametrize("digits", [False, True])
@pytest.mark.parametrize(
    "points",
    [
        pytest.param([], id="nothing"),
        pytest.param([(5, 5)], id="tap"),
        pytest.param([(5, 5)] * 300, id="rest"),
        pytest.param([(5, 5), (6, 9)], id="slipped tap"),
        pytest.param([(0, 0), (0, 30), (0, 0)], id="there and back"),
        pytest.param([(0, 0), (30, 0), (0, 0), (30, 0)], id="rubbing out"),
        pytest.param([(0, 0), (30, 5), (10, 30)] * 64, id="round and round"),
        pytest.param([(30, 30), (0, 0)], id="unused diagonal"),
        pytest.param([(15, 0), (0, 30)], id="between upright and diagonal"),
    ],
)
def test_strokes_that_mean_nothing(points, digits):
    assert recognise(points, digits) is None


def test_the_falling_diagonal_is_half_an_x():
    assert recognise([(0, 0), (20, 24)], digits=False) == (CROSS, True)


def test_a_resting_pen_changes_nothing():
    random = Random(3)
    corners = [(0, 30), (15, 0), (30, 30)]
    points = [(x + random.randint(0, 1), y + random.randint(0, 1)) for x, y in corners for _ in range(200)]
    assert recognise(points, digits=False).char == "a"


@pytest.mark.parametrize(("start", "end"), [(90, 430), (90, 490), (60, 450), (120, 500)])
def test_a_ring_need_not_close_exactly(start, end):
    angles = map(math.radians, range(start, end, 5))
    assert (
        recognise([(round(12 * math.cos(a)), round(-15 * math.sin(a))) for a in angles], digits=True).char
        == "0"
    )


def test_a_nine_with_a_curled_tail_is_no_five():
    assert (
        recognise([(21, 3), (9, 0), (0, 8), (9, 15), (21, 6), (21, 24), (12, 30), (3, 27)], digits=True).char
        == "9"
    )
