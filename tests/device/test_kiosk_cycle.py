import pytest

from handheld.system.setup import KioskSetup
from roms.koikoi.ui.table import Table
from tests.driver import Driver

KIOSK = KioskSetup(idle_seconds=30, warning_seconds=10)


def screens_seen(driver, seconds):
    seen = []
    for _ in range(seconds):
        if (place := (driver.do("wait 100").system.rom_name, driver.screen)) not in seen[-1:]:
            seen.append(place)
    return seen


def test_idling_warns_then_resets_what_the_visitor_changed(tmp_path, language):
    operator = Driver(data_dir=tmp_path).do("tap level; tap level-novice; tap start; settle")
    operator.device.close()
    left = {path: path.read_bytes() for path in tmp_path.rglob("*.json")}
    driver = Driver(data_dir=tmp_path, kiosk=KIOSK, language=language)
    fresh = driver.state()
    assert driver.system.rom.session.settings.level == "novice"
    driver.do("tap language; key down; tap start; settle; dial -4; key power; wait 3000")
    assert driver.screen == "alert"
    assert driver.do("tap 5 148").screen == "table"
    assert driver.system.rom.session.sitting.game.round.hands[0].__len__() == 10
    after = driver.do("wait 4000").state()
    assert all(
        after[key] == fresh[key] for key in ("screen", "mode", "contrast", "language", "backlight", "crc32")
    )
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.json")} == left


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
    assert (driver.device.asleep, driver.system.rom_name, driver.screen) == (False, "koikoi", "alert")
    assert "rom-preferences" not in driver.do("key app4").targets
    assert "preferences" not in driver.do("key menu").targets
    driver.do("key app1; tap level; tap level-novice; tap start").tap_until("high-scores")
    assert "erase" not in driver.targets
    assert len(driver.do("wait 11000").system.rom.session.scores()["five"]) == 1


def test_a_visitors_sound_follows_the_operators_volume():
    driver = Driver(kiosk=KIOSK, volume="off").command("o").do("tap sound-on; tap ok; tap start; settle")
    assert driver.state()["tones"] == 0


@pytest.mark.parametrize(("method", "screen"), [("on_key", "table"), ("draw", "title")])
def test_an_error_in_a_rom_is_logged_and_the_rom_restarts(method, screen, monkeypatch, caplog):
    driver = Driver(kiosk=KIOSK).do("tap start; settle")
    monkeypatch.setattr(Table, method, lambda *args: 1 / 0)
    assert (driver.do("key up").state()["rom"], driver.screen) == ("koikoi", screen)
    assert "ZeroDivisionError" in caplog.text
