"""The window, on SDL's dummy driver."""

import ctypes
import time
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
from PIL import Image
from pygame._sdl2 import controller

from handheld import gui
from handheld.errors import UserError
from handheld.graphics.pixels import enlarged
from handheld.graphics.rect import Rect
from handheld.hardware.keys import Key
from handheld.hosts.sdl import desktop, library
from handheld.hosts.sdl.frame import PLACEMENT, Placement
from handheld.hosts.sdl.kmsdrm import KmsdrmWindow
from handheld.hosts.sdl.opening import opened_window
from handheld.hosts.sdl.video import start_video
from handheld.hosts.sdl.window import Window
from handheld.hosts.settings import Settings, load_settings
from handheld.hosts.touch.calibration import TARGETS
from handheld.ui.field import NameDialog
from tests.hosts.helpers import centre_of, live_device, screen, settle
from tools.monkey.checks import moves_made
from tools.support.inside import machine_of, open_rom, surface_of


@pytest.fixture(autouse=True)
def video(no_hardware, monkeypatch):
    windows, make = [], pygame.Window
    monkeypatch.setattr(pygame, "Window", lambda *a, **k: windows.append(make(*a, **k)) or windows[-1])
    start_video()
    yield
    # One that was collected later would destroy whichever window had come to lie at its address.
    for window in windows:
        window.destroy()
    controller.quit()
    pygame.quit()


def opened(**settings):
    settings = Settings(**{"rom": "koikoi", "lang": "en", "seed": 1} | settings)
    window = Window(live_device(settings), settings)
    turn(window)
    return window


def turn(window):
    window.wait(0)
    window.take_input()
    window.refresh()


def post(window, kind, **fields):
    pygame.event.post(pygame.event.Event(kind, **fields))
    turn(window)


def press(window, key, scancode=0, mod=0):
    for kind in pygame.KEYDOWN, pygame.KEYUP:
        post(window, kind, key=key, scancode=scancode, mod=mod)


def click(window, place, **fields):
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        post(window, kind, pos=place, button=1, **fields)


def greens(window):
    return pygame.surfarray.array_green(window.window.window.get_surface()).T


@pytest.mark.parametrize(
    ("size", "scale"), [((1366, 768), 2), ((1920, 1080), 3), ((2560, 1440), 4), ((640, 480), 1)]
)
def test_it_first_opens_at_a_size_that_fits_the_desktop(monkeypatch, size, scale):
    monkeypatch.setattr("handheld.hosts.sdl.frame.work_areas", lambda: [Rect(0, 0, *size)])
    assert opened().window.pixels == (220 * scale, 316 * scale)


def test_at_700_by_500_the_picture_is_centred_and_sharp_and_taps_land():
    window = opened(skin="screen", look="grey")
    window.window.window.size = (700, 500)
    turn(window)
    assert np.array_equal(greens(window)[10:490, 110:590], 255 - 85 * enlarged(window.device.frame(), 3))
    start = surface_of(window.device).target_named("start").rect
    click(window, (110 + 3 * start.x - 1, 10 + 3 * start.y))
    click(window, (50, 250))
    assert screen(window.device) == "title"
    click(window, (110 + 3 * start.x, 10 + 3 * start.y))
    assert screen(window.device) != "title"


def test_a_window_smaller_than_the_lcd_shows_what_it_can():
    window = opened(look="grey")
    window.window.window.size = (90, 40)
    turn(window)
    assert np.array_equal(greens(window), 255 - 85 * window.device.frame()[:40, :90])


@pytest.mark.parametrize("rotate", [0, 90])
def test_a_window_keeps_its_case_unless_it_is_squat(rotate):
    window = opened(scale=4, rotate=rotate)
    assert "dial" in window.picture.layout.plan.parts
    window.window.window.size = (500, 700) if rotate else (700, 500)
    turn(window)
    assert window.picture.layout.scale == 3


def test_full_screen_and_back():
    window = opened(scale=1)
    press(window, pygame.K_F11)
    assert window.picture.size == pygame.display.get_desktop_sizes()[0]
    press(window, pygame.K_RETURN, mod=pygame.KMOD_LALT)
    assert (window.picture.size, screen(window.device)) == ((220, 316), "title")


def test_a_finger_and_its_made_up_mouse_are_one_action():
    window = opened()
    (x, y), (width, height) = centre_of(window, "menu"), window.picture.size
    for finger, mouse in (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN), (pygame.FINGERUP, pygame.MOUSEBUTTONUP):
        post(window, finger, x=x / width, y=y / height, finger_id=0, touch_id=1)
        post(window, mouse, pos=(x, y), button=1, touch=True)
    assert screen(window.device) == "menu"


def test_keys_play_when_an_input_method_hides_their_meaning():
    window = opened()
    press(window, pygame.K_UNKNOWN, pygame.KSCAN_TAB)
    assert screen(window.device) == "menu"
    press(window, pygame.K_UNKNOWN, pygame.KSCAN_ESCAPE)
    mode = window.device.report().mode
    press(window, pygame.K_UNKNOWN, pygame.KSCAN_DOWN)
    assert window.device.report().mode != mode
    press(window, pygame.K_UNKNOWN, pygame.KSCAN_RETURN)
    assert screen(window.device) != "title"


@pytest.mark.parametrize(
    ("key", "scancode", "char"),
    [
        (pygame.K_a, pygame.KSCAN_Q, "a"),  # AZERTY
        (pygame.K_AMPERSAND, pygame.KSCAN_1, "1"),
        (pygame.K_COMMA, pygame.KSCAN_M, None),
        (ord("л"), pygame.KSCAN_K, "k"),
        (pygame.K_KP0, pygame.KSCAN_KP_0, "0"),
        (pygame.K_BACKSPACE, pygame.KSCAN_BACKSPACE, "\b"),
    ],
)
def test_characters_on_other_layouts(key, scancode, char):
    window = opened()
    press(window, key, scancode, pygame.KMOD_NUM)
    assert window.device.report().last_char == char


def test_shortcuts_function_keys_and_the_wheel():
    window = opened()
    press(window, pygame.K_a, mod=pygame.KMOD_LCTRL)
    assert screen(window.device) == "launcher"
    press(window, pygame.K_F3)
    press(window, pygame.K_F4, mod=pygame.KMOD_LALT)
    assert screen(window.device) == "preferences"
    post(window, pygame.MOUSEWHEEL, y=-1)
    assert window.device.appearance.contrast == 124
    press(window, pygame.K_F5)
    assert window.device.asleep


@pytest.mark.parametrize(("arrows", "names"), [(0, ["Aあ"]), (2, [])])
def test_enter_finishes_a_name_unless_the_mark_was_moved(arrows, names):
    window, done = opened(), []
    open_rom(window.device).system.open(NameDialog(open_rom(window.device).system, "Name", "", done.append))
    machine_of(window.device).front.focus = "name-field"
    press(window, pygame.K_a, pygame.KSCAN_A)
    post(window, pygame.TEXTINPUT, text="Aあ")
    for _ in range(arrows):
        press(window, pygame.K_LEFT)
    press(window, pygame.K_RETURN)
    assert done == names


def test_losing_the_focus_lets_go_without_acting():
    window = opened()
    post(window, pygame.MOUSEBUTTONDOWN, pos=centre_of(window, "start"), button=1)
    for scancode, key in enumerate((pygame.K_F5, pygame.K_RETURN)):
        post(window, pygame.KEYDOWN, key=key, scancode=scancode, mod=0)
    post(window, pygame.WINDOWFOCUSLOST)
    window.device.advance(200)
    device = window.device
    assert (screen(device), device.held, surface_of(device).pressed, device.asleep) == (
        "title",
        set(),
        None,
        False,
    )
    assert not device.appearance.backlight


def test_a_screenshot_overwrites_nothing_and_says_where_it_went(tmp_path, caplog):
    caplog.set_level("INFO")
    (tmp_path / "Pictures").mkdir()
    (tmp_path / "Pictures/handheld-001.png").write_text("mine")
    window = opened()
    before = greens(window)
    press(window, pygame.K_F12)
    press(window, pygame.K_F12)
    assert (tmp_path / "Pictures/handheld-001.png").read_text() == "mine"
    with Image.open(tmp_path / "Pictures/handheld-003.png") as shot:
        assert np.array_equal(np.asarray(shot)[:, :, 1], before)
    assert str(Path("Pictures/handheld-003.png")) in caplog.text
    assert not np.array_equal(greens(window), before)


def test_a_screenshot_that_cannot_be_saved_is_only_reported(tmp_path, monkeypatch, caplog):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path / "gone"))
    window = opened()
    press(window, pygame.K_F12)
    assert window.running
    assert "can't be saved" in caplog.text


@pytest.mark.parametrize("kiosk", [False, True])
def test_only_a_kiosk_has_no_pointer_and_no_way_out(tmp_path, kiosk):
    window = opened(kiosk=kiosk)
    assert pygame.mouse.get_visible() != kiosk
    press(window, pygame.K_F12)
    assert any(tmp_path.glob("*.png")) != kiosk
    size = window.picture.size
    press(window, pygame.K_F11)
    assert (window.picture.size == size) == kiosk
    for leave in lambda: post(window, pygame.QUIT), lambda: press(window, pygame.K_q, mod=pygame.KMOD_LCTRL):
        window.running = True
        leave()
        assert window.running == kiosk


def test_an_idle_window_draws_nothing(monkeypatch):
    window = opened()
    frames = window.device.frames_drawn
    monkeypatch.setattr(window, "show", lambda rects: pytest.fail("it drew"))
    window.device.advance(6000)
    post(window, pygame.MOUSEMOTION, pos=(100, 100))
    assert window.device.frames_drawn == frames


def test_a_gamepad_plugged_in_late_plays_and_can_be_pulled_out():
    sdl = library.sdl()
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    window = opened()
    index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    turn(window)

    def push(button):
        for state in 1, 0:
            sdl.SDL_JoystickSetVirtualButton(pad, button, state)
            turn(window)
        settle(window.device)

    push(pygame.CONTROLLER_BUTTON_START)
    assert screen(window.device) == "menu"
    for _ in range(6):
        press(window, pygame.K_F11)
    push(pygame.CONTROLLER_BUTTON_B)
    push(pygame.CONTROLLER_BUTTON_A)
    assert screen(window.device) == "table"
    sdl.SDL_JoystickSetVirtualAxis(pad, 0, -30_000)
    turn(window)
    assert window.device.held == {Key.LEFT}
    sdl.SDL_JoystickDetachVirtual(index)
    turn(window)
    assert window.device.held == set()


def test_with_no_desktop_and_no_evdev_sdls_fingers_are_calibrated_and_play(monkeypatch):
    monkeypatch.setattr("handheld.hosts.linux.bare.find_spec", lambda name: None)
    monkeypatch.setattr("pygame._sdl2.touch.get_num_devices", lambda: 1)
    settings = Settings(rom="koikoi", lang="en", seed=1)
    window = KmsdrmWindow(live_device(settings), settings)
    window.calibrate()
    layout, (width, height) = window.picture.layout, window.picture.size
    for x, y in *(layout.pixels(Rect(*at, 1, 1)).centre for at in TARGETS), centre_of(window, "start"):
        for kind in pygame.FINGERDOWN, pygame.FINGERUP:
            post(window, kind, x=y / height, y=1 - x / width, finger_id=7, touch_id=1)
    assert screen(window.device) == "table"


def at_table():
    window = opened()
    press(window, pygame.K_RETURN, pygame.KSCAN_RETURN)
    settle(window.device)
    return window


def post_together(window, *events):
    for kind, fields in events:
        pygame.event.post(pygame.event.Event(kind, **fields))
    turn(window)


ENTER = {"key": pygame.K_RETURN, "scancode": pygame.KSCAN_RETURN, "mod": 0}


@pytest.mark.parametrize("mod", [0, pygame.KMOD_NUM | pygame.KMOD_LSHIFT])
def test_with_num_lock_off_the_pads_arrows_move_the_mark(mod):
    window = at_table()
    first = window.device.report().focus
    press(window, pygame.K_KP6, pygame.KSCAN_KP_6, mod)
    assert window.device.report().focus != first
    for name in "4", "5", "1":
        press(window, getattr(pygame, f"K_KP{name}"), getattr(pygame, f"KSCAN_KP_{name}"), mod)
    assert (window.device.report().focus, moves_made(window.device)) == (first, moves_made(at_table().device))


def test_a_release_that_comes_with_the_loss_of_focus_does_not_act():
    window = at_table()
    before, card = (
        moves_made(window.device),
        {"pos": centre_of(window, window.device.report().focus), "button": 1},
    )
    for down, up, fields in (
        (pygame.KEYDOWN, pygame.KEYUP, ENTER),
        (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, card),
    ):
        post(window, pygame.WINDOWFOCUSGAINED)
        time.sleep(0.11)
        post(window, down, **fields)
        assert surface_of(window.device).pressed
        post_together(window, (up, fields), (pygame.WINDOWFOCUSLOST, {}))
    assert moves_made(window.device) == before


def test_a_key_that_was_pressed_in_another_window_does_not_act():
    window = at_table()
    before = moves_made(window.device)
    post(window, pygame.WINDOWFOCUSLOST)
    post_together(window, (pygame.WINDOWFOCUSGAINED, {}), (pygame.KEYDOWN, ENTER))
    post(window, pygame.KEYUP, **ENTER)
    assert moves_made(window.device) == before


def test_alt_enter_is_only_full_screen_even_if_alt_is_let_go_first():
    window = opened(scale=1)
    post(window, pygame.KEYDOWN, **ENTER | {"mod": pygame.KMOD_LALT})
    post(window, pygame.KEYUP, key=pygame.K_LALT, scancode=pygame.KSCAN_LALT, mod=0)
    # The window is given the focus anew as it changes, and SDL then reports the held key again.
    post_together(window, (pygame.KEYUP, ENTER), (pygame.WINDOWFOCUSLOST, {}))
    post_together(window, (pygame.WINDOWFOCUSGAINED, {}), (pygame.KEYDOWN, ENTER))
    post(window, pygame.KEYUP, **ENTER)
    assert (window.picture.size, screen(window.device)) == (pygame.display.get_desktop_sizes()[0], "title")


def test_losing_the_focus_on_the_cases_power_button_does_not_sleep():
    window = opened()
    post(window, pygame.MOUSEBUTTONDOWN, pos=centre_of(window, "power"), button=1)
    post(window, pygame.WINDOWFOCUSLOST)
    assert (window.device.asleep, window.device.held) == (False, set())


@pytest.mark.parametrize(("events", "amount", "contrast"), [(4, -1.0, 124), (40, -0.1, 116), (4, -9.0, 124)])
def test_a_swipe_on_a_trackpad_makes_a_small_change(events, amount, contrast):
    window = opened()
    for _ in range(events):
        post(window, pygame.MOUSEWHEEL, y=int(amount), precise_y=amount)
        window.device.advance(1)
    assert window.device.appearance.contrast == contrast


def test_it_reopens_at_its_place_and_size_unless_that_monitor_has_gone(tmp_path, monkeypatch):
    monitors = [Rect(0, 0, 1024, 768), Rect(1024, 0, 1920, 1080)]
    monkeypatch.setattr("handheld.hosts.sdl.frame.work_areas", lambda: monitors)

    def left_at(placement=None):
        window = opened(data_dir=str(tmp_path))
        if placement:
            window.device.save(PLACEMENT, placement)
        seen = window.window.window.position, window.window.window.size
        window.device.close()
        return seen

    left_at(Placement(1500, 60, 700, 900))
    assert left_at() == ((1500, 60), (700, 900))
    monitors.pop()
    (x, _), size = left_at()
    assert (x < 1024, size) == (True, (700, 768))


def test_on_a_scaled_display_the_picture_has_real_pixels_and_clicks_land(monkeypatch):
    monkeypatch.setattr("handheld.hosts.sdl.frame.Frame.density", 2)
    monkeypatch.setattr("handheld.hosts.sdl.frame.work_areas", lambda: [Rect(0, 0, 1280, 720)])
    window = opened()
    assert window.window.window.size == (440, 632)
    click(window, [at // 2 for at in centre_of(window, "start")])
    assert screen(window.device) == "table"


@pytest.mark.parametrize(("platform", "mod"), [("linux", pygame.KMOD_LCTRL), ("darwin", pygame.KMOD_LGUI)])
def test_shortcuts_follow_the_platform_and_every_f_key_has_another_way(monkeypatch, platform, mod):
    window = opened(scale=1)
    monkeypatch.setattr("handheld.hosts.sdl.keys.sys", SimpleNamespace(platform=platform))
    press(window, pygame.K_AMPERSAND, pygame.KSCAN_3, mod)
    assert screen(window.device) == "preferences"
    press(window, pygame.K_0, pygame.KSCAN_0, mod)
    assert window.window.is_full_screen
    press(window, pygame.K_1, pygame.KSCAN_1, mod)
    # A Mac hides the program on Cmd+H.
    press(window, pygame.K_h, pygame.KSCAN_H, mod)
    assert screen(window.device) == ("title" if platform == "darwin" else "alert")
    press(window, pygame.K_q, pygame.KSCAN_Q, mod)
    assert not window.running


def naming(**settings):
    window = opened(**settings)
    system, names = open_rom(window.device).system, []
    system.open(NameDialog(system, "Name", "", names.append))
    turn(window)
    return window, names


def test_a_name_can_be_pasted_and_a_held_backspace_repeats():
    window, names = naming()
    pygame.scrap.put_text(" Ann\r\nLee\n")
    press(window, pygame.K_v, pygame.KSCAN_V, pygame.KMOD_LCTRL)
    post(window, pygame.KEYDOWN, key=pygame.K_BACKSPACE, scancode=pygame.KSCAN_BACKSPACE, mod=0)
    window.device.advance(window.keypad.due_in())
    window.keypad.repeat()
    post(window, pygame.KEYUP, key=pygame.K_BACKSPACE, scancode=pygame.KSCAN_BACKSPACE, mod=0)
    press(window, pygame.K_RETURN)
    assert (names, window.keypad.due_in()) == (["Ann L"], None)


def test_keys_can_be_remapped_and_a_bound_letter_is_still_a_letter_in_a_name():
    keys = {"J": "App2", "esc": "none", "Page Up": "menu"}
    window, names = naming(keys=keys)
    press(window, pygame.K_ESCAPE)
    press(window, pygame.K_j, pygame.KSCAN_J)
    post(window, pygame.TEXTINPUT, text="j")
    press(window, pygame.K_RETURN)
    press(window, pygame.K_j, pygame.KSCAN_J)
    press(window, pygame.K_PAGEUP)
    assert (names, window.device.report()[:2]) == (["j"], ("kabu", "menu"))


def test_gamepad_buttons_can_be_remapped():
    window = opened(gamepad={"b": "select", "7": "app3"})
    for button, shown in ("b", "table"), ("7", "preferences"):
        window.keypad.button_down("pad", button)
        window.keypad.release("pad")
        assert screen(window.device) == shown


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"keys": {"f13": "up"}}, "keys has no 'f13'"),
        ({"gamepad": {"a": "jump"}}, "gamepad.a can't be 'jump'"),
    ],
)
def test_a_wrong_binding_is_named(values, cause):
    with pytest.raises(UserError, match=cause):
        load_settings(None, values)


def test_with_no_console_an_error_is_shown_in_a_box_and_a_quit_is_quiet(monkeypatch, tmp_path):
    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda title, message, **_: boxes.append(message))
    monkeypatch.setattr(Window, "run", Window.refresh)
    monkeypatch.setattr("sys.stdout", None)
    monkeypatch.setattr("sys.argv", ["handheld-gui", "--data-dir", str(tmp_path)])
    assert (gui.main(), boxes) == (0, [])
    monkeypatch.setattr("sys.argv", ["handheld-gui", "--scale", "99"])
    assert (gui.main(), boxes) == (1, ["scale can't be 99: expected int <= 16"])


def test_the_desktop_supplies_the_battery_and_where_there_is_no_lang_the_language(monkeypatch, tmp_path):
    for name in "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pygame.system.get_pref_locales", lambda: [{"language": "fr"}, {"language": "ja"}])
    monkeypatch.setattr(
        "pygame.system.get_power_state", lambda: SimpleNamespace(battery_percent=40, on_battery=True)
    )
    desktop._battery.cache_clear()
    settings = Settings(data_dir=str(tmp_path))
    with opened_window(settings, setup := settings.setup()) as window:
        assert (window.device.report().language, setup.battery()) == ("ja", (40, False))
    desktop._battery.cache_clear()
