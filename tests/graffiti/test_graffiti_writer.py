import pytest

from handheld.graffiti.recogniser import Reading, Writer
from handheld.graffiti.strokes import BACKSPACE, COMMAND, RETURN

STROKES = {
    "a": [(0, 30), (15, 0), (30, 30)],
    "shift": [(0, 30), (0, 0)],
    "back": [(30, 0), (0, 0)],
    "space": [(0, 0), (30, 0)],
    "cross": [(0, 0), (30, 30)],
    "return": [(30, 0), (0, 30)],
    "command": [(0, 30), (30, 0)],
    "scribble": [(0, 0), (30, 0), (0, 0), (30, 0)],
}


@pytest.mark.parametrize(
    ("strokes", "text"),
    [
        ("a back return", "a" + BACKSPACE + RETURN),
        ("shift a a", "Aa"),
        ("shift shift a a", "Aa"),
        ("shift back a", "a"),
        ("shift scribble a", "A"),
        ("shift space a", " a"),
        ("cross return return", "x" + RETURN),
        ("shift cross return a", "Xa"),
        ("cross a return", "a" + RETURN),
        ("cross back return", RETURN),
        ("command a", COMMAND + "a"),
    ],
)
def test_strokes_become_text(strokes, text):
    writer = Writer()
    readings = [writer.write(STROKES[name], False) for name in strokes.split()]
    assert "".join(reading.char for reading in readings if reading) == text


@pytest.mark.parametrize("strokes", ["shift", "cross", "shift back", "cross back"])
def test_a_stroke_that_completes_nothing_is_not_refused(strokes):
    writer = Writer()
    assert {writer.write(STROKES[name], False) for name in strokes.split()} == {Reading("", True)}


def test_a_scribble_is_refused():
    assert Writer().write(STROKES["scribble"], False) is None


def test_a_shifted_letter_keeps_its_doubt():
    writer = Writer()
    writer.write(STROKES["shift"], False)
    assert writer.write([(0, 10), (5, 0), (10, 10)], False) == Reading("A", False)


def test_reset_forgets_a_shift_and_half_an_x():
    writer = Writer()
    writer.write(STROKES["shift"], False)
    writer.write(STROKES["cross"], False)
    assert writer.shifted
    writer.reset()
    assert not writer.shifted
    assert writer.write(STROKES["return"], False) == Reading(RETURN, True)
