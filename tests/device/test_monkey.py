from tools.monkey import run_monkey


def test_a_short_run_of_the_monkey_finds_nothing(tmp_path):
    seen = run_monkey(tmp_path, events=6000, seed=1)
    assert {place.split()[0] for place in seen} == {"koikoi", "kabu", "launcher", "preferences"}
    assert {place.split()[-1] for place in seen} == {"en", "ja"}
