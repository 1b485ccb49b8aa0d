"""What each way a round can end is worth to the game, in integers."""

import numpy as np

from roms.koikoi.com.batch import Ints, ints
from roms.koikoi.com.endings import ENDINGS

SURE = 1 << 20  # the chance of a game's result that is settled
UNIT = 1 << 12  # the stakes are scaled to a standard deviation of this
# What a point is worth in itself, so that play stays sound in a game that is all but over.
POINT = SURE // 100
_USUAL_POINTS = 7  # where rounds pay more than this on average, a point is worth less


def stakes(prospects: Ints, often: Ints, point: int = POINT) -> Ints:
    """The worth of each ending to the dealer, given its prospects after each and how often each comes.

    `prospects` has the chances of winning and of losing the game, each with a row for every score.
    """
    total = int(often.sum())
    point = point * _USUAL_POINTS * total // max(int(often @ np.abs(ENDINGS)), _USUAL_POINTS * total)
    worth = prospects[0] - prospects[1] + point * ENDINGS
    worth -= (worth @ often // total)[:, None]
    deviation = ints(np.sqrt(worth**2 // total @ often))  # IEEE 754 fixes a square root.
    scaled: Ints = worth * UNIT // np.maximum(deviation, max(point, 1))[:, None]
    return scaled


def pays_much(often: Ints) -> bool:
    return int(often @ np.abs(ENDINGS)) > _USUAL_POINTS * int(often.sum())


def mirrored(stakes: Ints) -> Ints:
    """The other seat's stakes."""
    return -stakes[..., ::-1]
