"""The move that the odds favour, with the odds. The hint shows it, and the opponents bend it."""

from typing import NamedTuple

import numpy as np

from roms.kabu.com.odds import Choice, Odds, backer_choice, claim_odds, dealer_choice, unseen
from roms.kabu.engine import View
from roms.kabu.engine.deal import DRAW, OPEN, STAND, TOP
from roms.kabu.engine.hands import values

UNSTAKED = 0.001  # the weight of a column with no stake: it decides only when nothing else does


class Advice(NamedTuple):
    move: str
    choice: Choice


def best_column(view: View) -> tuple[int, Odds]:
    free = [place for place, column in enumerate(view.columns) if column.backer is None]
    odds = claim_odds(view.rules, [values(view.columns[place].cards)[0] for place in free], unseen(view))
    return max(zip(free, odds, strict=True), key=lambda claim: round(claim[1].gain, 9))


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
    together = Choice(*(Odds(*odds) for odds in np.average(list(choices.values()), 0, stakes).tolist()))
    return Advice(TOP if draws(together) else STAND, together)
