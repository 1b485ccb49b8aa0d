import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from PIL import Image

from handheld.graphics.canvas import Canvas
from handheld.graphics.pixels import pack
from handheld.graphics.png import encode_png
from handheld.hardware.lcd import MAX_CONTRAST, darkness
from handheld.resources.fonts import font
from handheld.resources.formats import decode_tbmp, encode_tbmp

pictures = arrays(np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=21), elements=st.integers(0, 3))


def test_a_frame_packs_as_the_real_lcd_does():
    assert pack(np.array([[0, 1, 2, 3]], np.uint8)) == b"\x1b\x00"
    assert len(pack(np.zeros((160, 160), np.uint8))) == 6400


def test_the_tbmp_check_value():
    picture = np.array([[0, 1, 2, 3, 3], [3, 2, 1, 0, 0]], np.uint8)
    assert encode_tbmp(picture) == bytes.fromhex("0005 0002 0002 0000 02 01 0000 00000000 1BC0 E400")


@given(pictures)
def test_pictures_survive_tbmp_and_png(picture):
    assert np.array_equal(decode_tbmp(encode_tbmp(picture)), picture)
    assert np.array_equal(Image.open(io.BytesIO(encode_png(picture))), 255 - 85 * picture)


@given(pictures, st.integers(-30, 30), st.integers(-30, 30))
def test_drawing_clips_at_every_edge(picture, x, y):
    small, large = Canvas(16, 16), Canvas(100, 100)
    small.blit(picture, x, y)
    large.blit(picture, x + 40, y + 40)
    assert np.array_equal(small.pixels, large.pixels[40:56, 40:56])


def test_the_four_values_differ_at_every_contrast():
    assert all(min(np.diff(darkness(contrast))) >= 30 for contrast in range(MAX_CONTRAST + 1))


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("one two three", 36, ["one two", "three"]),
        ("あいう。えお", 30, ["あい", "う。", "えお"]),
        ("Erase Győző", 42, ["Erase", "Győző"]),
        ("手札を1枚出します。", 80, ["手札を", "1枚出します。"]),
        ("札をタップします。", 80, ["札を", "タップします。"]),
        ("a\n\nb", 50, ["a", "", "b"]),
    ],
)
def test_wrapping(text, width, lines):
    assert font("regular").wrap(text, width) == lines
