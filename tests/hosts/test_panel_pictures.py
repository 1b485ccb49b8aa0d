"""What reaches a framebuffer, on files of each size, depth and rotation."""

import os
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from handheld.errors import UserError
from handheld.graphics.pixels import enlarged
from handheld.graphics.rect import Rect
from handheld.hardware.keys import Key
from handheld.hosts.linux import framebuffer
from handheld.hosts.linux.framebuffer import Framebuffer, find_framebuffer
from handheld.hosts.linux.geometry import FIX_SCREENINFO, VAR_SCREENINFO
from tests.hosts.helpers import settle
from tests.hosts.rig import Rig
from tools.support.inside import surface_of

# Each panel's scale, and the corner of its LCD when it lies wide and when it stands tall.
PANELS = {
    (160, 160): (1, (0, 0), (0, 0)),
    (240, 240): (1, (40, 10), (40, 10)),
    (320, 240): (1, (80, 10), (40, 32)),
    (480, 320): (2, (0, 0), (0, 0)),
    (800, 480): (3, (1, 0), (0, 4)),
    (1920, 1080): (6, (126, 60), (60, 168)),
}


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("depth", [16, 24, 32])
@pytest.mark.parametrize("size", PANELS, ids=str)
def test_the_lcd_is_sharp_and_in_its_place(tmp_path, size, depth, rotate):
    scale, wide, tall = PANELS[size]
    with Rig(tmp_path, f"{size[0]}x{size[1]}x{depth}", rotate=rotate, look="grey") as rig:
        rig.device.key_down(Key.MENU)
        rig.panel.refresh()
        x, y = tall if rotate % 180 else wide
        # Pillow turns anticlockwise, which undoes it.
        green = np.asarray(
            Image.fromarray(rig.picture()[:, :, 1].astype(np.uint8)).rotate(rotate, expand=True)
        )
        expected = 255 - 85 * enlarged(rig.device.frame(), scale)
        lcd = green[y : y + 160 * scale, x : x + 160 * scale]
        assert np.array_equal(lcd, expected & 0xFC if depth == 16 else expected)
    rig.path.unlink()  # together they are large


@pytest.mark.parametrize(
    ("depth", "pixel"), [(16, b"\xf2\xad"), (24, b"\x94\xbc\xae"), (32, b"\x94\xbc\xae\xff")]
)
def test_the_bytes_of_the_green_glass(tmp_path, depth, pixel):
    with Rig(tmp_path, f"160x160x{depth}", rom="launcher") as rig:
        assert rig.path.read_bytes().endswith(pixel)


def test_rows_start_a_stride_apart_and_padding_is_left_alone(tmp_path):
    (tmp_path / "fb").write_bytes(b"\x5a" * 1024 * 320)
    with Rig(tmp_path, "480x320x16:1024", look="grey") as rig:
        rows = np.frombuffer(rig.path.read_bytes(), np.uint8).reshape(320, 1024)
        assert (rows[:, 960:] == 0x5A).all()
        assert np.array_equal(rows[1, :640].view("<u2")[::2] == 0, rig.device.frame()[0] == 3)


@pytest.mark.parametrize("rotate", [0, 90])
def test_only_changed_rows_are_written_and_none_while_idle(tmp_path, monkeypatch, rotate):
    with Rig(tmp_path, "480x320x16", rotate=rotate) as rig:
        before, frames = rig.picture(), rig.device.frames_drawn
        # write() shows nothing on some real drivers, and sends the whole panel on others.
        monkeypatch.setattr(os, "pwrite", lambda *_: pytest.fail("it is written through a mapping"))
        memory, written = rig.framebuffer._memory, set()
        rig.framebuffer._memory = SimpleNamespace(
            seek=lambda at: (written.add(at // 960), memory.seek(at)), write=memory.write, close=memory.close
        )
        rig.device.advance(3000)
        rig.panel.refresh()
        assert (written, rig.device.frames_drawn) == (set(), frames)
        rig.device.pen_down(*surface_of(rig.device).target_named("start").rect.centre)
        rig.panel.refresh()
        assert written == set(np.flatnonzero((rig.picture() != before).any(axis=(1, 2)))) != set()
        # Two marks far apart change one box, of which only their own rows are written.
        canvas = rig.panel.picture.canvas
        written.clear()
        canvas[[5, 300], 7] ^= 0xFFFFFF
        rig.panel.show([Rect(0, 0, 480, 320)])
        assert written == {5, 300}


@pytest.mark.parametrize("settings", [{"rotate": 270}, {"fill": True}, {"mono": True}], ids=str)
def test_a_picture_built_from_changes_equals_one_drawn_afresh(tmp_path, settings):
    with Rig(tmp_path, "350x330x32", **settings) as rig:
        rig.device.type_char("\n")
        for _ in range(150):
            rig.device.advance(rig.device.due_in() or 0)
            rig.panel.refresh()
        built = rig.picture()
        rig.panel.lay_out((350, 330), "panel")
        rig.panel.refresh()
        assert np.array_equal(rig.picture(), built)


def test_fill_takes_the_whole_height(tmp_path):
    with Rig(tmp_path, "240x240x32", fill=True, look="grey") as rig:
        assert np.array_equal(rig.picture()[::3, ::3, 1], 255 - 85 * rig.device.frame()[::2, ::2])


@pytest.mark.parametrize(("geometry", "mono"), [("400x240x1", False), ("400x240x16", True)])
def test_one_bit_keeps_the_cards_free_of_patterns(tmp_path, geometry, mono):
    with Rig(tmp_path, geometry, mono=mono) as rig:
        rig.device.type_char("\n")
        settle(rig.device)
        rig.panel.refresh()
        green = rig.picture()[:, :, 1]
        assert len(np.unique(green)) == 2
        cards = [target.rect for target in surface_of(rig.device).targets if target.name.startswith("hand-")]
        assert cards
        for x, y, w, h in cards:
            shown = green[10:170, 120:280][y : y + h, x : x + w]
            assert np.array_equal(shown == 0, rig.device.frame()[y : y + h, x : x + w] >= 2)


def test_one_bit_at_twice_the_size_keeps_all_four_values(tmp_path):
    with Rig(tmp_path, "320x320x1") as rig:
        white_dots = (rig.picture()[:, :, 0] > 0).reshape(160, 2, 160, 2).sum(axis=(1, 3))
        assert np.array_equal(white_dots, np.array([4, 3, 1, 0])[rig.device.frame()])


@pytest.mark.parametrize(
    ("geometry", "cause"),
    [
        ("128x160x16", "at least 160x160"),
        ("480x320x8", "8 bits"),
        ("480x320x16:900", "960 bytes"),
        ("99999x320x16", "over 8192"),
        ("480x320", "WxHxBPP:STRIDE"),
        (None, "--fb-geometry"),
    ],
)
def test_refusals(tmp_path, geometry, cause):
    (tmp_path / "fb").touch()
    with pytest.raises(UserError, match=cause):
        Framebuffer(tmp_path / "fb", geometry)


def test_a_device_is_asked_for_its_visible_size_and_colour_layout(tmp_path, monkeypatch):
    # 200x160 of a virtual 256x320, panned down a screen, with blue in the high bits.
    var = VAR_SCREENINFO.pack(200, 160, 256, 320, 8, 160, 16, 0, 0, 5, 0, 5, 6, 0, 11, 5, *[0] * 24)
    fix = FIX_SCREENINFO.pack(b"fb_ili9341", 0, 512 * 320, 0, 0, 2, 0, 0, 0, 512, *[0] * 6)
    monkeypatch.setattr("fcntl.ioctl", lambda file, request, room=0: {0x4600: var, 0x4602: fix}.get(request))
    with Rig(tmp_path, None, rom="launcher", skin="screen") as rig:
        assert rig.panel.picture.size == (200, 160)
        rows = np.frombuffer(rig.path.read_bytes().ljust(512 * 320, b"\0"), "<u2").reshape(320, 256)
        assert not rows[:160].any()
        assert rows[319, 8 + 20 + 159] == (148 >> 3) << 11 | (188 >> 2) << 5 | 174 >> 3
        assert rows[319, 8 + 20 + 160] == 0


@pytest.mark.parametrize("drivers", [("fb_ili9341", "vc4drmfb"), ("vc4drmfb", "fb_ili9341")])
def test_a_panel_is_found_by_its_driver_whatever_its_number(tmp_path, drivers):
    for number, driver in enumerate(drivers):
        (framebuffer.SYSFS / f"fb{number}").mkdir()
        (framebuffer.SYSFS / f"fb{number}" / "name").write_text(f"{driver}\n")
    path = tmp_path / "dev" / f"fb{drivers.index('fb_ili9341')}"
    assert find_framebuffer("fb_ili9341") == find_framebuffer("ILI9341") == path
    with pytest.raises(UserError, match=r"no framebuffer is called 'st7789'.*vc4drmfb"):
        find_framebuffer("st7789")
    with pytest.raises(UserError, match="more than one"):
        find_framebuffer("fb")


def test_the_picture_moves_to_a_framebuffer_that_replaces_its_own(tmp_path, monkeypatch):
    with Rig(tmp_path, display=f"fb:{tmp_path}/new", fb_geometry="160x160x32", look="grey") as rig:
        (tmp_path / "new").touch()
        monkeypatch.setattr(rig.framebuffer, "is_current", lambda: False)
        rig.panel.refresh()
        blues = np.fromfile(tmp_path / "new", np.uint8).reshape(160, 160, 4)[:, :, 0]
        assert np.array_equal(blues, 255 - 85 * rig.device.frame())
