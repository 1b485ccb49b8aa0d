import random

import pytest

from tests.driver import Driver
from tools.monkey.commands import random_command
from tools.monkey.run import run_monkey


def test_a_short_run_of_the_monkey_finds_nothing(tmp_path):
    seen = run_monkey(tmp_path, events=6000, seed=1)
    assert {place.split()[0] for place in seen} == {"koikoi", "kabu", "launcher", "preferences"}
    assert {place.split()[-1] for place in seen} == {"en", "ja"}


@pytest.mark.parametrize("seed", range(3))
def test_looking_at_the_screen_changes_nothing(seed):
    watched, unwatched, chance = Driver(seed=seed), Driver(seed=seed), random.Random(seed)
    for _ in range(500):
        command = random_command(watched, chance)
        watched.run(command)
        unwatched.run(command)
    assert watched.state() == unwatched.state()


def test_a_held_arrow_stops_at_the_last_page_whether_or_not_frames_are_drawn():
    watched, unwatched = (Driver().command("c").do("pen 148 154") for _ in range(2))
    assert watched.do("wait 1;" * 200).state() == unwatched.do("wait 200").state()
