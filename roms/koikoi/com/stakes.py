"""What each way a round can end is worth to the game, in integers."""

from functools import cache
from math import isqrt

import numpy as np

from roms.koikoi.com.batch import Ints, ints
from roms.koikoi.engine import Format, Result, Standing

_POINTS = (*range(1, 17), 18, 20, 23, 27, 32, 40, 56)
# The endings that are told apart, as points won or lost. Any other counts as the nearest.
ENDINGS = np.array((*(-points for points in reversed(_POINTS)), 0, *_POINTS))
_MOST = _POINTS[-1]
_NEAREST = np.abs(np.arange(_MOST + 1)[:, None] - (0, *_POINTS)).argmin(axis=1)

UNIT = 1 << 12  # the stakes are scaled to a standard deviation of this
WON = 1 << 20  # a game won; a draw is 0 and a game lost is -WON
POINT = WON // 100  # what a point is worth in itself, so that play stays sound in a game that is all but over
_WIDEST_LEAD = 200
_POINTS_A_ROUND = 5  # how fast the leader nears a goal

Odds = tuple[int, ...]  # how often the dealer meets each of the endings


def ending_of(points: Ints) -> Ints:
    """The index in ENDINGS for points won, or lost if negative."""
    ending: Ints = len(_POINTS) + np.sign(points) * _NEAREST[np.minimum(np.abs(points), _MOST)]
    return ending


def stakes(standing: Standing, seat: int, dealer: int, odds: Odds, point: int = POINT) -> Ints:
    """The worth of each ending to a seat. Its opponent's stakes are the mirror image."""
    worth = [
        _dealer_prospects(standing, dealer, points, odds) + point * points for points in ENDINGS.tolist()
    ]
    mean = sum(often * value for often, value in zip(odds, worth, strict=True)) // sum(odds)
    variance = sum(often * (value - mean) ** 2 for often, value in zip(odds, worth, strict=True)) // sum(odds)
    dealers: Ints = (ints(worth) - mean) * UNIT // isqrt(variance)
    return dealers if seat == dealer else -dealers[::-1]


def _dealer_prospects(standing: Standing, dealer: int, points: int, odds: Odds) -> int:
    """How the game stands for this round's dealer once it has won these points, from -WON to WON."""
    format = standing.format
    if format.outs:
        # Only going out counts here, and it counts alike at any score.
        return WON // 2 * ((points > 0) - (points < 0))
    next_dealer = dealer if points >= 0 else 1 - dealer
    after = standing.after(Result(next_dealer if points else None, abs(points), {}))
    if after.over:
        return 0 if after.winner is None else WON if after.winner == dealer else -WON
    if format.goal:
        rounds_left = 1 + (format.goal - max(after.totals)) // _POINTS_A_ROUND
    else:
        rounds_left = format.rounds - after.played
    lead = after.totals[next_dealer] - after.totals[1 - next_dealer]
    place = _WIDEST_LEAD + max(-_WIDEST_LEAD, min(lead, _WIDEST_LEAD))
    prospects = int(_prospects_by_lead(format, odds, rounds_left)[place])
    return prospects if next_dealer == dealer else -prospects


@cache
def _prospects_by_lead(format: Format, odds: Odds, rounds_left: int) -> Ints:
    """The table of winning chances between equals: the dealer's prospects at each lead."""
    leads = np.arange(-_WIDEST_LEAD, _WIDEST_LEAD + 1)
    prospects: Ints
    if rounds_left:
        # A dealer who loses the round is the next dealer's opponent.
        side = np.where(ENDINGS >= 0, 1, -1)
        next_leads = side * (leads[:, None] + ENDINGS * (2 if format.start else 1))
        later = _prospects_by_lead(format, odds, rounds_left - 1)
        prospects = (
            side
            * later[next_leads.clip(-_WIDEST_LEAD, _WIDEST_LEAD) + _WIDEST_LEAD]
            @ ints(odds)
            // sum(odds)
        )
    else:
        prospects = np.sign(leads) * (0 if format.draws_at_last_round else WON)
    ruinous = np.abs(leads) >= 2 * format.start
    return np.where(ruinous, np.sign(leads) * WON, prospects) if format.start else prospects
