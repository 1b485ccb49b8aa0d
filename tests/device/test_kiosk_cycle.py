from datetime import date, time

import pytest

from handheld.system.setup import Hours, KioskSetup
from handheld.system.storage.visits import Day, visits
from roms.koikoi.ui.table import Table
from tests.driver import Driver

KIOSK = KioskSetup(idle_seconds=30, warning_seconds=10)


def screens_seen(driver, seconds):
    seen = []
    for _ in range(seconds):
        if (place := (driver.do("wait 100").state()["rom"], driver.screen)) not in seen[-1:]:
            seen.append(place)
    return seen


def test_idling_warns_then_resets_what_the_visitor_changed(tmp_path, language):
    operator = Driver(data_dir=tmp_path).do("tap level; tap level-novice; tap start; settle")
    operator.device.close()
    left = {path: path.read_bytes() for path in tmp_path.rglob("*.json")}
    driver = Driver(data_dir=tmp_path, kiosk=KIOSK, language=language)
    fresh = driver.state()
    assert driver.rom.session.settings.level == "novice"
    driver.do("tap language; key down; tap start; settle; dial -4; key power; wait 3000")
    assert driver.screen == "alert"
    assert driver.do("tap 5 148").screen == "table"
    assert driver.rom.session.playing.engine.round.hands[0].__len__() == 10
    after = driver.do("wait 4000").state()
    assert all(
        after[key] == fresh[key] for key in ("screen", "mode", "contrast", "language", "backlight", "crc32")
    )
    counts = b'{"version":1,"data":{"1999-03-14":{"visitors":1,"games":0}}}\n'
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.json")} == left | {
        tmp_path / "visits.json": counts
    }


def test_the_attract_loop_shows_both_games_in_silence_until_touched():
    driver = Driver(kiosk=KIOSK)
    seen = screens_seen(driver, 400)
    assert seen[:4] == [("koikoi", "title"), ("koikoi", "demo"), ("koikoi", "title"), ("kabu", "demo")]
    assert driver.state()["tones"] == 0
    while driver.screen != "demo":
        driver.do("wait 100")
    assert (driver.do("tap 10 150").state()["rom"], driver.screen) == ("koikoi", "title")
    assert screens_seen(driver, 25) == [("koikoi", "title")]


def test_the_demo_is_in_the_menu_and_leaves_no_trace(tmp_path, language):
    driver = Driver(data_dir=tmp_path, language=language).do("tap start; settle")
    before, saved = driver.state()["crc32"], {path: path.read_bytes() for path in tmp_path.rglob("*.json")}
    driver.command("d").do("wait 600").looks_like("demo")
    while driver.screen == "demo":
        driver.do("wait 50")
    assert driver.state()["crc32"] == before
    assert driver.command("d").do("wait 300; tap 5 148").state()["crc32"] == before
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.json")} == saved


def test_a_visitor_can_not_erase_darken_or_reach_preferences(language):
    driver = Driver(kiosk=KioskSetup(), seed=3, language=language).do("key power; key app3")
    assert (driver.device.asleep, driver.state()["rom"], driver.screen) == (False, "koikoi", "alert")
    assert "rom-preferences" not in driver.do("key app4").targets
    assert "preferences" not in driver.do("key menu").targets
    driver.do("key app1; tap level; tap level-novice; tap start").tap_until("high-scores")
    assert "erase" not in driver.targets
    assert len(driver.do("wait 11000").rom.session.scores()["five"]) == 1


def test_a_visitors_sound_follows_the_operators_volume():
    driver = Driver(kiosk=KIOSK, volume="off").command("o").do("tap sound-on; tap ok; tap start; settle")
    assert driver.state()["tones"] == 0


@pytest.mark.parametrize(("method", "screen"), [("on_key", "table"), ("draw", "title")])
def test_an_error_in_a_rom_is_logged_and_the_rom_restarts(method, screen, monkeypatch, caplog):
    driver = Driver(kiosk=KIOSK).do("tap start; settle")
    monkeypatch.setattr(Table, method, lambda *args: 1 / 0)
    assert (driver.do("key up").state()["rom"], driver.screen) == ("koikoi", screen)
    assert "ZeroDivisionError" in caplog.text


def finished_game(driver):
    return driver.do("tap level; tap level-novice; tap start").tap_until("game-over").do("tap ok")


@pytest.mark.parametrize(("names", "kept"), [("initials", "ANN"), ("full", "Ann-Marie")])
def test_a_visitors_name_is_limited_to_initials_unless_the_operator_allows_more(names, kept, language):
    driver = finished_game(Driver(kiosk=KioskSetup(names=names), seed=3, language=language))
    if names == "initials":
        driver.looks_like("initials")
    assert f" {kept} " in driver.do("type Ann-Marie; tap ok").words


def test_with_names_off_none_is_asked_for():
    driver = finished_game(Driver(kiosk=KioskSetup(names="off"), seed=3))
    assert (driver.screen, "Guest" in driver.words) == ("high-scores", True)


def test_visitors_and_finished_games_are_counted_once_by_day(tmp_path):
    today = [date(2027, 1, 2)]
    driver = finished_game(Driver(data_dir=tmp_path, kiosk=KIOSK, seed=3, today=lambda: today[0]))
    driver = driver.restarted().do("key app2; key app1; wait 4900")
    # The touch that only ends a demo is no visit.
    assert driver.screen == "demo"
    driver.do("tap 80 80; wait 5000")
    today[0] = date(2027, 1, 3)
    driver.do("key app1; key app2; tap start").tap_until(
        "game-over", prefixes=("ok", "stand", "col", "cut", "top")
    )
    driver.restarted().do("key app2; tap ok; key app1; key app2")
    assert visits(driver.restarted().machine.storage) == {
        date(2027, 1, 2): Day(1, 1),
        date(2027, 1, 3): Day(1, 1),
    }


@pytest.mark.parametrize("attract", [False, True])
def test_night_waits_for_the_visitor_and_ends_by_itself(attract):
    now = [time(21, 59)]
    kiosk = KioskSetup(30, 10, attract, night=Hours(time(22), time(7)))
    driver = Driver(kiosk=kiosk, time_of_day=lambda: now[0]).do("wait 6000")
    assert not driver.device.asleep
    now[0] = time(22, 0)
    assert driver.do("wait 500").device.asleep
    assert driver.do("tap 10 150").state()["screen"] == "title"
    now[0] = time(6, 59)
    assert not driver.do("tap start; wait 3900").device.asleep
    assert driver.do("wait 100").device.asleep
    now[0] = time(7, 0)
    assert (driver.do("wait 500").state()["screen"], driver.do("wait 900").screen == "demo") == (
        "title",
        attract,
    )


def test_a_visitor_gets_no_warning_about_the_disk_but_the_operator_does(tmp_path, caplog):
    (tmp_path / "file").touch()
    driver = Driver(kiosk=KIOSK, data_dir=tmp_path / "file" / "data")
    assert (driver.screen, "NOT SAVED" in driver.words) == ("title", True)
    assert "nothing can be saved" in caplog.text
