import math
from random import Random

import pytest

from handheld.graffiti.recogniser import recognise
from handheld.graffiti.strokes import CROSS, DIGITS, GESTURES, LETTERS
from tools import measure_graffiti as hand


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
            assert recognise(points, digits) == character, form


def test_distorted_strokes_are_read_and_seldom_misread():
    results = [
        (meant, recognise(points, side)) for meant, side, points in hand.written_samples(Random(7), 10)
    ]
    assert sum(got == meant for meant, got in results) >= 0.97 * len(results)
    assert sum(got not in (meant, None) for meant, got in results) <= 0.003 * len(results)


@pytest.mark.parametrize("kind", [hand.zigzag, hand.spiral, hand.loops, hand.random_walk])
def test_scribbles_are_refused(kind):
    random = Random(11)
    accepted = [recognise(hand.scribbled(kind, random), side) for side in (False, True) * 100]
    assert accepted.count(None) >= 196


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
        pytest.param([(30, 30), (0, 0)], id="unused diagonal"),
        pytest.param([(0, 0), (12, 30)], id="between upright and diagonal"),
    ],
)
def test_strokes_that_mean_nothing(points, digits):
    assert recognise(points, digits) is None


def test_the_falling_diagonal_is_half_an_x():
    assert recognise([(0, 0), (20, 24)], digits=False) == CROSS


def test_a_resting_pen_changes_nothing():
    random = Random(3)
    corners = [(0, 30), (15, 0), (30, 30)]
    points = [(x + random.randint(0, 1), y + random.randint(0, 1)) for x, y in corners for _ in range(200)]
    assert recognise(points, digits=False) == "a"


@pytest.mark.parametrize(("start", "end"), [(90, 430), (90, 490), (60, 450), (120, 500)])
def test_a_ring_need_not_close_exactly(start, end):
    angles = map(math.radians, range(start, end, 5))
    assert (
        recognise([(round(12 * math.cos(a)), round(-15 * math.sin(a))) for a in angles], digits=True) == "0"
    )


def test_a_nine_with_a_curled_tail_is_no_five():
    assert (
        recognise([(21, 3), (9, 0), (0, 8), (9, 15), (21, 6), (21, 24), (12, 30), (3, 27)], digits=True)
        == "9"
    )
