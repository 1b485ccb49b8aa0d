"""Everyday handwriting, in strokes drawn for these tests and not taken from the recogniser's forms."""

from random import Random

import pytest

from handheld.graffiti.recogniser import recognise
from handheld.graffiti.strokes import BACKSPACE, SPACE
from tools import measure_graffiti as hand

VARIATIONS = {
    "lead-in hook": ("6", "19,4 17,0 7,7 1,19 4,30 14,31 19,24 12,18 2,23"),
    "lead-in curl": ("2", "7,12 2,8 6,1 15,0 18,7 12,20 2,31 24,30"),
    "lead-out hook": ("l", "1,0 0,31 22,30 20,26"),
    "serif": ("7", "0,7 1,0 22,1 14,15 10,32"),
    "looped foot": ("2", "2,6 9,0 17,4 14,20 6,31 0,28 6,23 25,29"),
    "retraced bar": ("7", "7,1 0,0 22,0 9,32"),
    "retraced stem": ("r", "3,4 2,32 1,8 8,0 18,3 15,12 5,16 22,31"),
    "overshoot": ("6", "17,0 7,10 4,24 10,32 19,28 16,20 0,23"),
    "unclosed ring": ("0", "6,2 0,13 2,27 11,32 20,24 21,10 14,1"),
    "over-closed ring": ("o", "16,1 5,4 0,17 6,31 18,29 23,14 16,1 6,3 2,10"),
    "clockwise ring": ("0", "9,0 19,5 22,18 15,31 4,29 0,15 7,1"),
    "eight from its side": ("8", "2,6 5,13 17,23 12,32 2,29 6,18 18,7 13,0 3,3"),
    "eight the other way": ("8", "4,3 12,0 18,6 2,23 6,32 17,29 14,19 3,6"),
    "clockwise nine": ("9", "18,11 8,14 0,9 6,0 17,2 19,11 15,32"),
    "nine with a foot": ("9", "19,4 11,0 2,4 4,12 14,10 19,4 21,24 15,32 1,30"),
    "one with a flag": ("1", "0,13 11,0 11,32"),
    "leaning one": ("1", "11,0 0,32"),
    "five without its bar": ("5", "2,0 1,14 10,12 20,17 19,27 10,32 0,29"),
    "shallow three": ("3", "2,3 11,0 18,3 16,10 11,14 17,19 16,27 8,32 0,31"),
    "flat-topped three": ("3", "1,0 19,0 8,13 18,16 20,25 11,32 0,29"),
    "pointed v": ("v", "0,0 12,32 25,0"),
    "u with a stem": ("u", "0,0 1,22 8,30 17,22 21,0 22,22 27,31"),
    "g with a spur": ("g", "20,2 11,0 1,11 2,26 12,31 21,24 21,17 12,18 23,17 23,32"),
    "humped m": ("m", "0,1 1,22 4,6 10,1 15,7 15,21 19,5 26,1 31,8 31,22"),
    "round w": ("w", "1,0 0,15 6,24 13,19 15,8 18,20 25,23 31,14 30,0"),
    "small a": ("a", "20,3 12,0 2,8 1,22 9,25 17,15 20,3 21,20 27,26"),
    "small b": ("b", "1,0 0,31 4,20 13,17 19,23 14,31 2,31"),
    "small e": ("e", "1,16 16,13 21,5 12,0 2,8 2,24 12,30 23,25"),
    "small y": ("y", "0,0 2,11 9,12 17,1 16,22 10,32 3,29 20,18"),
    "hooked space": (SPACE, "2,3 0,0 32,1"),
    "hooked backspace": (BACKSPACE, "32,0 0,1 4,3"),
}


def points_of(sketch):
    return [tuple(map(int, point.split(","))) for point in sketch.split()]


@pytest.mark.parametrize("name", VARIATIONS)
def test_a_variation_is_read_from_its_corners(name):
    character, sketch = VARIATIONS[name]
    assert recognise(points_of(sketch), character.isdigit()).char == character


@pytest.mark.parametrize("name", VARIATIONS)
def test_a_variation_is_read_when_slanted_wide_or_narrow(name):
    character, sketch = VARIATIONS[name]
    random = Random(2)
    samples = []
    for _ in range(10):
        width, lean = random.uniform(0.7, 1.3), random.uniform(-0.1, 0.25)
        if character == "1":
            lean = min(lean, 0)  # Much more lean makes any upright line a return.
        curve = [((x * width - lean * y) / 32, y / 32) for x, y in points_of(sketch)]
        points = hand.digitised(hand.traced(curve, 0.03, 0.06), 32, 0.5, random)
        samples.append((character, character.isdigit(), points))
    counts = hand.tally(samples)
    assert counts["read"] >= 9
    assert not counts["sure and wrong"]


@pytest.mark.parametrize("sketch", ["7,0 2,8 0,16 2,24 7,32", "0,0 6,8 8,16 6,24 0,32", "0,0 0,32 7,32"])
def test_a_one_that_goes_astray_is_never_sure_as_another_digit(sketch):
    reading = recognise(points_of(sketch), digits=True)
    assert reading is None or reading.char == "1" or not reading.sure


def test_a_five_without_its_bar_is_sure():
    points = points_of("101,174 101,188 108,186 118,188 121,196 115,203 101,204")
    assert recognise(points, digits=True) == ("5", True)


@pytest.mark.parametrize("waist", range(2, 14))
def test_a_three_with_any_waist_is_no_seven(waist):
    points = points_of(f"0,2 9,0 17,3 18,9 {18 - waist},15 19,20 18,27 10,32 0,31")
    reading = recognise(points, digits=True)
    assert reading.char == "3" if waist > 3 else reading != ("7", True)
