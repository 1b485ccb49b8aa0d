import copy
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from roms.hanafuda.chance import Chance
from roms.hanafuda.deck import DECK, cards_in, month, month_counts
from roms.koikoi.engine import (
    CLASSIC,
    FORMATS,
    MODERN,
    Game,
    IllegalMove,
    Options,
    Result,
    Round,
    Standing,
    deal_cards,
)
from roms.koikoi.engine.formats import NAMED_YAKU
from roms.koikoi.engine.progress import progress
from roms.koikoi.engine.records import record_of, round_of
from tests.koikoi.positions import deal_with

seeds = st.integers(0, 2**32 - 1)
options = st.builds(Options, st.booleans(), st.booleans(), st.booleans())
formats = st.sampled_from(list(FORMATS))


def all_cards(round):
    waiting = [] if round.card is None else [round.card]
    laid_out = [card for mask in (round.field, *round.piles) for card in cards_in(mask)]
    return sorted([*round.hands[0], *round.hands[1], *laid_out, *round.deal.stock[round.drawn :], *waiting])


def played_out(game, seed):
    chance = random.Random(seed)
    while not game.standing.over:
        round = game.next_round()
        while not round.result:
            round.play(chance.choice(round.legal_moves()))
    return game


@given(formats, seeds, options)
def test_every_round_ends_with_no_card_lost_or_doubled(format, seed, options):
    round, chance = Game(format, seed, options).next_round(), random.Random(seed)
    while not round.result:
        round.play(chance.choice(round.legal_moves()))
        assert all_cards(round) == list(DECK)
        assert len(round.moves) <= 4 * 2 * round.rules.hand_size
    assert round_of(record_of(round)).result == round.result


@given(formats, seeds)
def test_an_illegal_move_changes_nothing(format, seed):
    round, chance = Game(format, seed).next_round(), random.Random(seed)
    moves = [
        "koikoi",
        "stop",
        "play 48",
        "play -1",
        "",
        *(f"{verb} {c}" for verb in ("play", "take") for c in DECK),
    ]
    while True:
        before = {name: copy.copy(value) for name, value in vars(round).items() if name != "scorer"}
        before["hands"] = copy.deepcopy(round.hands)
        with pytest.raises(IllegalMove):
            round.play(chance.choice([move for move in moves if move not in round.legal_moves()]))
        assert all(getattr(round, name) == value for name, value in before.items())
        if round.result:
            break
        round.play(chance.choice(round.legal_moves()))


@given(formats, seeds, options)
def test_a_yaku_that_is_made_was_always_shown_as_within_reach(format, seed, options):
    game, chance = Game(format, seed, options), random.Random(seed)
    round, always = game.next_round(), [{yaku.name for yaku in game.rules.yaku} for _ in range(2)]
    while not round.result:
        always = [names & progress(game.view(0), seat).keys() for seat, names in enumerate(always)]
        round.play("koikoi" if round.phase == "offer" else chance.choice(round.legal_moves()))
    assert all(round.yaku(seat).keys() <= always[seat] for seat in (0, 1))


@given(seeds)
def test_no_classic_hand_keeps_three_of_a_month(seed):
    deal = deal_cards(CLASSIC, Chance(seed))
    counts = [month_counts(hand) for hand in deal.hands]
    assert any(4 in hand for hand in counts) or not any(3 in hand for hand in counts)
    assert all(month(exchange.gave) != month(exchange.got) for exchange in deal.exchanges)


def test_the_shuffle_is_even():
    chance = Chance(7)
    orders = Counter(tuple(chance.shuffled(range(4))) for _ in range(24_000))
    # 49.7 is the chi-squared value that 23 degrees of freedom pass one time in a thousand.
    assert len(orders) == 24
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 49.7


def test_the_fourth_pine_from_the_stock_takes_the_stack():
    round = Round(CLASSIC, deal_with(hand=[4], field=[0, 1, 2, 8, 12, 16, 20, 24], stock=[3]))
    round.play("play 4")
    assert (cards_in(round.piles[0]), round.seat, round.phase) == ([0, 1, 2, 3], 1, "play")
    assert all_cards(round) == list(DECK)


def test_a_yaku_from_the_last_card_wins_with_no_question():
    endings = 0
    for seed in range(100):
        round = Game("five", seed).next_round()
        while not round.result:
            assert round.hands[round.seat] or round.phase == "take"
            round.play(round.legal_moves()[0])
        if round.steps and round.steps[-1].kind == "stop":
            assert "stop" not in round.moves
            assert (round.result.winner, round.hands[round.seat]) == (round.seat, [])
            endings += 1
    assert endings > 20


def test_koikoi_in_one_modern_round_does_not_double_the_next():
    game = Game("modern-3", 1)
    first = game.next_round(deal_with(MODERN, hand=[8], field=[10, 34, 0, 4, 12, 16, 20, 24], stock=[32]))
    first.play("play 8")
    first.play("koikoi")
    while not first.result:
        first.play(first.legal_moves()[-1])
    second = game.next_round(
        deal_with(MODERN, com=[8], field=[10, 34, 0, 4, 12, 16, 20, 24], stock=[32], dealer=1)
    )
    second.play("play 8")
    second.play("stop")
    assert second.result == Result(1, 5, {"hanami": 5})


@given(formats, seeds)
def test_games_end_and_the_winner_deals_next(format, seed):
    game = played_out(Game(format, seed), seed)
    first, second = game.spins[-1]
    assert game.rounds[0].deal.dealer == (month(second) < month(first))
    assert all(month(a) == month(b) for a, b in game.spins[:-1])
    for before, after in zip(game.rounds, game.rounds[1:], strict=False):
        unwon = before.deal.dealer ^ (format == "yaku")
        assert after.deal.dealer == (unwon if before.result.winner is None else before.result.winner)
        assert (after.condition.required in NAMED_YAKU) == (format == "yaku")
    if game.format.start:
        assert sum(game.standing.totals) == 60
    with pytest.raises(IllegalMove):
        game.next_round()


@pytest.mark.parametrize(
    ("format", "totals", "wins", "played", "over", "winner"),
    [
        ("five", (9, 3), (3, 1), 4, False, None),
        ("five", (9, 9), (3, 2), 5, True, None),
        ("five", (3, 9), (3, 2), 5, True, 1),
        ("200", (199, 150), (20, 20), 40, False, None),
        ("200", (200, 199), (20, 20), 40, True, 0),
        ("tug", (59, 1), (8, 2), 10, True, None),
        ("tug", (60, 0), (8, 2), 10, True, 0),
        ("yaku", (5, 80), (5, 4), 12, True, 0),
        ("study", (31, 29), (4, 4), 8, True, 0),
        ("study", (-2, 62), (0, 2), 2, True, 1),
    ],
)
def test_when_a_game_is_over(format, totals, wins, played, over, winner):
    standing = Standing(FORMATS[format], totals, wins, played)
    assert (standing.over, standing.winner) == (over, winner)


def test_the_least_sum_grows_with_the_total():
    totals = (0, 29, 30, 59, 60, 89, 90, 119, 120, 149, 150, 199)
    assert [FORMATS["200"].minimum(total) for total in totals] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 10, 10]
