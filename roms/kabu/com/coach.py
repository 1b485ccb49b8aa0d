"""The move that the odds favour, with the odds. The hint shows it, and the opponents bend it."""

from itertools import permutations
from typing import NamedTuple

import numpy as np

from roms.kabu.com.odds import (
    FULL_DECK,
    VALUES,
    Choice,
    Odds,
    backer_choice,
    claim_odds,
    dealer_choice,
    unseen,
    without,
)
from roms.kabu.engine import Rules, View
from roms.kabu.engine.deal import DRAW, OPEN, STAND, TOP
from roms.kabu.engine.hands import total, values

UNSTAKED = 0.001  # the weight of a column with no stake: it decides only when nothing else does


class Advice(NamedTuple):
    move: str
    choice: Choice


def column_odds(view: View) -> dict[int, Odds]:
    """For each column that is still free."""
    free = [place for place, column in enumerate(view.columns) if column.backer is None]
    odds = claim_odds(view.rules, [values(view.columns[place].cards)[0] for place in free], unseen(view))
    return dict(zip(free, odds, strict=True))


def best_column(view: View) -> tuple[int, Odds]:
    return max(column_odds(view).items(), key=lambda claim: round(claim[1].gain, 9))


def stand_or_draw(view: View, nerve: float = 0) -> Advice:
    """For a column or for the dealer. `nerve` is added to the gain of every draw."""
    counts = unseen(view)

    def draws(choice: Choice) -> bool:
        return choice.draw.gain + nerve > choice.stand.gain

    if view.column is not None:
        choice = backer_choice(view.rules, values(view.columns[view.column].cards), counts)
        return Advice(DRAW if draws(choice) else STAND, choice)
    choices = {
        place: dealer_choice(view.rules, values(view.dealer_cards), column, counts)
        for place, column in enumerate(view.columns)
        if column.pays is None
    }
    to_open = [place for place, choice in choices.items() if not draws(choice)]
    if view.rules.opens_singly and 0 < len(to_open) < len(choices):
        return Advice(OPEN[to_open[0]], choices[to_open[0]])
    stakes = [view.columns[place].stake or UNSTAKED for place in choices]
    together = _average(list(choices.values()), stakes)
    return Advice(TOP if draws(together) else STAND, together)


def odds_table(rules: Rules) -> dict[str, Choice]:
    """Standing against drawing with no other card seen: by total without the pairs, and for two pairs."""
    hands = {str(n): [h for h in permutations(VALUES, 2) if total(h) == n] for n in range(3, 8)}
    hands |= {f"{value}-{value}": [(value, value)] for value in (3, 8)}
    deck = np.array(FULL_DECK, float)
    return {
        name: _average([backer_choice(rules, hand, without(deck, hand)) for hand in alike])
        for name, alike in hands.items()
    }


def _average(choices: list[Choice], weights: list[float] | None = None) -> Choice:
    return Choice(*(Odds(*odds) for odds in np.average(np.array(choices), 0, weights).tolist()))
