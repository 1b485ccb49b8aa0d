"""The value net, the stakes that it plays for, and the worlds that the search samples."""

from random import Random

import numpy as np
import pytest

from roms.koikoi.com.clues import PASSED, THROWN
from roms.koikoi.com.net import SIGNAL_LIMIT, WEIGHTS, trained_net
from roms.koikoi.com.outlook import CERTAIN
from roms.koikoi.com.search import Search
from roms.koikoi.com.stakes import ENDINGS, UNIT, ending_of, stakes
from roms.koikoi.com.worlds import sample_worlds
from roms.koikoi.engine import FORMATS, RULE_SETS, Standing
from tests.com.played import decisions
from tools.train_com.selfplay import Casino, Rounds


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size < 1_000_000


def test_no_sum_can_leave_the_whole_numbers_of_float32():
    first, *later = (weights.astype(np.int64) for weights, _, _ in trained_net().layers)
    assert np.abs(first).sum(axis=0).max() * (SIGNAL_LIMIT // 2) <= 1 << 24
    for weights in later:
        one_sided = max(np.maximum(side, 0).sum(axis=0).max() for side in (weights, -weights))
        assert one_sided * SIGNAL_LIMIT <= 1 << 24


@pytest.mark.parametrize(("format", "checksum"), [("200", 850973147), ("study", 227353780)])
def test_every_machine_finds_the_same_values_to_the_last_bit(format, checksum):
    values = [Search(game.view()).look_ahead(7).max() for game in decisions(format, 1, rounds=1)]
    assert sum(values) == checksum


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_net_foresees_how_self_play_ends(name):
    net, first_answers = trained_net(), []

    def watched(features):
        chances = net(features)
        assert np.abs(chances.sum(axis=1) - CERTAIN).max() < len(ENDINGS)
        first_answers.append(chances.copy())
        return chances

    casino = Casino(RULE_SETS[name], np.random.default_rng(1), deals=100, scores=20)
    rounds = Rounds(casino.setting(300), (watched, net), casino.random, whim=0)
    # The dealer's second question is about the end of its first turn, in which few rounds offer a choice.
    foreseen = first_answers[1] @ np.sign(ENDINGS) / CERTAIN
    assert foreseen.mean() == pytest.approx(np.sign(rounds.points).mean(), abs=0.15)
    lessons = rounds.lessons()
    assert all(np.allclose(lesson.chances.sum(axis=1), 1, atol=0.001) for lesson in lessons)


def worth(format, totals, played, points, seat=0, dealer=0):
    entry = FORMATS[format]
    odds = trained_net().odds[entry.rules]
    return stakes(Standing(entry, totals, played=played), seat, dealer, odds)[ending_of(np.array(points))]


@pytest.mark.parametrize("format", FORMATS)
def test_more_points_are_worth_more_and_cost_the_opponent_the_same(format):
    start = FORMATS[format].start
    for totals, played in (((start, start), 0), ((start + 9, max(start - 9, 0)), 2)):
        mine = worth(format, totals, played, ENDINGS)
        assert (np.diff(mine) > 0).all()
        assert (mine == -worth(format, totals, played, -ENDINGS, seat=1)).all()


@pytest.mark.parametrize(
    ("format", "totals", "played", "enough"),
    [("five", (10, 15), 4, 6), ("study", (27, 33), 7, 4), ("tug", (52, 8), 9, 8), ("200", (193, 199), 40, 7)],
)
def test_the_point_that_wins_the_game_is_worth_most(format, totals, played, enough):
    short, just, spare = worth(format, totals, played, [enough - 1, enough, enough + 1])
    assert just - short > UNIT // 2 > 10 * (spare - just)


def test_sampled_worlds_are_possible_fair_and_heed_the_clues():
    unseen, size = np.arange(24), 2400
    worlds = sample_worlds(unseen, 6, PASSED | THROWN << 4, size, Random(1))
    held = worlds.their_hand[:, None] >> unseen & 1
    draws = np.stack((unseen[worlds.my_draw], worlds.their_draw))
    assert (held.sum(axis=1) == 6).all()
    assert not held[np.arange(size), draws].any()
    assert (draws[0] != draws[1]).all()
    shares = held.mean(axis=0)
    assert shares[:4].max() < 0.1 < 0.2 < shares[8:].min() <= shares[8:].max() < 0.3 < 0.4 < shares[4:8].min()
    for drawn in draws:
        assert np.bincount(drawn) == pytest.approx(size * (1 - shares) / 18, rel=0.2)
