"""The two opponents, and random play to measure them against."""

from msgspec import Struct

from roms.hanafuda.chance import Chance
from roms.kabu.com.coach import best_column, stand_or_draw
from roms.kabu.engine import View
from roms.kabu.engine.deal import CLAIM
from roms.kabu.engine.rules import DEALS_IN_YEAR

EVEN_GAIN = -0.03  # of an ordinary column
STAKE_PER_GAIN = 60


class Temper(Struct, frozen=True):
    nerve: float  # how much gain it gives up for the sake of a draw; below 0, for the sake of standing
    stake: int  # on an ordinary column, with the points level
    stakes: range
    purse_share: float  # the most of its points that it puts on one column

    def __call__(self, view: View, seed: int) -> str:
        if view.phase == "claim":
            place, odds = best_column(view)
            wanted = CLAIM[place][: self._stake(view, odds.gain) + 1]
            return next(move for move in reversed(wanted) if move in view.legal)
        if view.phase in ("column", "showdown"):
            return stand_or_draw(view, self.nerve).move
        # No cut and neither end of the stock is better than another.
        return random(view, seed)

    def _stake(self, view: View, gain: float) -> int:
        """More on a good column. More when behind and less when ahead, as the year runs out."""
        held = view.points[view.seat]
        behind = max(points for seat, points in enumerate(view.points) if seat != view.seat) - held
        catching_up = behind / (2 * (DEALS_IN_YEAR + 2 - view.number))
        stake = round(self.stake + STAKE_PER_GAIN * (gain - EVEN_GAIN) + catching_up)
        return min(max(stake, self.stakes[0]), self.stakes[-1], max(int(held * self.purse_share), 1))


def random(view: View, seed: int) -> str:
    return Chance(seed).pick(view.legal)


careful = Temper(nerve=-0.07, stake=3, stakes=range(1, 7), purse_share=0.1)
daring = Temper(nerve=0.12, stake=8, stakes=range(5, 11), purse_share=0.5)
