"""The odds of a choice, counted over every order in which the unseen cards can come.

An axis of length 10 runs over the card values 1 to 10. The last axis of `Chances` runs over PAYS.
Two things are assumed, since nobody can count them: when a dealer draws, and when a backer does.
"""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from roms.kabu.engine import Column, Rules, View
from roms.kabu.engine.hands import dealer_special, is_arashi, pays, total, values
from roms.kabu.engine.rules import ARASHI_ODDS

Chances = NDArray[np.float64]

VALUES = range(1, 11)
FULL_DECK = (4,) * len(VALUES)
PAYS = np.array([-ARASHI_ODDS, -1, 0, 1, ARASHI_ODDS])
ARASHI = 10  # a column's outcome, after the totals 0 to 9
TOTALS = np.array([[total((first, second)) for second in VALUES] for first in VALUES])
OUTCOMES = np.reshape([ARASHI if is_arashi(h) else total(h) for h in product(VALUES, repeat=3)], (10, 10, 10))
# How often a backer draws on each total. Nothing is ruled out, since a person may bluff.
DRAWS_ON = np.array([0.98, 0.98, 0.98, 0.98, 0.95, 0.6, 0.15, 0.03, 0.02, 0.02])


class Odds(NamedTuple):
    win: float
    lose: float
    gain: float  # on average, for each point staked

    @classmethod
    def of(cls, chances: Chances) -> "Odds":
        return cls(float(chances[PAYS > 0].sum()), float(chances[PAYS < 0].sum()), float(chances @ PAYS))


class Choice(NamedTuple):
    stand: Odds
    draw: Odds


def unseen(view: View) -> Chances:
    """How many cards of each value the seat has not seen."""
    seen = values(card for cards in (view.dealer_cards, *(c.cards for c in view.columns)) for card in cards)
    return without(np.array(FULL_DECK, float), seen)


def without(counts: Chances, taken: tuple[int, ...]) -> Chances:
    return counts - np.bincount(taken, minlength=len(VALUES) + 1)[1:]


def backer_choice(rules: Rules, hand: tuple[int, ...], counts: Chances) -> Choice:
    """For a column of two cards, against a dealer whose cards are still to be seen."""
    stand = _orders(counts, 3).ravel() @ _against_dealer(rules, drew=False)[total(hand)]
    outcomes = OUTCOMES[hand[0] - 1, hand[1] - 1]
    draw = _orders(counts, 4).ravel() @ _against_dealer(rules, drew=True)[outcomes].reshape(-1, len(PAYS))
    return Choice(Odds.of(stand), Odds.of(draw))


def claim_odds(rules: Rules, first_values: list[int], counts: Chances) -> list[Odds]:
    """For each column of one card, if its backer goes on to choose well."""
    orders = _orders(counts, 5).reshape(len(VALUES), len(VALUES), -1)
    # By second card and outcome; and by second card, third card and outcome.
    stood = np.tensordot(orders.sum(1), _against_dealer(rules, drew=False), (1, 1))
    drew = np.tensordot(orders, _against_dealer(rules, drew=True), (2, 1))
    firsts, seconds = np.array(first_values) - 1, np.arange(len(VALUES))
    totals = TOTALS[firsts]
    stand = stood[seconds, totals]
    draw = drew[seconds[:, None], seconds, OUTCOMES[firsts]].sum(2)
    draws = _forced_draws(rules, ((draw - stand) @ PAYS > 0).astype(float), totals)
    return [Odds.of(chances) for chances in np.where(draws[..., None], draw, stand).sum(1)]


def dealer_choice(rules: Rules, hand: tuple[int, ...], column: Column, counts: Chances) -> Choice:
    """For a dealer of two cards against one unsettled column, whose standing or drawing is a clue."""
    first, *third = values(column.cards)
    totals = TOTALS[first - 1]
    draws = _forced_draws(rules, DRAWS_ON[totals], totals)
    if third:
        totals = OUTCOMES[first - 1, :, third[0] - 1]
    # By the hidden card and the dealer's third. An arashi would have been shown.
    likely = _orders(counts, 2) * (draws * (totals != ARASHI) if third else 1 - draws)[:, None]
    likely /= likely.sum()
    stand = likely.sum(1) @ _settlements(rules, hand)[totals]
    draw = sum(likely[:, last - 1] @ _settlements(rules, (*hand, last))[totals] for last in VALUES)
    # PAYS is symmetrical, so the dealer's side is the backer's reversed.
    return Choice(Odds.of(stand[::-1]), Odds.of(np.flip(draw)))


def _dealer_stands_from(rules: Rules, drew: bool) -> int:
    """A column that stood is strong, and a dealer who can open the others first draws harder against it."""
    return 6 if not rules.opens_singly else 5 if drew else 7


def _forced_draws(rules: Rules, draws: Chances, totals: NDArray[np.int_]) -> Chances:
    """The chances that columns of these totals draw, overruled where the rules leave no choice."""
    forced = np.array([1 if n in rules.must_draw else 0 if n in rules.must_stand else -1 for n in range(10)])
    return np.where(forced[totals] < 0, draws, forced[totals])


def _orders(counts: Chances, length: int) -> Chances:
    """The chance of each run of values, drawn without putting back."""
    chances = np.ones(())
    for drawn in range(length):
        chances = chances[..., None] * ((counts - _repeats(drawn)) / (counts.sum() - drawn))
    return chances


@cache
def _repeats(drawn: int) -> Chances:
    """For each run of `drawn` values, how often each value is in it."""
    if drawn == 0:
        return np.zeros(len(VALUES))
    return _repeats(drawn - 1)[..., None, :] + np.eye(len(VALUES))


@cache
def _settlements(rules: Rules, dealer_hand: tuple[int, ...]) -> Chances:
    """What each outcome of a column comes to against this hand."""
    paid = [*(pays(rules, column_total, dealer_hand) for column_total in range(ARASHI)), ARASHI_ODDS]
    return np.array(np.equal.outer(paid, PAYS), float)


@cache
def _against_dealer(rules: Rules, drew: bool) -> Chances:
    """By a column's outcome and the three cards that would be the dealer's."""
    # Hands of one total settle alike. Working out one of each keeps the first move as quick as the rest.
    alike: dict[object, Chances] = {}
    tables = []
    for hand in product(VALUES, repeat=2):
        stands = dealer_special(rules, hand) or total(hand) >= _dealer_stands_from(rules, drew)
        for final in [hand] * len(VALUES) if stands else [(*hand, third) for third in VALUES]:
            if (kind := dealer_special(rules, final) or total(final)) not in alike:
                alike[kind] = _settlements(rules, final)
            tables.append(alike[kind])
    return np.array(tables).swapaxes(0, 1).copy()
