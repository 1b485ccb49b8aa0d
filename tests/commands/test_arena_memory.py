import tracemalloc
from random import Random

from handheld.arena.figures import SetResult
from handheld.cli import main
from handheld.commands import arena


def test_the_arena_keeps_nothing_for_each_match(monkeypatch):
    def play_sets(plan, sets, jobs):
        random = Random(0)
        for _ in range(sets):
            yield SetResult(2, 1, 1, 0, 10, [random.random() / 10 for _ in range(10)])

    def peak(matches):
        tracemalloc.start()
        assert main(["arena", "koikoi", "random", "random", "--matches", str(matches)]) == 0
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    monkeypatch.setattr(arena, "play_sets", play_sets)
    peak(2)  # imports the game
    assert peak(4000) < peak(400) + 100_000
