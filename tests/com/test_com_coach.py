from collections import Counter

import pytest

from roms.hanafuda.deck import BOAR, BUTTERFLIES, CRANE, CUP, CURTAIN, DEER, MOON, PHOENIX
from roms.koikoi.com import choose
from roms.koikoi.com.coach import advise
from roms.koikoi.com.position import placings, standing_on_stopping
from roms.koikoi.engine.rules import readings
from tests.com.played import ALL_OPTIONS, decisions, view_with


def is_true(advice, view, round):
    if advice.reason == "only":
        return len(view.legal) == 1
    if view.phase == "offer":
        wins = standing_on_stopping(view).winner == view.seat
        return advice.reason == ("play-on" if advice.move == "koikoi" else "wins-game" if wins else "bank")
    ways = [way for way in placings(view) if way.move == advice.move]
    if advice.yaku is None:
        return advice.reason in (("captures",) if ways[0].taken else ("safe", "keeps"))
    mine, theirs = view.piles[view.seat], view.piles[1 - view.seat]
    forms = [yaku for table in readings(view.rules) for yaku in table if yaku.name == advice.yaku]

    def held(pile):
        return advice.yaku in round.scorer.yaku(pile, view.seat, view.calls[view.seat])

    def open_to(rival):
        return any((yaku.cards & ~rival).bit_count() >= yaku.need for yaku in forms)

    def counts(cards):
        return any(yaku.cards & cards for yaku in forms)

    return any(
        {
            "completes": held(mine | way.won) and not held(mine),
            "builds": counts(way.won) and open_to(theirs) and not held(mine | way.won),
            "blocks": counts(way.taken) and counts(theirs) and open_to(mine) and not open_to(mine | way.won),
        }[advice.reason]
        for way in ways
    )


def test_the_hint_is_masters_move_and_its_reason_is_true():
    reasons = Counter()
    for seed, format in enumerate(("five", "200", "tug", "yaku", "modern-3", "study")):
        for game in decisions(format, seed, ALL_OPTIONS[seed], rounds=1):
            view = game.view()
            advice = advise(view, seed)
            assert advice.move == choose("master", view, seed)
            assert is_true(advice, view, game.round), (advice, view)
            assert (advice.pays_percent in range(101)) == (view.phase == "offer")
            reasons[advice.reason] += 1
    assert reasons.keys() >= {"completes", "builds", "blocks", "captures", "safe", "keeps", "play-on", "bank"}


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ({"field": (DEER,), "mine": (BOAR, 26, BUTTERFLIES, 22)}, ("play 38", "completes", "inoshikacho")),
        ({"field": (DEER,), "mine": (BOAR, 26)}, ("play 38", "builds", "inoshikacho")),
        ({"field": (DEER,), "theirs": (BOAR, 26, BUTTERFLIES, 22)}, ("play 38", "blocks", "inoshikacho")),
    ],
)
def test_the_yaku_is_named(cards, expected):
    advice = advise(view_with(hand=(14, 18, 38, 43), **cards), 0)
    assert (advice.move, advice.reason, advice.yaku) == expected


def test_the_odds_follow_the_position():
    hanami = (CURTAIN, 10, CUP, 34)
    # The last pampas cards are the moon and the hand card that takes it.
    sure = view_with(hand=(0, 4, 12, 16, 30), field=(MOON,), mine=(*hanami, 29, 31), offer=True)
    threat = (1, 2, 5, 6, 21, 22, 37, 38, CRANE, 3, PHOENIX, 45, 13, 14, 18, 19)
    grim = view_with(hand=(26,), field=(9, MOON), mine=hanami, theirs=threat, offer=True)
    assert advise(sure, 0).pays_percent > 85
    assert advise(grim, 0).pays_percent < 25


def test_a_stop_that_wins_the_game_says_so():
    view = view_with(hand=(0, 4), field=(), mine=(CURTAIN, 10, CUP, 34), offer=True, played=4, totals=(5, 6))
    assert (advise(view, 0).move, advise(view, 0).reason) == ("stop", "wins-game")
