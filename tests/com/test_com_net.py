"""The value net, the stakes that it plays for, and the worlds that the search samples."""

from random import Random

import numpy as np
import pytest

from roms.hanafuda.deck import MOON
from roms.koikoi.com.endings import CERTAIN, ENDINGS, ending_of
from roms.koikoi.com.knowledge import moments, odds_under, seat_of
from roms.koikoi.com.net import SIGNAL_LIMIT, WEIGHTS, trained_net
from roms.koikoi.com.odds import Odds
from roms.koikoi.com.prospects import prospects
from roms.koikoi.com.reading import likely_held
from roms.koikoi.com.search import Search
from roms.koikoi.com.stakes import SURE, UNIT, stakes
from roms.koikoi.com.worlds import sample_worlds
from roms.koikoi.engine import FORMATS, RULE_SETS, Condition, House, Result, Round, Standing
from roms.koikoi.engine.view import view_of
from tests.com.played import decisions
from tests.koikoi.positions import deal_with
from tools.train_com.casino import draw_setting
from tools.train_com.lessons import Notebook
from tools.train_com.selfplay import Rounds


def test_the_weights_are_small():
    assert WEIGHTS.stat().st_size < 1_000_000


def test_no_sum_can_leave_the_whole_numbers_of_float32():
    with np.load(WEIGHTS) as file:
        for name in ("slots", "stakes", "terms"):  # Their inputs have either sign.
            most = SIGNAL_LIMIT if name == "slots" else SIGNAL_LIMIT // 2
            assert np.abs(file[name].astype(int)).sum(axis=-2).max() * most <= 1 << 24
        for weights in (file[f"weights{layer}"].astype(int) for layer in (1, 2, 3)):
            one_sided = max(np.maximum(side, 0).sum(axis=0).max() for side in (weights, -weights))
            assert one_sided * SIGNAL_LIMIT <= 1 << 24


@pytest.mark.parametrize(("format", "checksum"), [("200", 452386), ("study", -185972)])
def test_every_machine_finds_the_same_values_to_the_last_bit(format, checksum):
    views = [game.view() for game in decisions(format, 1, rounds=1)]
    assert sum(Search(view).look_ahead(7).chances[0] @ ENDINGS for view in views) == checksum


@pytest.mark.parametrize(("game", "in_house"), [("five", False), ("study", False), ("modern-6", True)])
def test_the_net_foresees_how_self_play_ends(game, in_house):
    net, notebook, random = trained_net(), Notebook(), np.random.default_rng(1)
    setting = draw_setting(game, in_house, 256, net, random)
    points = Rounds(setting, net, notebook, random).points
    odds = Odds(net, setting.rules).usual(setting.condition)
    assert odds @ np.sign(ENDINGS) / CERTAIN == pytest.approx(np.sign(points).mean(), abs=0.18)
    assert odds @ np.abs(ENDINGS) / CERTAIN == pytest.approx(np.abs(points).mean(), rel=0.2)
    lessons = notebook.shuffled(random)
    assert np.allclose(lessons.chances.sum(axis=1), 1, atol=0.001)
    twins = np.flatnonzero(np.diff(lessons.twin) == 0)
    assert len(twins) > len(lessons.twin) // 4
    assert (lessons.stakes[twins] == lessons.stakes[twins + 1]).all()


@pytest.mark.parametrize(("rules", "size"), [("classic", 6.98), ("study", 6.23), ("modern", 12.52)])
def test_rounds_are_expected_to_be_as_large_as_they_are(rules, size):
    """`size` is the root mean square of 30,000 first rounds of self-play."""
    often = odds_under(RULE_SETS[rules]).usual(Condition())
    assert np.sqrt(often @ ENDINGS**2 / CERTAIN) == pytest.approx(size, rel=0.06)


def test_self_play_depends_only_on_its_seed():
    def lessons(seed):
        notebook, random = Notebook(), np.random.default_rng(seed)
        Rounds(draw_setting("five", True, 16, trained_net(), random), trained_net(), notebook, random)
        return notebook.shuffled(random).chances

    assert np.array_equal(lessons(1), lessons(1))
    assert not np.array_equal(lessons(1), lessons(2))


def worth(format, totals, played, points):
    odds = Odds(trained_net(), RULE_SETS[FORMATS[format].rules])
    after = prospects(Standing(FORMATS[format], totals, played=played), 0, odds)
    return stakes(after[:, None], odds.usual(Condition()))[0, ending_of(np.array(points))]


@pytest.mark.parametrize("format", FORMATS)
def test_more_points_are_worth_more(format):
    start = FORMATS[format].start
    for totals, played in (((start, start), 0), ((start + 9, max(start - 9, 0)), 2)):
        assert (np.diff(worth(format, totals, played, ENDINGS)) > 0).all()


@pytest.mark.parametrize(
    ("format", "totals", "played", "enough"),
    [("five", (10, 15), 4, 6), ("study", (27, 33), 7, 4), ("tug", (52, 8), 9, 8), ("200", (193, 199), 40, 7)],
)
def test_the_point_that_wins_the_game_is_worth_most(format, totals, played, enough):
    short, just, spare = worth(format, totals, played, [enough - 1, enough, enough + 1])
    assert just - short > UNIT // 2 > 10 * (spare - just)


class FixedOdds:
    def __init__(self, odds):
        self.usual = lambda condition: odds * 1000
        self.at_stakes = lambda rows: np.tile(odds, (len(rows), 1))


@pytest.mark.parametrize(
    ("format", "totals"),
    [
        (FORMATS["five"], (3, 9)),
        (FORMATS["five"].in_house(House(dealer="alternate", rounds=3)), (3, 9)),
        (FORMATS["tug"], (42, 18)),
        (FORMATS["study"], (22, 38)),
        (FORMATS["200"], (150, 165)),
        (FORMATS["yaku"], (0, 0)),
    ],
)
def test_the_prospects_are_those_of_games_played_out(format, totals):
    endings, often = [-12, -3, 0, 2, 9], [1, 3, 2, 4, 2]
    odds = np.zeros_like(ENDINGS)
    odds[ending_of(np.array(endings))] = often
    start, chance, winners = Standing(format, totals, (1, 2)), Random(1), []
    for _ in range(2500):
        standing, dealer = start, 0
        while not standing.over:
            (won,) = chance.choices(endings, often)
            standing = standing.after(Result(dealer ^ (won < 0) if won else None, abs(won), {}))
            passes = format.alternates or won < 0 or (won == 0 and format.name == "yaku")
            dealer ^= passes
        winners.append(standing.winner)
    stated = prospects(start, 0, FixedOdds(odds)) @ odds / odds.sum() / SURE
    assert stated == pytest.approx([winners.count(seat) / len(winners) for seat in (0, 1)], abs=0.03)


def test_sampled_worlds_are_possible_fair_and_heed_the_odds():
    unseen, size = np.arange(24), 2400
    worlds = sample_worlds(unseen, 6, np.repeat((20, 250, 100), (4, 4, 16)), size, Random(1))
    held = worlds.their_hand[:, None] >> unseen & 1
    draws = unseen[worlds.stock]
    assert (held.sum(axis=1) == 6).all()
    assert not held[np.arange(size), draws].any()
    assert (draws[0] != draws[1]).all()
    shares = held.mean(axis=0)
    assert shares[:4].max() < 0.1 < 0.2 < shares[8:].min() <= shares[8:].max() < 0.3 < 0.4 < shares[4:8].min()
    for drawn in draws:
        assert np.bincount(drawn) == pytest.approx(size * (1 - shares) / 18, rel=0.2)


def test_whoever_leaves_the_moon_lying_holds_no_pampas():
    deal = deal_with(
        hand=(2, 6, 10, 14, 18, 22, 26, 38, 42, 46), com=(15,), field=(MOON, 13), stock=(47,), dealer=1
    )
    round = Round(RULE_SETS["classic"], deal)
    round.play("play 15")
    while round.seat == 1:
        round.play(round.legal_moves()[0])
    view = view_of(round, Standing(FORMATS["five"], (0, 0)), 0)
    unseen = Search(view).unseen
    likely = likely_held(view, moments(view), seat_of(view, 1), unseen, Random(1))
    assert likely[unseen // 4 == MOON // 4].max() < likely.max() / 4
