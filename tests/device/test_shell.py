"""Buttons, menus, sleep and the system's own screens."""

import pytest

from handheld.graffiti.strokes import COMMAND
from handheld.system.storage.preferences import locale_language
from tests.driver import Driver


def test_the_systems_screens(language):
    driver = Driver(rom="launcher", language=language).looks_like("launcher").do("tap rom-graffiti")
    driver.looks_like("graffiti").do("key down; key down; key app3").looks_like("preferences")
    driver.do("tap players; tap new; type Ann; tap keyboard").looks_like("keyboard").do("tap ok; tap ok")
    driver.looks_like("players").do("tap erase").looks_like("alert")
    for page in "buttons", "keys":
        driver.do(f"key menu; tap {page}" + "; key down" * 6)
        assert "scroll-down" not in driver.targets


@pytest.mark.parametrize("rom", ["koikoi", "kabu", "launcher", "preferences"])
def test_no_button_is_dead(rom):
    for name in "applications", "menu", "calculator", "find", "abc", "123":
        driver = Driver(rom=rom)
        before = driver.state()
        after = driver.do(f"tap soft-{name}").state()
        assert after["crc32"] != before["crc32"] or (rom, name) == ("launcher", "applications")
    for menu in Driver(rom=rom).device._controls.commands.menus():
        for item in menu.items:
            driver = Driver(rom=rom)
            before = (
                driver.machine.forms[:],
                driver.machine.preferences.now,
                dict(driver.machine.storage.files._contents),
            )
            driver.do(f"key menu; tap {menu.name}; tap {item.name}")
            after = (
                driver.machine.forms,
                driver.machine.preferences.now,
                driver.machine.storage.files._contents,
            )
            assert after != before, item.name


@pytest.mark.parametrize("rom", ["koikoi", "kabu"])
def test_no_two_menu_items_share_a_shortcut(rom):
    letters = [
        item.shortcut
        for menu in Driver(rom=rom).device._controls.commands.menus()
        for item in menu.items
        if item.shortcut
    ]
    assert len(letters) == len(set(letters))


def test_the_four_application_buttons():
    driver = Driver()
    opened = [driver.do(f"key app{number}").state()["rom"] for number in (2, 3, 4, 1)]
    assert opened == ["kabu", "preferences", "launcher", "koikoi"]


def test_a_button_acts_only_if_the_pen_lifts_inside():
    driver = Driver()
    idle = driver.state()["crc32"]
    assert driver.do("pen 10 150").state()["crc32"] != idle
    assert driver.do("pen 80 60").state()["crc32"] == idle
    assert driver.do("lift").screen == "title"
    assert driver.do("pen 10 150; pen 80 60; pen 12 150; lift").screen == "table"


def test_five_keys_reach_every_menu():
    driver = Driver().do("key menu; key left; key select; key right; key select")
    assert driver.state()["rom"] == "preferences"
    assert driver.do("key right; key right; key select; key right; key select").state()["language"] == "ja"
    assert driver.do("key select; key back").screen == "preferences"


def test_the_command_stroke_runs_a_shortcut_until_it_times_out():
    assert Driver().command("t").screen == "high-scores"
    driver = Driver().write(COMMAND).do("wait 240").write("t")
    assert (driver.screen, driver.state()["last_char"]) == ("title", "t")


def test_every_letter_and_digit_can_be_written():
    driver = Driver(rom="launcher")
    for char in "abcdefghijklmnopqrstuvwxyz0123456789 \b\n":
        assert driver.write(char).state()["last_char"] == char


def test_power_sleeps_and_a_long_press_lights():
    driver = Driver().do("tap start; wait 30")
    spinning = driver.state()["crc32"]
    assert driver.do("key power; wait 5000").state()["screen"] == "asleep"
    assert not driver.device.frame().any()
    assert driver.device.due_in() is None
    assert driver.do("key power").state()["crc32"] == spinning
    state = driver.do("press power; wait 100; release power").state()
    assert (state["screen"], state["backlight"]) == ("table", True)


def test_auto_off_and_the_tap_that_wakes_does_nothing_else():
    driver = Driver().do("wait 100000")
    assert not driver.device.asleep
    driver.do("key app3; tap auto-off; tap auto-off-2; key app1; wait 11999")
    assert not driver.device.asleep
    assert driver.do("wait 1").device.asleep
    assert driver.do("tap 10 150").state()["screen"] == "title"


def test_an_idle_device_draws_nothing():
    driver = Driver().do("tap start; settle")
    drawn = driver.device.frames_drawn
    assert driver.device.due_in() is None
    assert driver.do("wait 100000").device.frames_drawn == drawn


def test_the_dial_and_the_buttons_stop_at_the_ends():
    driver = Driver(rom="preferences")
    assert driver.do("dial 1; tap darker").state()["contrast"] == 168
    assert [driver.do(f"dial {notches}").state()["contrast"] for notches in (8, -8)] == [255, 0]


@pytest.mark.parametrize(("name", "expected"), [("ja_JP.UTF-8", "ja"), ("en_GB.UTF-8", "en"), ("C", "en")])
def test_the_locale_picks_the_language(name, expected, monkeypatch):
    monkeypatch.setenv("LC_ALL", name)
    assert locale_language() == expected
    assert Driver(language=None).state()["language"] == expected


def test_players_have_their_own_games_and_can_be_renamed_and_erased(tmp_path):
    driver = Driver(data_dir=tmp_path).do("tap start; settle; key app3; tap players")
    for name in "Ann", "Bo", "Cy", "Di":
        driver.do(f"tap new; type {name}; tap ok")
    assert driver.do("tap new").screen == "alert"
    assert driver.do("key app1").screen == "title"
    driver.do("key app3; tap players; tap rename; type {0}%s; tap ok")
    driver = driver.restarted()
    assert driver.system.player_name() == "{0}%s"
    assert "{0}%s" in driver.do("tap players; tap erase").words
    assert driver.do("tap ok; key app1; settle").screen == "table"
    driver.do("key app3; tap players; tap erase; tap ok")
    assert driver.machine.players.numbers(2) == [2, 3, 4]
    assert not (tmp_path / "player-1").exists()


def test_a_name_takes_only_what_can_be_shown():
    driver = Driver(rom="preferences").do("tap players; tap rename; type ŵ😀花子WWWWWWWWWW; tap ok")
    assert driver.system.player_name() == "花子WWWWWW"[: len(driver.system.player_name())]
    assert 4 < len(driver.system.player_name()) < 10


@pytest.mark.parametrize("press", ["tap 20 151", "key select"])
def test_a_double_press_does_not_answer_the_screen_that_it_opened(press):
    driver = Driver(rom="preferences", live=True).do("wait 50; key left; key left; key back")
    assert driver.do(f"{press}; wait 10; {press}").screen == "players"
    assert driver.do(f"wait 15; {press}").screen == "preferences"


def test_select_cancels_a_question_about_erasing():
    driver = Driver(rom="preferences").do("tap players; tap new; type Ann; tap ok; tap erase; key select")
    assert (driver.screen, driver.system.player_name()) == ("players", "Ann")


def test_a_held_key_does_not_repeat_on_the_next_screen():
    assert Driver().do("press down; tap start; wait 300; release down").state()["contrast"] == 128
