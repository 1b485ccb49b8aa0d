import pytest

from handheld.graffiti.recogniser import Writer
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
    assert "".join(writer.write(STROKES[name], False) or "" for name in strokes.split()) == text


def test_reset_forgets_a_shift_and_half_an_x():
    writer = Writer()
    writer.write(STROKES["shift"], False)
    writer.write(STROKES["cross"], False)
    assert writer.shifted
    writer.reset()
    assert not writer.shifted
    assert writer.write(STROKES["return"], False) == RETURN
