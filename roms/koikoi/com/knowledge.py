"""A view in the terms that the value net works in."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from roms.hanafuda.deck import mask_of
from roms.koikoi.com.batch import Ints, Positions, ints
from roms.koikoi.com.clues import after_laying
from roms.koikoi.com.net import trained_net
from roms.koikoi.com.odds import Odds
from roms.koikoi.com.outlook import Seat
from roms.koikoi.com.prospects import prospects
from roms.koikoi.com.stakes import mirrored, pays_much, stakes
from roms.koikoi.engine import Condition, Rules, Scorer, Step, View


def seat_of(view: View, seat: int) -> Seat:
    dealer, odds, minimum = view.dealer, odds_under(view.rules), view.condition.minimum
    condition = Condition((minimum[dealer], minimum[1 - dealer]), view.condition.required)
    dealers = stakes(prospects(view.standing, dealer, odds)[:, None], odds.usual(condition))
    dealing = seat == dealer
    return Seat(odds.net, view.rules, condition, dealers if dealing else mirrored(dealers), dealing)


def prospects_of(view: View) -> Ints:
    """The seat's chance of winning the game (row 0) and of losing it, after each ending of the round."""
    dealers = prospects(view.standing, view.dealer, odds_under(view.rules))
    return dealers if view.seat == view.dealer else dealers[::-1, ::-1]


@lru_cache(maxsize=2)
def odds_under(rules: Rules) -> Odds:
    # The net expects too few large endings where rounds pay little, and about enough where they pay much.
    odds = Odds(trained_net(), rules)
    return odds if pays_much(odds.usual(Condition())) else Odds(trained_net().tilted(), rules)


class Moment(NamedTuple):
    """The table just before a step of the round."""

    step: Step
    field: int
    piles: tuple[int, int]
    pile_before_turn: int
    calls: tuple[int, int]
    clues: tuple[int, int]  # what each seat has shown


def moments(view: View) -> list[Moment]:
    """One for each step so far, and then one for the present."""
    field, piles, before, calls, clues = mask_of(view.first_field), [0, 0], 0, [0, 0], [0, 0]
    found = []
    for step in (*view.steps, Step("stop", view.seat)):
        found.append(
            Moment(step, field, (piles[0], piles[1]), before, (calls[0], calls[1]), (clues[0], clues[1]))
        )
        if step.kind == "lay":
            clues[step.seat], before = after_laying(clues[step.seat], field, step.card), piles[step.seat]
        elif step.kind == "settle":
            field ^= mask_of(step.taken or (step.card,))
            piles[step.seat] |= mask_of((*step.taken, step.card)) if step.taken else 0
        elif step.kind == "koikoi":
            calls[step.seat] += 1
    return found


def positions_at(
    view: View, seat: int, times: Sequence[Moment], hands: Sequence[int], offered: bool = False
) -> Positions:
    """The table at some moments, as a seat with these hands would see it."""
    scorer, other = Scorer(view.rules, view.condition), 1 - seat

    def total(at: Moment, seat: int) -> int:
        return sum(scorer.yaku(at.piles[seat], seat, at.calls[seat]).values())

    rows = [
        (
            *(hand, at.field, at.piles[seat], at.piles[other], at.pile_before_turn),
            *(
                total(at, seat),
                total(at, other),
                at.calls[seat],
                at.calls[other],
                offered,
                at.clues[other],
                0,
            ),
        )
        for at, hand in zip(times, hands, strict=True)
    ]
    return Positions(*ints(rows).reshape(-1, len(Positions._fields)).T)


def position_of(view: View, clues: tuple[int, int]) -> Positions:
    now = Moment(Step("stop", view.seat), view.field, view.piles, view.pile_before_turn, view.calls, clues)
    return positions_at(view, view.seat, [now], [mask_of(view.hand)], view.phase == "offer")
