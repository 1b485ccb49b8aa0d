import json
from datetime import datetime, time, timedelta

import pytest

from handheld.cli import main
from handheld.hardware.battery import Battery
from handheld.hosts.settings import Settings
from tests.driver import Driver


def launcher(**setup):
    return Driver(**setup).do("tap soft-applications")


@pytest.mark.parametrize(
    ("now", "english", "japanese"),
    [(time(0, 5), "12:05 am", "0:05"), (time(12), "12:00 pm", "12:00"), (time(23, 59), "11:59 pm", "23:59")],
)
def test_the_clock_and_the_player_show(now, english, japanese):
    assert {english, "Player 1"} <= set(launcher(time_of_day=lambda: now).state()["text"])
    assert {japanese, "プレイヤー1"} <= set(launcher(time_of_day=lambda: now, language="ja").state()["text"])


def test_an_idle_launcher_draws_only_as_the_minute_turns():
    now = datetime(1999, 3, 14, 9, 59, 30)
    driver = Driver(time_of_day=lambda: now.time()).do("key app3; tap auto-off; tap auto-off-2; key app4")
    device, drawn = driver.device, []
    for second in range(1, 111):
        before, now = device.frames_drawn, now + timedelta(seconds=1)
        driver.do("wait 100")
        assert not device.busy
        if device.frames_drawn > before:
            drawn.append((second, driver.state()["text"][0]))
    assert drawn == [(30, "10:00 am"), (90, "10:01 am")]
    assert driver.do("wait 1000").screen == "asleep"
    assert device.due_in() is None


@pytest.mark.parametrize(
    ("battery", "told"),
    [
        (None, "100% On mains power Player"),
        (Battery(5, on_mains=True), " 5% On mains power Player"),
        (Battery(60, on_mains=False), " 60% Player"),
        (Battery(10, on_mains=False), " 10% Battery low Player"),
        (Battery(104, on_mains=False), " 100% Player"),
    ],
)
def test_the_battery_shows(battery, told):
    assert told in launcher(battery=lambda: battery).words


def test_the_gauge_follows_the_charge():
    frames = [launcher(battery=lambda n=n: Battery(n, on_mains=True)).device.frame() for n in (0, 1, 50, 100)]
    inks = [int(frame.sum()) for frame in frames]
    assert inks == sorted(set(inks))


def test_a_script_sets_the_time_and_the_battery(tmp_path, capsys):
    (script := tmp_path / "script").write_text("tap soft-applications\nstate\n")
    for options, shown in (
        ([], ["10:08 am", "100%"]),
        (["--time", "21:30", "--battery", "0"], ["9:30 pm", "0%"]),
    ):
        assert main(["script", str(script), "--lang", "en", *options]) == 0
        assert json.loads(capsys.readouterr().out)["text"][:2] == shown


@pytest.mark.parametrize("option", ["--time=24:00", "--time=noon", "--battery=101", "--battery=-1"])
def test_a_script_refuses_what_no_clock_or_battery_shows(option, capsys):
    with pytest.raises(SystemExit):
        main(["script", "-", option])
    assert "is not a" in capsys.readouterr().err


def test_a_person_gets_the_real_time():
    clock = Settings().setup().time_of_day
    before, told, after = datetime.now().time(), clock(), datetime.now().time()
    assert before <= told <= after or after < before
