"""Expert: master's judgement at a glance, with no search and a little off each time."""

from roms.hanafuda.chance import Chance
from roms.koikoi.com.batch import ints
from roms.koikoi.com.outlook import CERTAIN
from roms.koikoi.com.search import Search, best_move
from roms.koikoi.com.stakes import UNIT
from roms.koikoi.engine import View

MISJUDGEMENT = 15 * UNIT * CERTAIN // 100  # at most, as a share of the stakes' standard deviation


def choose(view: View, seed: int) -> str:
    chance, values = Chance(seed), Search(view).glance()
    return best_move(view, values + ints([chance.below(MISJUDGEMENT) for _ in values]))
