"""Layouts, looks and the parts of the case."""

from itertools import combinations, pairwise, product
from typing import get_args

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from handheld.graphics.rect import Rect
from handheld.hardware.digitizer import SOFT_BUTTONS
from handheld.hardware.keys import Key
from handheld.hosts.pointer import Pointer
from handheld.hosts.settings import Settings
from handheld.hosts.skin.case import area
from handheld.hosts.skin.layout import CASE, Skin, fit
from handheld.hosts.skin.looks import palette, unpacked
from handheld.hosts.skin.picture import Picture
from handheld.system.storage.preferences import Look
from tests.hosts.helpers import live_device

sides = st.integers(160, 700)
skins = st.sampled_from(get_args(Skin))


@pytest.fixture
def case():
    device, picture = live_device(Settings(rom="launcher")), Picture((440, 632), "case")
    picture.draw(device, device.frame())
    return device, picture, Pointer(device, picture)


@given(sides, sides, skins, st.booleans(), st.booleans())
def test_any_size_is_drawn_with_its_parts_apart_and_in_view(width, height, skin, fill, mono):
    device, picture = live_device(Settings(rom="launcher")), Picture((width, height), skin, 0, fill, mono)
    picture.draw(device, device.frame())
    parts = [picture.layout.part(name) for name in picture.layout.plan.parts]
    assert all(
        part.x >= 0 and part.y >= 0 and part.right <= width and part.bottom <= height for part in parts
    )
    assert not any(one.overlaps(other) for one, other in combinations(parts, 2))
    assert fill or picture.layout.scale == int(picture.layout.scale)
    if skin == "panel":
        assert picture.layout.scale == (min(width, height) / 160 if fill else min(width, height) // 160)


@pytest.mark.parametrize("size", [(240, 240), (320, 240), (480, 320), (800, 480), (1920, 1080)])
def test_spare_room_carries_the_buttons(size):
    wanted = {*SOFT_BUTTONS, "writing", "up", "down", "app1", "app2", "app3", "app4"}
    assert fit(size, "panel").plan.parts.keys() >= wanted <= fit(size[::-1], "panel").plan.parts.keys()


@pytest.mark.parametrize(
    ("look", "lit", "contrast"), list(product(get_args(Look), (False, True), (0, 128, 255)))
)
def test_four_values_stay_distinct_even_at_16_bits(look, lit, contrast):
    greens = [colour >> 10 & 63 for colour in palette(look, lit, contrast, False).cells]
    assert sorted(greens) in (greens, greens[::-1])
    assert min(abs(one - other) for one, other in pairwise(greens)) >= 5


@pytest.mark.parametrize("look", get_args(Look))
def test_the_backlight_shows_and_sleep_is_blank_and_unlit(look):
    unlit, lit = (unpacked(np.uint32([palette(look, light, 128, False).glass])) for light in (False, True))
    assert abs(lit - unlit).max() > 40
    asleep = palette(look, True, 255, True)
    assert asleep == palette(look, False, 0, True)
    assert {*asleep.cells, *asleep.gaps} == {asleep.glass}


def test_the_green_look_has_a_faint_grid():
    device, picture = live_device(Settings(rom="launcher")), Picture((640, 640), "screen")
    picture.draw(device, np.full((160, 160), 3, np.uint8))
    cell = picture.canvas[4:8, 4:8] >> 8 & 255
    assert (cell[:3, :3] == cell[0, 0]).all()
    assert cell[0, 0] < cell[3, 0] == cell[0, 3] < cell[0, 0] + 30


@pytest.mark.parametrize("name", [name for name in CASE.parts if name not in ("lcd", "dial")])
def test_each_part_shows_that_it_is_pressed_and_comes_back(case, name):
    device, picture, pointer = case
    rect = picture.layout.part(name)
    before = area(picture.canvas, rect).copy()
    pointer.down(*rect.centre)
    assert rect in picture.draw(device, device.frame())
    assert not np.array_equal(area(picture.canvas, rect), before)
    pointer.cancel()
    picture.draw(device, device.frame())
    assert np.array_equal(area(picture.canvas, rect), before)
    assert picture.draw(device, device.frame()) == []


def test_power_sleeps_and_held_lights(case):
    device, picture, pointer = case
    pointer.down(*picture.layout.part(Key.POWER).centre)
    device.advance(100)
    pointer.up()
    assert device.appearance.backlight
    pointer.down(*picture.layout.part(Key.POWER).centre)
    pointer.up()
    picture.draw(device, device.frame())
    assert len(np.unique(area(picture.canvas, picture.layout.part("lcd")))) == 1


def test_the_dial_turns_by_dragging_or_a_click(case):
    device, picture, pointer = case
    dial = picture.layout.part("dial")
    (x, y), before = dial.centre, area(picture.canvas, dial).copy()
    pointer.down(x, y)
    pointer.move(x, y - 30)
    pointer.up()
    picture.draw(device, device.frame())
    assert device.appearance.contrast == 128 + 2 * 32
    assert not np.array_equal(area(picture.canvas, dial), before)
    pointer.down(x, y + 20)
    pointer.up()
    assert device.appearance.contrast == 128 + 32


def test_the_keyboard_dots_are_where_they_are_printed(case):
    device, picture, pointer = case
    pointer.down(*picture.layout.pixels(Rect(126, 211, 3, 3)).centre)
    pointer.up()
    assert {"key-7", "key-0"} <= {target.name for target in device.report().targets}
