"""Touch screens, keys and gamepads, from event streams in the kernel's layout."""

import random
from datetime import datetime

import pytest

from handheld.errors import UserError
from handheld.graphics.rect import Rect
from handheld.hardware.keys import Key
from handheld.hosts.touch.calibration import TARGETS
from tests.hosts.helpers import centre_of, settle
from tests.hosts.plugs import GAMEPAD, GPIO_KEYS, KEYBOARD, MULTI_TOUCH, RESISTIVE, InputRig, Plug, e
from tools.support.inside import open_rom, surface_of

WIRINGS = {
    "straight": lambda x, y: (x, y),
    "swapped": lambda x, y: (y, x),
    "swapped and inverted": lambda x, y: (4095 - y, x),
    "inverted, with margins": lambda x, y: (3900 - x * 7 // 8, 3800 - y * 7 // 8),
}


def lcd_point(rig, x, y):
    picture = rig.panel.picture
    return picture.display_point(*picture.layout.pixels(Rect(x, y, 1, 1)).centre)


def calibrate(rig, plug, wiring, targets=TARGETS):
    for target in targets:
        rig.touch(plug, *wiring(*rig.raw(lcd_point(rig, *target))))
        rig.lift(plug)


def pen_downs(rig, monkeypatch):
    points = []
    monkeypatch.setattr(rig.device, "pen_down", lambda *point: points.append(point))
    return points


def finger(slot, tracking_id, place=()):
    codes = (e.ABS_MT_SLOT, e.ABS_MT_TRACKING_ID, e.ABS_MT_POSITION_X, e.ABS_MT_POSITION_Y)
    return [(e.EV_ABS, *pair) for pair in zip(codes, (slot, tracking_id, *place), strict=False)]


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("wiring", WIRINGS.values(), ids=WIRINGS)
def test_after_calibration_each_corner_hits_its_own_corner(tmp_path, monkeypatch, wiring, rotate):
    plug = Plug(tmp_path, "ADS7846 Touchscreen", RESISTIVE)
    settings = {"data_dir": str(tmp_path / "data"), "skin": "screen", "kiosk": True}
    with InputRig(tmp_path, rotate=90, **settings) as rig:
        calibrate(rig, plug, wiring)
    # It is remembered, and holds for any rotation.
    with InputRig(tmp_path, rotate=rotate, **settings) as rig:
        points, corners = pen_downs(rig, monkeypatch), [(0, 0), (159, 0), (0, 159), (159, 159)]
        border = [(10, 10), (470, 310)]
        for point in [lcd_point(rig, *corner) for corner in corners] + border:
            rig.touch(plug, *wiring(*rig.raw(point)))
            rig.lift(plug)
        assert points == corners


@pytest.mark.parametrize("taps", [[(80, 80)] * 4, [*TARGETS[:3], (60, 120)]], ids=["one spot", "a slip"])
def test_taps_that_disagree_start_calibration_again(tmp_path, taps):
    plug = Plug(tmp_path, "touch", RESISTIVE)
    with InputRig(tmp_path) as rig:
        rig.panel.calibrate()
        calibrate(rig, plug, WIRINGS["straight"], taps)
        assert rig.panel.frame() is not rig.device.frame()
        calibrate(rig, plug, WIRINGS["straight"])
        assert rig.panel.frame() is rig.device.frame()


def test_calibration_needs_a_touch_screen_and_does_not_wait_for_ever(tmp_path):
    with InputRig(tmp_path) as rig:
        with pytest.raises(UserError, match="no touch screen"):
            rig.panel.calibrate()
        Plug(tmp_path, "touch", RESISTIVE)
        rig.panel.take_input()
        rig.panel.calibrate()
        rig.device.advance(6000)
        rig.panel.refresh()
        assert rig.panel.frame() is rig.device.frame()


def test_a_kiosk_asks_to_calibrate_a_new_screen_until_that_is_done(tmp_path, caplog):
    keys = Plug(tmp_path, "keys", GPIO_KEYS)
    with InputRig(tmp_path, kiosk=True) as rig:
        plug = Plug(tmp_path, "ADS7846", RESISTIVE)
        rig.panel.take_input()
        assert rig.panel.overlay
        assert "ADS7846 is not calibrated" in caplog.text
        rig.key(keys, e.KEY_ENTER)
        assert (rig.panel.overlay, rig.screen) == (None, "title")
        rig.tap(plug, "start")
        assert (bool(rig.panel.overlay), rig.screen) == (True, "title")
        calibrate(rig, plug, WIRINGS["straight"])
        rig.tap(plug, "start")
        assert rig.screen == "table"


@pytest.mark.parametrize("geometry", ["160x160x16", "480x320x16"])
def test_a_game_by_touch_alone(tmp_path, geometry):
    plug, chance = Plug(tmp_path, "touch", RESISTIVE), random.Random(1)
    with InputRig(tmp_path, geometry, kiosk=True) as rig:
        calibrate(rig, plug, WIRINGS["straight"])
        while rig.screen != "game-over":
            names = [target.name for target in surface_of(rig.device).targets if target.action]
            rig.tap(
                plug,
                chance.choice([n for n in names if n.startswith(("start", "hand", "field", "stop", "ok"))]),
            )
            settle(rig.device)
        assert open_rom(rig.device).session.playing.engine.standing.played == 5


@pytest.mark.parametrize(("capabilities", "select"), [(GPIO_KEYS, e.KEY_ENTER), (GAMEPAD, e.BTN_A)])
def test_a_game_by_buttons_alone(tmp_path, capabilities, select):
    plug = Plug(tmp_path, "buttons", capabilities)
    with InputRig(tmp_path, kiosk=True) as rig:
        for _ in range(500):
            rig.key(plug, select)
            settle(rig.device)
            if rig.screen == "game-over":
                break
        assert open_rom(rig.device).session.playing.engine.standing.over


def test_graffiti_and_buttons_at_the_side(tmp_path):
    plug = Plug(tmp_path, "touch", RESISTIVE)
    with InputRig(tmp_path) as rig:
        box = rig.panel.picture.layout.part("writing")
        for x, y in (15, 70), (22, 40), (30, 10), (38, 40), (45, 70):
            rig.touch(plug, *rig.raw((box.x + x, box.y + y)))
        rig.lift(plug)
        assert rig.device.report().last_char == "a"
        rig.tap(plug, "applications")
        assert rig.screen == "launcher"
        rig.tap(plug, "app1")
        assert rig.screen == "title"


def test_only_the_first_finger_counts(tmp_path, monkeypatch):
    plug = Plug(tmp_path, "Goodix Capacitive TouchScreen", MULTI_TOUCH, [e.INPUT_PROP_DIRECT])
    with InputRig(tmp_path) as rig:
        start, home = (rig.raw(centre_of(rig.panel, name)) for name in ("start", "applications"))
        rig.send(plug, *finger(0, 1, start), (e.EV_KEY, e.BTN_TOUCH, 1))
        rig.send(plug, *finger(1, 2, home))
        # The kernel's made-up single touch jumps to the finger that is left.
        rig.send(plug, *finger(0, -1), (e.EV_ABS, e.ABS_X, home[0]), (e.EV_ABS, e.ABS_Y, home[1]))
        rig.send(plug, *finger(1, -1), (e.EV_KEY, e.BTN_TOUCH, 0))
        settle(rig.device)
        assert rig.screen == "table"


@pytest.mark.parametrize("loss", ["restart", "overflow"])
def test_a_touch_in_line_with_one_that_was_never_heard_lands_where_it_is(tmp_path, monkeypatch, loss):
    plug = Plug(tmp_path, "touch", MULTI_TOUCH)
    unheard = [finger(1, 1, (2000, 1000)), finger(1, -1)]
    for report in unheard if loss == "restart" else ():
        plug.emit(*report)
    with InputRig(tmp_path, "160x160x16") as rig:
        points = pen_downs(rig, monkeypatch)
        if loss == "overflow":
            plug.emit((e.EV_SYN, e.SYN_DROPPED, 0), *unheard[0])
            rig.send(plug, *unheard[1])
        rig.send(plug, *finger(1, 2, (2000, 3000)))
        assert points == [(78, 117)]


@pytest.mark.parametrize("is_there_first", [False, True])
def test_a_drop_of_water_gives_way_and_never_acts(tmp_path, is_there_first):
    plug = Plug(tmp_path, "touch", MULTI_TOUCH)
    if is_there_first:
        plug.emit(*finger(0, 1, (4000, 20)))
    with InputRig(tmp_path) as rig:
        x, y = rig.raw(centre_of(rig.panel, "applications"))
        rig.send(plug, *finger(0, 1, (x, y)))
        rig.device.advance(60)
        rig.send(plug, *finger(0, 1, (x + 9, y - 9)))
        rig.send(plug, *finger(1, 2, rig.raw(centre_of(rig.panel, "start"))))
        rig.send(plug, *finger(1, -1))
        rig.send(plug, *finger(0, -1))
        assert rig.screen == "table"


def test_a_contact_that_rests_for_long_is_let_go_and_logged(tmp_path, caplog):
    plug = Plug(tmp_path, "touch", RESISTIVE)
    with InputRig(tmp_path) as rig:
        rig.touch(plug, *rig.raw(centre_of(rig.panel, "start")))
        rig.device.advance(1000)
        rig.panel.take_input()
        rig.lift(plug)
        assert rig.screen == "title"
        assert "resting on touch" in caplog.text


def test_multi_touch_with_no_slots(tmp_path):
    plug = Plug(tmp_path, "old", {e.EV_KEY: [e.BTN_TOUCH], e.EV_ABS: MULTI_TOUCH[e.EV_ABS][-2:]})
    with InputRig(tmp_path) as rig:
        end = (e.EV_SYN, e.SYN_MT_REPORT, 0)
        first, second = (
            finger(0, 0, rig.raw(centre_of(rig.panel, name)))[2:] for name in ("applications", "start")
        )
        rig.send(plug, *first, end, *second, end, (e.EV_KEY, e.BTN_TOUCH, 1))
        rig.send(plug, *second, end, *first, end)
        assert rig.device.soft_button == "applications"
        rig.send(plug, *second, end)
        assert rig.screen == "launcher"


@pytest.mark.parametrize("loss", ["unplugged", "overflow"])
def test_a_lost_touch_does_not_act_and_the_next_one_does(tmp_path, loss):
    plug = Plug(tmp_path, "touch", RESISTIVE)
    with InputRig(tmp_path) as rig:
        rig.touch(plug, *rig.raw(centre_of(rig.panel, "start")))
        assert surface_of(rig.device).pressed == "start"
        if loss == "overflow":
            rig.send(plug, (e.EV_SYN, e.SYN_DROPPED, 0), (e.EV_KEY, e.BTN_TOUCH, 0))
        else:
            plug.pull_out()
            rig.panel.take_input()
            plug = Plug(tmp_path, "touch", RESISTIVE)
            rig.panel.take_input()
        assert (rig.screen, surface_of(rig.device).pressed) == ("title", None)
        rig.tap(plug, "start")
        assert rig.screen != "title"


def test_keyboard(tmp_path):
    plug = Plug(tmp_path, "keyboard", KEYBOARD)
    with InputRig(tmp_path) as rig:
        rig.send(plug, (e.EV_KEY, e.KEY_LEFTSHIFT, 1))
        rig.key(plug, e.KEY_X)
        assert rig.device.report().last_char == "X"
        rig.send(plug, (e.EV_KEY, e.KEY_LEFTSHIFT, 0), (e.EV_KEY, e.KEY_LEFTCTRL, 1))
        rig.key(plug, e.KEY_A)
        assert rig.screen == "launcher"
        rig.send(plug, (e.EV_KEY, e.KEY_TAB, 1))
        rig.send(plug, (e.EV_KEY, e.KEY_TAB, 2))
        assert rig.screen == "menu"
        rig.key(plug, e.KEY_Q)
        assert not rig.panel.running


def test_a_visitor_cannot_quit(tmp_path):
    plug = Plug(tmp_path, "keyboard", KEYBOARD)
    with InputRig(tmp_path, kiosk=True) as rig:
        rig.send(plug, (e.EV_KEY, e.KEY_LEFTCTRL, 1))
        rig.key(plug, e.KEY_Q)
        assert rig.panel.running
        assert plug.grabbed


@pytest.mark.parametrize("kiosk", [False, True])
def test_only_a_kiosk_holds_the_keyboards_that_it_does_not_use(tmp_path, kiosk):
    Plug(tmp_path, "touch", GAMEPAD)
    keyboard = Plug(tmp_path, "keyboard", KEYBOARD)
    its_power_key = Plug(tmp_path, "System Control", {e.EV_KEY: [e.KEY_POWER]}, bus=e.BUS_USB)
    operators = Plug(tmp_path, "pwr_button", {e.EV_KEY: [e.KEY_POWER]})
    with InputRig(tmp_path, kiosk=kiosk, input=("touch",)) as rig:
        assert [plug.grabbed for plug in (keyboard, its_power_key, operators)] == [kiosk, kiosk, False]
        keyboard.emit((e.EV_KEY, e.KEY_TAB, 1))
        rig.panel.take_input()
        assert rig.screen == "title"


def test_the_operator_is_told_once_of_an_input_that_matches_nothing(tmp_path, caplog):
    Plug(tmp_path, "button@11", {e.EV_KEY: [e.KEY_LEFT]})
    with InputRig(tmp_path, input=("ADS7846", "button@")) as rig:
        rig.panel.take_input()
    assert [record.message[:45] for record in caplog.records] == [
        "no usable device matches the input 'ADS7846';"
    ]


def test_the_number_pad_is_arrows_until_num_lock_is_on(tmp_path):
    plug = Plug(tmp_path, "keyboard", KEYBOARD)
    with InputRig(tmp_path) as rig:
        rig.send(plug, (e.EV_KEY, e.KEY_KP4, 1))
        assert (rig.device.held, rig.device.report().last_char) == ({Key.LEFT}, None)
        rig.key(plug, e.KEY_NUMLOCK)
        rig.key(plug, e.KEY_KP6)
        assert (rig.device.report().last_char, plug.state[e.EV_LED, e.LED_NUML]) == ("6", 1)


def test_at_night_the_panel_is_black_and_a_touch_anywhere_only_wakes_it(tmp_path):
    plug = Plug(tmp_path, "touch", RESISTIVE)
    hour = datetime.now().hour
    night = f"{(hour - 1) % 24}:00-{(hour + 2) % 24}:00"
    with InputRig(tmp_path, kiosk=True, night=night) as rig:
        calibrate(rig, plug, WIRINGS["straight"])
        by_day = rig.picture()
        for place in [centre_of(rig.panel, name) for name in ("start", "app2")] + [(479, 319)]:
            rig.device.advance(9000)
            rig.panel.refresh()
            assert not rig.picture().any()
            rig.touch(plug, *rig.raw(place))
            rig.lift(plug)
            assert (rig.picture() == by_day).all()


def test_a_stick_holds_its_arrow_until_it_is_near_the_middle(tmp_path):
    plug = Plug(tmp_path, "pad", GAMEPAD)
    with InputRig(tmp_path) as rig:
        for code, value, held in [
            (e.ABS_X, 150, set()),
            (e.ABS_X, 255, {Key.RIGHT}),
            (e.ABS_X, 190, {Key.RIGHT}),
            (e.ABS_X, 0, {Key.LEFT}),
            (e.ABS_X, 128, set()),
            (e.ABS_Y, 0, {Key.UP}),
            (e.ABS_Y, 120, set()),
            (e.ABS_Y, 0, {Key.UP}),
            (e.ABS_HAT0X, 1, {Key.UP, Key.RIGHT}),
        ]:
            rig.send(plug, (e.EV_ABS, code, value))
            assert rig.device.held == held
        plug.pull_out()
        rig.panel.take_input()
        assert rig.device.held == set()


def test_devices_are_chosen_by_what_they_can_do_or_by_name_or_path(tmp_path):
    plugs = [
        Plug(tmp_path, "ADS7846 Touchscreen", RESISTIVE),
        Plug(tmp_path, "gpio-keys", GPIO_KEYS),
        Plug(tmp_path, "USB Keyboard", KEYBOARD),
        Plug(tmp_path, "Touchpad", MULTI_TOUCH, [e.INPUT_PROP_POINTER]),
        Plug(tmp_path, "Power Button", {e.EV_KEY: [e.KEY_POWER]}),
        Plug(tmp_path, "Accelerometer", {e.EV_ABS: RESISTIVE[e.EV_ABS]}),
        Plug(tmp_path, "Locked", KEYBOARD, forbidden=True),
    ]
    with InputRig(tmp_path, input=("ads7846", str(plugs[1].path))):
        assert [plug for plug in plugs if plug.grabbed] == plugs[:2]
    with InputRig(tmp_path):
        assert [plug for plug in plugs if plug.grabbed] == plugs[:3]
