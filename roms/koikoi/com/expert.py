"""Expert: master's judgement at a glance, with no search and a little off each time."""

from roms.hanafuda.chance import Chance
from roms.koikoi.com.outlook import CERTAIN
from roms.koikoi.com.search import weigh
from roms.koikoi.com.stakes import UNIT
from roms.koikoi.engine import View

MISJUDGEMENT = 20 * UNIT * CERTAIN // 100  # at most, as a share of the stakes' standard deviation


def choose(view: View, seed: int) -> str:
    chance = Chance(seed)
    moves, values = weigh(view, every_draw=False)
    return moves[(values + [chance.below(MISJUDGEMENT) for _ in moves]).argmax()]
